import { present } from '#shared/lookup';
import { duplicateEntry, moveEntry, removeEntry, setEntryField } from '#shared/pack/edits';
import type { EffectPick } from '#shared/pack/host-api';
import { PACK_LIMITS } from '#shared/pack/pack';
import { type Command, useCommands } from '../commands/command-store';
import { host } from '../host/host';
import { addPackEffects, findPackEffects } from './add-effects';
import { usePackSelection } from './pack-selection-store';
import { usePackStore } from './pack-store';
import { useVariantEdits } from './variant-edits';

/** Offers the commands that change a pack's effects and their variants. */
export function useEntryCommands(): void {
  const pack = usePackStore();
  const selection = usePackSelection();
  const { addRow, knobsToVary } = useVariantEdits();

  const count = (): number => pack.current.effects.length;
  const isSelected = (): boolean => selection.index !== undefined;
  const index = (): number => present(selection.index, 'a selected effect');

  const add = (kind: EffectPick): Promise<void> => addPackEffects((id) => host.pickPackEffects(id, kind));

  async function relink(): Promise<void> {
    const at = index();
    const [file] = await findPackEffects((id) => host.pickPackEffects(id, 'files'));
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
