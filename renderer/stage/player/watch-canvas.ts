import type { Vec2 } from '#shared/document/values';
import type { Gesture } from '#shared/stage/gestures';
import { type Screen, toWorldPx } from '#shared/stage/screen';

/** Undefined while nobody can see the canvas. */
export function screenOf(canvas: HTMLCanvasElement): Screen | undefined {
  const sizeCssPx: Vec2 = [canvas.clientWidth, canvas.clientHeight];
  const isHidden = document.visibilityState === 'hidden' || sizeCssPx.includes(0);
  return isHidden ? undefined : { sizeCssPx, pixelRatio: devicePixelRatio };
}

/** Calls back whenever `screenOf` may have changed, until the signal aborts. */
export function watchScreen(canvas: HTMLCanvasElement, signal: AbortSignal, onChange: () => void): void {
  // The page sizes the canvas. Its pixels must not, or it would grow with each fit.
  canvas.style.contain = 'size';
  const observer = new ResizeObserver(onChange);
  observer.observe(canvas);
  signal.addEventListener('abort', () => observer.disconnect());
  document.addEventListener('visibilitychange', onChange, { signal });
  const watchRatio = (): void => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    for (const listener of [watchRatio, onChange])
      query.addEventListener('change', listener, { signal, once: true });
  };
  watchRatio();
}

/** One pointer, and its main button. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
  onGesture: (gesture: Gesture) => void,
): void {
  // Otherwise a finger would scroll the page.
  canvas.style.touchAction = 'none';
  const on = (
    type: `pointer${'move' | 'down' | 'up' | 'leave' | 'cancel'}`,
    act: (event: PointerEvent) => void,
  ): void => canvas.addEventListener(type, (event) => event.isPrimary && act(event), { signal });
  const move = ({ offsetX, offsetY }: PointerEvent): void => {
    const screen = screenOf(canvas);
    if (screen) onGesture(toWorldPx(screen, [offsetX, offsetY]));
  };
  on('pointermove', move);
  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    // So that a hold goes on over the controls, and ends even outside the window.
    canvas.setPointerCapture(event.pointerId);
    move(event);
    onGesture('press');
  });
  on('pointerup', () => onGesture('release'));
  on('pointerleave', () => onGesture('leave'));
  on('pointercancel', () => onGesture('leave'));
}
