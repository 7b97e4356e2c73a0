export const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** What goes more than `margin` past one end of `length` comes back at the other. */
export function wrapped(place: number, length: number, margin = 0): number {
  const span = length + 2 * margin;
  return ((((place + margin) % span) + span) % span) - margin;
}
