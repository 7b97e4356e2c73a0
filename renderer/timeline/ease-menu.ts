import { KEY_EASES } from '#shared/compiler/check-keys';
import type { MenuEntry } from '../ui/menu';

const familyOf = (ease: string): string => ease.replace(/\..*/, '');

/** Every ease, with a submenu for each family of several. */
export function easeMenu(chosen: string, choose: (ease: string) => void): MenuEntry[] {
  const entryOf = (ease: string): MenuEntry => ({
    title: ease,
    shortcut: ease === chosen ? '✓' : undefined,
    run: () => choose(ease),
  });
  return [...new Set(KEY_EASES.map(familyOf))].map((family) =>
    KEY_EASES.includes(family)
      ? entryOf(family)
      : {
          title: family === familyOf(chosen) ? `${family} ✓` : family,
          entries: KEY_EASES.filter((ease) => familyOf(ease) === family).map(entryOf),
        },
  );
}
