import { useExtensions } from './extensions';
import { cpuNeighbours } from './optional/cpu-neighbours';
import { cpuRibbons } from './optional/cpu-ribbons';
import { dissolve } from './optional/dissolve';
import { glow } from './optional/glow';
import { gpuChildren } from './optional/gpu-children';
import { gpuGlow } from './optional/gpu-glow';
import { gpuMaterials } from './optional/gpu-materials';
import { gpuNeighbours } from './optional/gpu-neighbours';
import { gpuRibbons } from './optional/gpu-ribbons';
import { gradientKnobs } from './optional/gradient-knobs';
import { interpreter } from './optional/interpreter';
import { keyedKnobs } from './optional/keyed-knobs';
import { knobLives } from './optional/knob-lives';
import { loops } from './optional/loops';
import { paths } from './optional/paths';
import { scores } from './optional/scores';

export const ENGINE_EXTENSIONS = {
  ...cpuNeighbours,
  ...cpuRibbons,
  ...dissolve,
  ...glow,
  ...gpuChildren,
  ...gpuGlow,
  ...gpuMaterials,
  ...gpuNeighbours,
  ...gpuRibbons,
  ...gradientKnobs,
  ...interpreter,
  ...keyedKnobs,
  ...knobLives,
  ...loops,
  ...paths,
  ...scores,
};

export const useAllExtensions = (): void => useExtensions(ENGINE_EXTENSIONS);
