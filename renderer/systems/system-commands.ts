import { addSystem, freeSystemId, moveSystem, removeSystem } from '#shared/document/edits/systems';
import { useCommands } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';

export function useSystemCommands(startRenaming: () => void): void {
  const document = useDocumentStore();
  const selection = useSelectionStore();
  const selectedIndex = (): number =>
    document.effect.systems.findIndex(({ id }) => id === selection.systemId);
  const anySelected = (): boolean => selection.systemId !== undefined;

  function add(): void {
    const id = freeSystemId(document.effect);
    document.apply('Add system', addSystem(id));
    selection.select(id);
  }

  function remove(): void {
    if (selection.systemId !== undefined) document.apply('Remove system', removeSystem(selection.systemId));
  }

  function moveBy(places: number): void {
    if (selection.systemId === undefined) return;
    document.apply('Reorder systems', moveSystem(selection.systemId, selectedIndex() + places));
  }

  useCommands([
    { id: 'system.add', menu: 'System', title: 'Add system', run: add },
    {
      id: 'system.rename',
      menu: 'System',
      title: 'Rename system',
      keys: ['F2'],
      showsPanel: true,
      enabled: anySelected,
      run: startRenaming,
    },
    { id: 'system.remove', menu: 'System', title: 'Remove system', enabled: anySelected, run: remove },
    {
      id: 'system.moveUp',
      menu: 'System',
      startsGroup: true,
      title: 'Move up (draw behind)',
      keys: ['Alt+ArrowUp'],
      enabled: () => selectedIndex() > 0,
      run: () => moveBy(-1),
    },
    {
      id: 'system.moveDown',
      menu: 'System',
      title: 'Move down (draw in front)',
      keys: ['Alt+ArrowDown'],
      enabled: () => selectedIndex() < document.effect.systems.length - 1,
      run: () => moveBy(1),
    },
  ]);
}
