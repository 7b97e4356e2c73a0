import { present } from '#shared/lookup';
import { addEffects, duplicateEntry, moveEntry, removeEntry, setEntryField } from '#shared/pack/edits';
import type { EffectPick } from '#shared/pack/host-api';
import { PACK_LIMITS } from '#shared/pack/pack';
import { type Command, useCommands } from '../commands/command-store';
import { attempt } from '../files/attempt';
import { host } from '../host/host';
import { useNotices } from '../ui/notices';
import { formatCount } from '../ui/numbers';
import { usePackFilesStore } from './pack-files-store';
import { usePackSelection } from './pack-selection-store';
import { usePackStore } from './pack-store';
import { useVariantEdits } from './variant-edits';

/** Offers the commands that change a pack's effects and their variants. */
export function useEntryCommands(): void {
  const pack = usePackStore();
  const files = usePackFilesStore();
  const selection = usePackSelection();
  const notices = useNotices();
  const { addRow, knobsToVary } = useVariantEdits();

  const count = (): number => pack.current.effects.length;
  const isSelected = (): boolean => selection.index !== undefined;
  const index = (): number => present(selection.index, 'a selected effect');

  async function pick(kind: EffectPick): Promise<string[]> {
    const { id } = files;
    const picked =
      id === undefined ? [] : await attempt('Nothing was added.', () => host.pickPackEffects(id, kind));
    return (files.id === id && picked) || [];
  }

  async function add(kind: EffectPick): Promise<void> {
    const picked = await pick(kind);
    const known = new Set(pack.current.effects.map(({ file }) => file));
    const fresh = picked.filter((file) => !known.has(file));
    if (count() + fresh.length > PACK_LIMITS.effects) {
      notices.error(`Nothing was added: a pack holds at most ${formatCount(PACK_LIMITS.effects)} effects.`);
    } else if (fresh.length > 0) {
      pack.apply('Add effects', addEffects(fresh));
      selection.select(fresh.length === 1 ? count() - 1 : 'defaults');
    } else if (picked.length > 0) {
      notices.info('The pack has these already. To bake an effect in two ways, duplicate it.');
    }
  }

  async function relink(): Promise<void> {
    const at = index();
    const [file] = await pick('files');
    if (file !== undefined) pack.apply('Relink effect', setEntryField(at, 'file', file));
  }

  function duplicate(): void {
    pack.apply('Duplicate effect', duplicateEntry(index(), present(selection.entry, 'an entry')));
    selection.select(index() + 1);
  }

  function moveBy(places: number): void {
    pack.apply('Reorder effects', moveEntry(index(), index() + places));
    selection.select(index() + places);
  }

  const commands: Omit<Command, 'menu'>[] = [
    { id: 'pack.addEffects', title: 'Add effects…', keys: ['Shift+A'], run: () => add('files') },
    { id: 'pack.addFolder', title: 'Add folder…', run: () => add('folder') },
    {
      id: 'pack.duplicate',
      startsGroup: true,
      title: 'Duplicate effect',
      keys: ['Mod+D'],
      enabled: () => isSelected() && count() < PACK_LIMITS.effects,
      run: duplicate,
    },
    {
      id: 'pack.remove',
      title: 'Remove effect',
      keys: ['Delete', 'Backspace'],
      enabled: isSelected,
      run: () => pack.apply('Remove effect', removeEntry(index())),
    },
    {
      id: 'pack.moveUp',
      title: 'Move up',
      keys: ['Alt+ArrowUp'],
      enabled: () => isSelected() && index() > 0,
      run: () => moveBy(-1),
    },
    {
      id: 'pack.moveDown',
      title: 'Move down',
      keys: ['Alt+ArrowDown'],
      enabled: () => isSelected() && index() < count() - 1,
      run: () => moveBy(1),
    },
    { id: 'pack.relink', title: 'Relink effect…', enabled: isSelected, run: relink },
    { id: 'pack.addRow', startsGroup: true, title: 'Add named row', run: addRow },
  ];
  useCommands([
    ...commands.map((command): Command => ({ ...command, menu: 'Pack' })),
    { id: 'pack.varyKnob', menu: 'Pack', title: 'Vary a knob', entries: knobsToVary },
  ]);
}
