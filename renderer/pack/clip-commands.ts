import { type Command, useCommands } from '../commands/command-store';
import { type Backdrop, BACKDROP_TITLES, useViewingStore } from '../export/viewing-store';
import { useEffectsStore } from './effects-store';
import { usePackSelection } from './pack-selection-store';

/** Offers the commands that choose which clip is shown, and how. */
export function useClipCommands(): void {
  const effects = useEffectsStore();
  const selection = usePackSelection();
  const viewing = useViewingStore();

  const stepping = (places: number): Pick<Command, 'enabled' | 'run'> => ({
    enabled: () => effects.outline.clips.length > 1,
    run() {
      const { clips } = effects.outline;
      const next = clips.at((clips.findIndex(({ id }) => id === selection.clip?.id) + places) % clips.length);
      if (next) selection.selectClip(next);
    },
  });

  const commands: Omit<Command, 'menu'>[] = [
    { id: 'clip.sheet', title: 'Show contact sheet', keys: ['C'], run: () => (selection.view = 'sheet') },
    { id: 'clip.proof', title: 'Show proof', keys: ['P'], run: () => (selection.view = 'proof') },
    {
      id: 'clip.picture',
      title: () => `Show the clip's ${selection.picture === 'frame' ? 'sheet' : 'frame'}`,
      keys: ['S'],
      enabled: () => selection.view === 'sheet',
      run: () => (selection.picture = selection.picture === 'frame' ? 'sheet' : 'frame'),
    },
    { id: 'clip.previous', startsGroup: true, title: 'Previous clip', keys: ['['], ...stepping(-1) },
    { id: 'clip.next', title: 'Next clip', keys: [']'], ...stepping(1) },
    {
      id: 'clip.play',
      title: () => (viewing.isPlaying ? 'Pause clips' : 'Play clips'),
      keys: ['Space'],
      run: () => (viewing.isPlaying = !viewing.isPlaying),
    },
    { id: 'clip.screenshot', startsGroup: true, title: 'Choose a screenshot…', run: viewing.pickScreenshot },
  ];
  useCommands([
    ...commands.map((command): Command => ({ ...command, menu: 'Clip' })),
    {
      id: 'clip.backdrop',
      menu: 'Clip',
      title: 'Backdrop',
      entries: () =>
        Object.entries(BACKDROP_TITLES).map(([name, title]) => ({
          title,
          run: () => viewing.setBackdrop(name as Backdrop),
        })),
    },
  ]);
}
