import { type Command, type CommandList, useCommands } from '../commands/command-store';
import { usePreviewStore } from '../preview/preview-store';
import { useKnobKeying } from './knob-keying';
import { useTimelineStore } from './timeline-store';

export const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2] as const;

const IN_TIMELINE = '[aria-label=Timeline]';

export function useTimelineCommands(): void {
  const preview = usePreviewStore();
  const timeline = useTimelineStore();
  const keying = useKnobKeying();

  function goToLandmark(direction: 1 | -1): void {
    const stepsTo = (sec: number): number =>
      (timeline.onStep(sec) - preview.playheadSec) * timeline.stepRate * direction;
    const ahead = [0, ...timeline.landmarksSec()].filter((sec) => stepsTo(sec) > 0.5);
    const [nearest] = ahead.sort((a, b) => stepsTo(a) - stepsTo(b));
    if (nearest !== undefined) timeline.goTo(nearest);
  }
  const changeSpeed = (by: 1 | -1) => (): void => {
    preview.speed = SPEEDS[SPEEDS.findIndex((speed) => speed === preview.speed) + by] ?? preview.speed;
  };
  function toggleLoop(): void {
    if (preview.loopRange) preview.loopRange = undefined;
    else timeline.setLoopEnd('startSec', 0);
  }

  const commands: (Omit<Command, 'menu'> | Omit<CommandList, 'menu'>)[] = [
    {
      id: 'timeline.previous',
      title: 'Go to the previous key or bar end',
      keys: ['J'],
      run: () => goToLandmark(-1),
    },
    { id: 'timeline.next', title: 'Go to the next key or bar end', keys: ['K'], run: () => goToLandmark(1) },
    { id: 'timeline.key', title: 'Key a knob at the playhead', entries: keying.keyableEntries },
    { id: 'timeline.slower', startsGroup: true, title: 'Play slower', keys: ['<'], run: changeSpeed(-1) },
    { id: 'timeline.faster', title: 'Play faster', keys: ['>'], run: changeSpeed(1) },
    { id: 'timeline.rollSeed', title: 'Roll a new seed', keys: ['Shift+R'], run: preview.rollSeed },
    {
      id: 'timeline.loop',
      startsGroup: true,
      title: () => (preview.loopRange ? 'Stop looping a range' : 'Loop a range'),
      run: toggleLoop,
    },
    {
      id: 'timeline.loopStart',
      title: 'Start the loop at the playhead',
      keys: ['I'],
      run: () => timeline.setLoopEnd('startSec', preview.playheadSec),
    },
    {
      id: 'timeline.loopEnd',
      title: 'End the loop at the playhead',
      keys: ['O'],
      run: () => timeline.setLoopEnd('endSec', preview.playheadSec),
    },
    {
      id: 'timeline.zoomIn',
      startsGroup: true,
      title: 'Show less time',
      keys: ['=', '+'],
      within: IN_TIMELINE,
      run: () => timeline.zoom(2),
    },
    {
      id: 'timeline.zoomOut',
      title: 'Show more time',
      keys: ['-'],
      within: IN_TIMELINE,
      run: () => timeline.zoom(1 / 2),
    },
    {
      id: 'timeline.fit',
      title: 'Fit the timeline to the effect',
      keys: ['0'],
      within: IN_TIMELINE,
      run: timeline.fit,
    },
  ];
  useCommands(commands.map((command) => ({ ...command, menu: 'Timeline' })));
}
