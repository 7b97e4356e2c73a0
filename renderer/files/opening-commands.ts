import type { Command, CommandList } from '../commands/command-store';
import { useGalleryStore } from '../gallery/gallery-store';
import { host } from '../host/host';
import { useImportStore } from '../import/import-store';
import { useTabsStore } from '../tabs/tabs-store';
import { useRecentFilesStore } from './recent-files-store';

/** Every workspace offers these. Only what New makes is its own. */
export function openingCommands(newTitle: string, files: { create(): unknown }): (Command | CommandList)[] {
  const tabs = useTabsStore();
  const recent = useRecentFilesStore();
  const imports = useImportStore();
  const gallery = useGalleryStore();
  return [
    { id: 'file.new', menu: 'File', title: newTitle, keys: ['Mod+N'], run: files.create },
    { id: 'file.gallery', menu: 'File', title: 'New from the gallery…', run: () => (gallery.isOpen = true) },
    {
      id: 'file.open',
      menu: 'File',
      title: 'Open…',
      keys: ['Mod+O'],
      run: () => tabs.open(host.pickDocument),
    },
    { id: 'file.recent', menu: 'File', title: 'Recent files', entries: () => recent.entries },
    { id: 'file.import', menu: 'File', title: 'Import…', run: () => imports.pick('files') },
    {
      id: 'file.importFolder',
      menu: 'File',
      title: 'Import a folder as a pack…',
      run: () => imports.pick('folder'),
    },
  ];
}
