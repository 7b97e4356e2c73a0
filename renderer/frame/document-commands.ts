import { type Command, type CommandList, useCommands } from '../commands/command-store';
import { useDocumentStore } from '../document/document-store';
import { useExportStore } from '../export/export-store';
import { useFilesStore } from '../files/files-store';

/** Offers the commands that act on the effect as a whole. */
export function useDocumentCommands(): void {
  const document = useDocumentStore();
  const files = useFilesStore();
  const flipbook = useExportStore();

  const commands: (Command | CommandList)[] = [
    { id: 'file.new', menu: 'File', title: 'New', keys: ['Mod+N'], run: () => files.newEffect() },
    { id: 'file.open', menu: 'File', title: 'Open…', keys: ['Mod+O'], run: () => files.open() },
    {
      id: 'file.examples',
      menu: 'File',
      title: 'Examples',
      entries: () => files.examples.map((name) => ({ title: name, run: () => files.openExample(name) })),
    },
    {
      id: 'file.save',
      menu: 'File',
      startsGroup: true,
      title: 'Save',
      keys: ['Mod+S'],
      run: () => files.save(),
    },
    { id: 'file.saveAs', menu: 'File', title: 'Save as…', keys: ['Mod+Shift+S'], run: () => files.saveAs() },
    { id: 'file.collect', menu: 'File', title: 'Collect into a folder…', run: () => files.collect() },
    {
      id: 'file.export',
      menu: 'File',
      startsGroup: true,
      title: 'Export flipbook…',
      keys: ['Mod+E'],
      run: () => flipbook.show(),
    },
    {
      id: 'edit.undo',
      menu: 'Edit',
      title: () => (document.undoLabel ? `Undo: ${document.undoLabel}` : 'Undo'),
      keys: ['Mod+Z'],
      enabled: () => document.undoLabel !== undefined,
      run: document.undo,
    },
    {
      id: 'edit.redo',
      menu: 'Edit',
      title: () => (document.redoLabel ? `Redo: ${document.redoLabel}` : 'Redo'),
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      enabled: () => document.redoLabel !== undefined,
      run: document.redo,
    },
  ];
  useCommands(commands, 'Effect');
}
