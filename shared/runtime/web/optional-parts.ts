// What a pack imports by the needs of its effects: see `extensionsOf`.
export { cpuNeighbours } from '../../engine/optional/cpu-neighbours';
export { cpuRibbons } from '../../engine/optional/cpu-ribbons';
export { dissolve } from '../../engine/optional/dissolve';
export { glow } from '../../engine/optional/glow';
export { gpuChildren } from '../../engine/optional/gpu-children';
export { gpuGlow } from '../../engine/optional/gpu-glow';
export { gpuMaterials } from '../../engine/optional/gpu-materials';
export { gpuNeighbours } from '../../engine/optional/gpu-neighbours';
export { gpuRibbons } from '../../engine/optional/gpu-ribbons';
export { gradientKnobs } from '../../engine/optional/gradient-knobs';
export { keyedKnobs } from '../../engine/optional/keyed-knobs';
export { knobLives } from '../../engine/optional/knob-lives';
export { paths } from '../../engine/optional/paths';
export { scores } from '../../engine/optional/scores';
export { webGlGlow } from './optional/webgl-glow';
export { webGlMaterials } from './optional/webgl-materials';
export { webGlRibbons } from './optional/webgl-ribbons';
