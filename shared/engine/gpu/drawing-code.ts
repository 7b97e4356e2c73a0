import lightSource from '#shaders/light.wgsl?raw';
import lookSource from '#shaders/look.wgsl?raw';
import surfaceSource from '#shaders/surface.wgsl?raw';
import type { SystemProgram } from '../../compiler/program';
import type { Light } from '../../light';
import { present } from '../../lookup';
import { extensions } from '../extensions';
import { type Features, withFeatures } from '../shader-features';
import { PRELUDE } from './structs';

export type DrawingStage = 'look' | 'ribbon';

export function drawingParts(system: SystemProgram, stage: DrawingStage): string[] {
  const rungs = stage === 'ribbon' ? [extensions.ribbonSizes(system), extensions.rungsSource] : [];
  return [present(system.stages[stage]).wgsl, lookSource, ...rungs];
}

/** A whole shader that draws a `shape`: sprites or ribbons. A game has the materials only if its effects use any. */
export const drawingCode = (parts: string[], shape: string, features: Features): string =>
  [
    PRELUDE,
    ...parts,
    lightSource,
    withFeatures([surfaceSource, extensions.materialsSource, shape].join('\n'), features),
  ].join('\n');

export const drawingConstants = (
  { onTop, blend: mode, filter, sheetKind }: SystemProgram,
  light: Light,
): Record<string, number> => ({
  OLDEST_ON_TOP: Number(onTop === 'oldest'),
  LINEAR_LIGHT: Number(light === 'linear'),
  MULTIPLIES: Number(mode === 'multiply'),
  IS_NEAREST: Number(filter === 'nearest'),
  IS_WHITE: Number(sheetKind === 'white'),
  IS_GREY: Number(sheetKind === 'grey'),
  IS_BORDERLESS: Number(sheetKind === 'borderless'),
});
