/** How many small moves an arrow key asks for: one, or ten with Shift. A key that asks for some goes no further. */
export function nudgesOf(event: KeyboardEvent): number {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!direction || event.ctrlKey || event.metaKey || event.altKey) return 0;
  event.preventDefault();
  return direction * (event.shiftKey ? 10 : 1);
}
