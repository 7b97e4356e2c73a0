// Pixi generates code unless this is imported, and the page's policy forbids that.
import 'pixi.js/unsafe-eval';
import { Application } from 'pixi.js';
import { startGame } from './game';

async function main(): Promise<void> {
  const app = new Application();
  await app.init({
    preference: new URLSearchParams(location.search).get('renderer') === 'webgl' ? 'webgl' : 'webgpu',
    background: '#0b0d21',
    resizeTo: window,
    resolution: devicePixelRatio,
    autoDensity: true,
    antialias: true,
  });
  document.body.prepend(app.canvas);
  document.getElementById(app.renderer.name)?.setAttribute('aria-current', 'true');

  const slider = document.querySelector<HTMLInputElement>('#wind')!;
  const score = document.querySelector('output')!;
  await startGame(app, {
    wind: () => slider.valueAsNumber,
    showScore: (points) => (score.value = String(points)),
  });
}

void main();
