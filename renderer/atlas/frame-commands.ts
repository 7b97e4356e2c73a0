import { moveFrames, namesOf, removeFrames } from '#shared/atlas/project/edits';
import { type Command, useCommands } from '../commands/command-store';
import { useAtlasSelection } from './atlas-selection-store';
import { useAtlasStore } from './atlas-store';
import { useSourcesStore } from './sources-store';

export const ADD_COMMANDS = ['frame.addImage', 'frame.addFolder', 'frame.addSheet', 'frame.addAtlas'];

export function useFrameCommands(startRenaming: () => void): void {
  const atlas = useAtlasStore();
  const sources = useSourcesStore();
  const selection = useAtlasSelection();
  const anyFrames = (): boolean => atlas.frames.length > 0;
  const anySelected = (): boolean => selection.names.length > 0;
  const firstIndex = (): number => atlas.frames.findIndex(({ name }) => selection.chosen.has(name));
  const moveBy = (places: number): void =>
    atlas.apply('Reorder frames', moveFrames(selection.names, firstIndex() + places));

  const commands: Omit<Command, 'menu'>[] = [
    {
      id: 'frame.addImage',
      title: 'Add images…',
      keys: ['Shift+A'],
      run: () => sources.pickAndAdd('images'),
    },
    { id: 'frame.addFolder', title: 'Add folder…', run: () => sources.pickAndAdd('folder') },
    { id: 'frame.addSheet', title: 'Slice a sheet…', run: sources.pickSheet },
    { id: 'frame.addAtlas', title: 'Add existing atlas…', run: () => sources.pickAndAdd('atlas') },
    {
      id: 'frame.selectAll',
      startsGroup: true,
      title: 'Select all frames',
      keys: ['Mod+A'],
      enabled: anyFrames,
      run: () => selection.select([...selection.names, ...namesOf(atlas.frames)]),
    },
    { id: 'frame.rename', title: 'Rename frame', keys: ['F2'], enabled: anySelected, run: startRenaming },
    {
      id: 'frame.remove',
      title: () => (selection.names.length > 1 ? 'Remove frames' : 'Remove frame'),
      keys: ['Delete', 'Backspace'],
      enabled: anySelected,
      run: () => atlas.apply('Remove frames', removeFrames(selection.names)),
    },
    {
      id: 'frame.moveUp',
      title: 'Move up',
      keys: ['Alt+ArrowUp'],
      enabled: () => firstIndex() > 0,
      run: () => moveBy(-1),
    },
    {
      id: 'frame.moveDown',
      title: 'Move down',
      keys: ['Alt+ArrowDown'],
      enabled: () => anySelected() && firstIndex() + selection.names.length < atlas.frames.length,
      run: () => moveBy(1),
    },
    {
      id: 'frame.relink',
      startsGroup: true,
      title: 'Relink source…',
      enabled: anySelected,
      run: () => selection.lead && sources.relink(selection.lead),
    },
    { id: 'frame.reload', title: 'Reload all sources', keys: ['R'], enabled: anyFrames, run: sources.reload },
  ];
  useCommands(commands.map((command) => ({ ...command, menu: 'Frame' })));
}
