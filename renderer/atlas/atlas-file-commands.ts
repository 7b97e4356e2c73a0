import { type Command, type CommandList, useCommands } from '../commands/command-store';
import { exportCommand, historyCommands, savingCommands } from '../commands/common-commands';
import { openingCommands } from '../files/opening-commands';
import { useAtlasFilesStore } from './atlas-files-store';
import { useAtlasStore } from './atlas-store';
import { usePackingStore } from './packing-store';
import { useSourcesStore } from './sources-store';

/** Offers the commands that act on the atlas as a whole. */
export function useAtlasFileCommands(): void {
  const atlas = useAtlasStore();
  const files = useAtlasFilesStore();
  const sources = useSourcesStore();
  const packing = usePackingStore();

  const commands: (Command | CommandList)[] = [
    ...openingCommands('New atlas', files),
    ...savingCommands(files),
    exportCommand({
      title: 'Export atlas…',
      enabled: () => atlas.frames.length > 0 && !sources.isLoading && !packing.isExporting,
      run: packing.exportAtlas,
    }),
    ...historyCommands(atlas),
  ];
  useCommands(commands, 'Atlas');
}
