import type { Ref } from 'vue';
import { addAnimation, appendSteps, removeAnimation } from '#shared/atlas/project/edits';
import { type Command, useCommands } from '../commands/command-store';
import { useAtlasSelection } from './atlas-selection-store';
import { useAtlasStore } from './atlas-store';

export function useAnimationCommands(playing: Ref<boolean>): void {
  const atlas = useAtlasStore();
  const selection = useAtlasSelection();
  const anyFrames = (): boolean => selection.names.length > 0;
  const anyAnimation = (): boolean => selection.animation !== undefined;
  const shownName = (): string => selection.animation?.name ?? '';

  function group(): void {
    const unnumbered = selection.names[0]?.replace(/[\s_/-]*\d+(\.\w+)?$/, '') ?? '';
    atlas.apply('Add animation', addAnimation(unnumbered, selection.names));
    selection.animationName = atlas.animations.at(-1)?.name;
  }

  const commands: Omit<Command, 'menu'>[] = [
    {
      id: 'animation.add',
      title: 'Animate selected frames',
      keys: ['Mod+G'],
      enabled: anyFrames,
      run: group,
    },
    {
      id: 'animation.append',
      title: 'Append selected frames',
      enabled: () => anyFrames() && anyAnimation(),
      run: () => atlas.apply('Append to animation', appendSteps(shownName(), selection.names)),
    },
    {
      id: 'animation.remove',
      title: 'Remove animation',
      enabled: anyAnimation,
      run: () => atlas.apply('Remove animation', removeAnimation(shownName())),
    },
    {
      id: 'animation.play',
      startsGroup: true,
      title: () => (playing.value ? 'Pause animation' : 'Play animation'),
      keys: ['Space'],
      enabled: anyAnimation,
      run: () => (playing.value = !playing.value),
    },
  ];
  useCommands(commands.map((command) => ({ ...command, menu: 'Animation' })));
}
