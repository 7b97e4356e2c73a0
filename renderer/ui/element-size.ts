import { type Ref, shallowRef, watchPostEffect } from 'vue';
import type { Vec2 } from '#shared/document/values';

/** Follows an element's size in CSS pixels. */
export function useElementSize(element: Readonly<Ref<Element | null>>): Readonly<Ref<Vec2>> {
  const sizePx = shallowRef<Vec2>([0, 0]);
  watchPostEffect((onCleanup) => {
    const target = element.value;
    if (!target) return;
    const resizing = new ResizeObserver(() => (sizePx.value = [target.clientWidth, target.clientHeight]));
    resizing.observe(target);
    onCleanup(() => resizing.disconnect());
  });
  return sizePx;
}
