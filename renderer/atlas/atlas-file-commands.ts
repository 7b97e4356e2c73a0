import { type Command, useCommands } from '../commands/command-store';
import { useAtlasFilesStore } from './atlas-files-store';
import { useAtlasStore } from './atlas-store';
import { usePackingStore } from './packing-store';
import { useSourcesStore } from './sources-store';

/** Offers the commands that act on the atlas as a whole, under the ids and keys that an effect's have. */
export function useAtlasFileCommands(): void {
  const atlas = useAtlasStore();
  const files = useAtlasFilesStore();
  const sources = useSourcesStore();
  const packing = usePackingStore();

  const commands: Command[] = [
    { id: 'file.new', menu: 'File', title: 'New atlas', keys: ['Mod+N'], run: files.newAtlas },
    { id: 'file.open', menu: 'File', title: 'Open atlas…', keys: ['Mod+O'], run: files.open },
    { id: 'file.save', menu: 'File', startsGroup: true, title: 'Save', keys: ['Mod+S'], run: files.save },
    { id: 'file.saveAs', menu: 'File', title: 'Save as…', keys: ['Mod+Shift+S'], run: files.saveAs },
    {
      id: 'file.export',
      menu: 'File',
      startsGroup: true,
      title: 'Export atlas…',
      keys: ['Mod+E'],
      enabled: () => atlas.frames.length > 0 && !sources.isLoading && !packing.isExporting,
      run: packing.exportAtlas,
    },
    {
      id: 'edit.undo',
      menu: 'Edit',
      title: () => (atlas.undoLabel ? `Undo: ${atlas.undoLabel}` : 'Undo'),
      keys: ['Mod+Z'],
      enabled: () => atlas.undoLabel !== undefined,
      run: atlas.undo,
    },
    {
      id: 'edit.redo',
      menu: 'Edit',
      title: () => (atlas.redoLabel ? `Redo: ${atlas.redoLabel}` : 'Redo'),
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      enabled: () => atlas.redoLabel !== undefined,
      run: atlas.redo,
    },
  ];
  useCommands(commands, 'Atlas');
}
