export { EffectView, type EffectViewOptions } from './pixi/effect-view';
export { createPixiRuntime, type PixiRuntimeOptions } from './pixi/pixi-runtime';
