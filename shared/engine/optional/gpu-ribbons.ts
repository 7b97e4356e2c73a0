import historySource from '#shaders/history.wgsl?raw';
import ribbonsSource from '#shaders/ribbons.wgsl?raw';
import rungsSource from '#shaders/rungs.wgsl?raw';
import type { SystemProgram } from '../../compiler/program';

const ribbonSizes = ({ layout, ribbon }: SystemProgram): string =>
  `const RIBBON_POINTS=${layout.history.fields.length}u;\nconst RIBBON_RUNGS=${ribbon?.rungs}u;`;

export const gpuRibbons = { historySource, ribbonsSource, rungsSource, ribbonSizes };
