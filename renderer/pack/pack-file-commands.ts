import { useCommands } from '../commands/command-store';
import { exportCommand, historyCommands, savingCommands } from '../commands/common-commands';
import { openingCommands } from '../files/opening-commands';
import { usePackExportStore } from './pack-export-store';
import { usePackFilesStore } from './pack-files-store';
import { usePackStore } from './pack-store';

/** Offers the commands that act on the pack as a whole. */
export function usePackFileCommands(): void {
  const files = usePackFilesStore();
  const exporting = usePackExportStore();

  useCommands(
    [
      ...openingCommands('New pack', files),
      ...savingCommands(files),
      exportCommand({
        title: () => (exporting.folder === undefined ? 'Export pack…' : 'Export pack'),
        enabled: () => !exporting.obstacle && !exporting.isRunning,
        run: exporting.start,
      }),
      { id: 'file.exportFolder', menu: 'File', title: 'Choose export folder…', run: exporting.pickFolder },
      {
        id: 'file.stopExport',
        menu: 'File',
        title: 'Stop export',
        enabled: () => exporting.isRunning,
        run: exporting.cancel,
      },
      {
        id: 'file.dismissExport',
        menu: 'File',
        title: 'Dismiss export report',
        enabled: () => Boolean(exporting.result ?? exporting.failure),
        run: exporting.forget,
      },
      ...historyCommands(usePackStore()),
    ],
    'Pack',
  );
}
