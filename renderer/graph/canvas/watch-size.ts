import { onScopeDispose } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { useScopeSignal } from '../../ui/scope-signal';

/** Reports an element's size, and again when the window moves to a display with another pixel ratio. */
export function watchSize(element: HTMLElement, report: (sizePx: Vec2) => void): void {
  const signal = useScopeSignal();
  const measure = (): void => report([element.clientWidth, element.clientHeight]);
  const awaitNewRatio = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        measure();
        awaitNewRatio();
      },
      { once: true, signal },
    );
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  awaitNewRatio();
  onScopeDispose(() => observer.disconnect());
}
