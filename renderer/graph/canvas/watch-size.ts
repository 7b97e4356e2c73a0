import { onScopeDispose } from 'vue';
import type { Vec2 } from '#shared/document/values';

/** Reports an element's size, and again when the window moves to a display with another pixel ratio. */
export function watchSize(element: HTMLElement, report: (sizePx: Vec2) => void): void {
  const listening = new AbortController();
  const measure = (): void => report([element.clientWidth, element.clientHeight]);
  const awaitNewRatio = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        measure();
        awaitNewRatio();
      },
      { once: true, signal: listening.signal },
    );
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  awaitNewRatio();
  onScopeDispose(() => {
    observer.disconnect();
    listening.abort();
  });
}
