import { type Command, useCommands } from '../commands/command-store';
import { zoomed } from './camera';
import { usePreviewStore } from './preview-store';

export function usePreviewCommands(): void {
  const preview = usePreviewStore();
  const zoomBy = (factor: number) => () => (preview.camera = zoomed(preview.camera, factor));
  const commands: Omit<Command, 'menu'>[] = [
    {
      id: 'preview.play',
      title: () => (preview.playing ? 'Pause' : 'Play'),
      keys: ['Space'],
      run: () => (preview.playing = !preview.playing),
    },
    { id: 'preview.step', title: 'Step', keys: ['.'], run: preview.step },
    { id: 'preview.stepBack', title: 'Step back', keys: [','], run: preview.stepBack },
    { id: 'preview.restart', title: 'Restart', keys: ['R'], run: preview.restart },
    { id: 'preview.zoomIn', startsGroup: true, title: 'Zoom in', keys: ['=', '+'], run: zoomBy(Math.SQRT2) },
    { id: 'preview.zoomOut', title: 'Zoom out', keys: ['-'], run: zoomBy(Math.SQRT1_2) },
    { id: 'preview.zoomToFit', title: 'Zoom to fit', keys: ['Z'], run: preview.zoomToFit },
    { id: 'preview.resetView', title: 'Reset view', keys: ['0'], run: preview.resetView },
  ];
  useCommands(
    commands.map((command) => ({ ...command, menu: 'Preview', enabled: () => preview.status === 'running' })),
  );
}
