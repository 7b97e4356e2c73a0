import { editForFix } from '#shared/document/edits/fixes';
import {
  addSystem,
  duplicateSystem,
  freeSystemId,
  moveSystem,
  removeSystem,
} from '#shared/document/edits/systems';
import { LIMITS } from '#shared/document/limits';
import { useCommands } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { usePreviewStore } from '../preview/preview-store';
import { useOverflowStore } from './overflow-store';

export function useSystemCommands(startRenaming: () => void): void {
  const document = useDocumentStore();
  const selection = useSelectionStore();
  const preview = usePreviewStore();
  const overflow = useOverflowStore();
  const selectedIndex = (): number =>
    document.effect.systems.findIndex(({ id }) => id === selection.systemId);
  const anySelected = (): boolean => selection.systemId !== undefined;
  const hasRoom = (): boolean => document.effect.systems.length < LIMITS.systems;

  function add(): void {
    const id = freeSystemId(document.effect);
    document.apply('Add system', addSystem(id));
    selection.select(id);
  }

  function duplicate(): void {
    if (selection.systemId === undefined) return;
    const id = freeSystemId(document.effect, selection.systemId.replace(/(?<=\D)\d+$/, ''));
    document.apply('Duplicate system', duplicateSystem(selection.systemId, id));
    selection.select(id);
  }

  function fixOverflow(): void {
    const fix = selection.system && overflow.fixFor(selection.system);
    if (!fix) return;
    const { title, edit } = editForFix(fix);
    document.apply(title, edit);
  }

  function remove(): void {
    if (selection.systemId !== undefined) document.apply('Remove system', removeSystem(selection.systemId));
  }

  function moveBy(places: number): void {
    if (selection.systemId === undefined) return;
    document.apply('Reorder systems', moveSystem(selection.systemId, selectedIndex() + places));
  }

  useCommands([
    { id: 'system.add', menu: 'System', title: 'Add system', enabled: hasRoom, run: add },
    {
      id: 'system.duplicate',
      menu: 'System',
      title: 'Duplicate system',
      enabled: () => anySelected() && hasRoom(),
      run: duplicate,
    },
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
    {
      id: 'system.solo',
      menu: 'System',
      startsGroup: true,
      title: () => (preview.soloed.has(selection.systemId ?? '') ? 'End solo' : 'Solo system'),
      enabled: anySelected,
      run: () => preview.toggleSolo(selection.systemId ?? ''),
    },
    {
      id: 'system.mute',
      menu: 'System',
      title: () => (preview.muted.has(selection.systemId ?? '') ? 'Unmute system' : 'Mute system'),
      enabled: anySelected,
      run: () => preview.toggleMute(selection.systemId ?? ''),
    },
    {
      id: 'system.fixOverflow',
      menu: 'System',
      title: 'Raise capacity to fit',
      enabled: () => selection.system !== undefined && overflow.fixFor(selection.system) !== undefined,
      run: fixOverflow,
    },
  ]);
}
