import type { Vec2 } from '#shared/document/values';

export interface Drag {
  /** `offsetPx` is measured from the press. */
  move(offsetPx: Vec2, event: PointerEvent): void;
  commit?(): void;
  /** Escape was pressed, or the system took the pointer away. */
  revert?(): void;
}

export interface DragOptions {
  /** How far the pointer may wander while the press still counts as a click. 0 starts the drag at once. */
  slackPx?: number;
  onClick?(): void;
}

/** Follows the pointer from a press until it is let go. `start` is called once the press has become a drag. */
export function followDrag(press: PointerEvent, start: () => Drag, options: DragOptions = {}): void {
  const { slackPx = 3, onClick } = options;
  const listening = new AbortController();
  const whileHeld = { signal: listening.signal, capture: true };
  let drag: Drag | undefined;

  function move(event: PointerEvent): void {
    const offsetPx: Vec2 = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (!drag && Math.hypot(...offsetPx) >= slackPx) drag = start();
    drag?.move(offsetPx, event);
  }
  function release(): void {
    listening.abort();
    if (drag) drag.commit?.();
    else onClick?.();
  }
  function cancel(): void {
    listening.abort();
    drag?.revert?.();
  }
  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    cancel();
  }

  (press.currentTarget as Element).setPointerCapture(press.pointerId);
  window.addEventListener('pointermove', move, whileHeld);
  window.addEventListener('pointerup', release, whileHeld);
  window.addEventListener('pointercancel', cancel, whileHeld);
  window.addEventListener('keydown', cancelOnEscape, whileHeld);
  move(press);
}
