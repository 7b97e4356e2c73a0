import { dequal } from 'dequal/lite';

/** `next`, but with the very objects of `previous` where they are equal, so that what shows them can rest. */
export function keepSame<Item extends { readonly id: string }>(
  previous: readonly Item[] | undefined,
  next: readonly Item[],
): readonly Item[] {
  const known = new Map(previous?.map((item) => [item.id, item]));
  const kept = next.map((item) => {
    const old = known.get(item.id);
    return old && dequal(old, item) ? old : item;
  });
  return previous?.length === kept.length && kept.every((item, at) => item === previous[at])
    ? previous
    : kept;
}
