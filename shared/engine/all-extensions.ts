import { useExtensions } from './extensions';
import { children } from './optional/children';
import { dissolve } from './optional/dissolve';
import { glow } from './optional/glow';
import { gradientKnobs } from './optional/gradient-knobs';
import { keyedKnobs } from './optional/keyed-knobs';
import { knobLives } from './optional/knob-lives';
import { loops } from './optional/loops';
import { paths } from './optional/paths';
import { ribbons } from './optional/ribbons';
import { scores } from './optional/scores';

export const ENGINE_EXTENSIONS = {
  ...children,
  ...dissolve,
  ...glow,
  ...gradientKnobs,
  ...keyedKnobs,
  ...knobLives,
  ...loops,
  ...paths,
  ...ribbons,
  ...scores,
};

export const useAllExtensions = (): void => useExtensions(ENGINE_EXTENSIONS);
