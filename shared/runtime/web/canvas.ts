export { type CanvasPlayer, type CanvasPlayerOptions, createCanvasPlayer } from './canvas-player';
