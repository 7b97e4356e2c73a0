import { ARROWS } from '../ui/arrow-keys';

/** How many small moves an arrow key asks for: one, or ten with Shift. A key that asks for some goes no further. */
export function nudgesOf(event: KeyboardEvent): number {
  const direction = ARROWS.get(event.key)?.[0];
  if (!direction || event.ctrlKey || event.metaKey || event.altKey) return 0;
  event.preventDefault();
  return direction * (event.shiftKey ? 10 : 1);
}
