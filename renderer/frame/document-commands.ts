import { type Command, type CommandList, useCommands } from '../commands/command-store';
import { exportCommand, historyCommands, savingCommands } from '../commands/common-commands';
import { useDocumentStore } from '../document/document-store';
import { useExportStore } from '../export/export-store';
import { useFilesStore } from '../files/files-store';
import { openingCommands } from '../files/opening-commands';
import { useTabsStore } from '../tabs/tabs-store';

/** Offers the commands that act on the effect as a whole. */
export function useDocumentCommands(): void {
  const document = useDocumentStore();
  const files = useFilesStore();
  const tabs = useTabsStore();
  const flipbook = useExportStore();

  const commands: (Command | CommandList)[] = [
    ...openingCommands('New', files),
    {
      id: 'file.examples',
      menu: 'File',
      title: 'Examples',
      entries: () => files.examples.map((name) => ({ title: name, run: () => tabs.openExample(name) })),
    },
    ...savingCommands(files),
    { id: 'file.collect', menu: 'File', title: 'Collect into a folder…', run: () => files.collect() },
    exportCommand({ title: 'Export flipbook…', run: () => flipbook.show() }),
    ...historyCommands(document),
  ];
  useCommands(commands, 'Effect');
}
