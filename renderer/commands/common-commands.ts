import type { Command } from './command-store';

// Every workspace offers these for its own document, under the same ids and keys.

export function savingCommands(files: { save(): unknown; saveAs(): unknown }): Command[] {
  return [
    { id: 'file.save', menu: 'File', startsGroup: true, title: 'Save', keys: ['Mod+S'], run: files.save },
    { id: 'file.saveAs', menu: 'File', title: 'Save as…', keys: ['Mod+Shift+S'], run: files.saveAs },
  ];
}

export function exportCommand(command: Pick<Command, 'title' | 'enabled' | 'run'>): Command {
  return { id: 'file.export', menu: 'File', startsGroup: true, keys: ['Mod+E'], ...command };
}

interface Undoable {
  readonly undoLabel: string | undefined;
  readonly redoLabel: string | undefined;
  undo(): void;
  redo(): void;
}

export function historyCommands(history: Undoable): Command[] {
  return [
    {
      id: 'edit.undo',
      menu: 'Edit',
      title: () => (history.undoLabel ? `Undo: ${history.undoLabel}` : 'Undo'),
      keys: ['Mod+Z'],
      enabled: () => history.undoLabel !== undefined,
      run: history.undo,
    },
    {
      id: 'edit.redo',
      menu: 'Edit',
      title: () => (history.redoLabel ? `Redo: ${history.redoLabel}` : 'Redo'),
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      enabled: () => history.redoLabel !== undefined,
      run: history.redo,
    },
  ];
}
