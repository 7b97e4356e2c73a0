import { POINTER_MODES } from '#shared/engine/pointer';
import { InputError } from '#shared/input-error';
import { capitalised } from '#shared/messages';
import { paletteKnobOf } from '#shared/stage/controls';
import { PALETTE_NAMES } from '#shared/stage/palettes';
import { randomPalette } from '#shared/stage/random-palette';
import { CONTROL_NAMES, withNewSeed, withWorld } from '#shared/stage/setup';
import { OPEN_EFFECT_ID } from '#shared/stage/world';
import type { Command, CommandList } from '../../commands/command-store';
import { attempt } from '../../files/attempt';
import { useNotices } from '../../ui/notices';
import { useStageStore } from '../stage-store';
import { RECORDING_SEC } from './record';
import type { Stage } from './use-stage';
import { keyOfWorld, variantChoicesOf } from './wording';

type Offered = Omit<Command, 'menu'> | Omit<CommandList, 'menu'>;

export const commandOfWorld = (id: string): string => `stage.world.${id}`;

function worldCommands(stage: Stage): Offered[] {
  return stage.player.worlds.map((world, index) => {
    const key = keyOfWorld(world, index);
    return {
      id: commandOfWorld(world.id),
      submenu: 'World',
      title: world.id === OPEN_EFFECT_ID ? `Open effect: ${world.name}` : world.name,
      keys: key === undefined ? [] : [key],
      keysByPlace: true,
      run: () => stage.player.apply(withWorld(stage.setup, world.id)),
    };
  });
}

function setupCommands(stage: Stage): Offered[] {
  return [
    {
      id: 'stage.variant',
      title: 'Variant',
      entries: () =>
        variantChoicesOf(stage.world).map(({ title, value }) => ({
          title,
          run: () => stage.change({ variant: value }),
        })),
    },
    {
      id: 'stage.palette',
      title: 'Palette',
      entries: () =>
        ['own', ...PALETTE_NAMES].map((palette) => ({
          title: capitalised(palette),
          run: () => stage.change({ palette }),
        })),
    },
    {
      id: 'stage.pointerMode',
      title: 'Pointer mode',
      entries: () =>
        POINTER_MODES.map((pointerMode) => ({
          title: capitalised(pointerMode),
          run: () => stage.change({ pointerMode }),
        })),
    },
    {
      id: 'stage.randomise',
      title: 'Randomise the palette',
      keys: ['N'],
      enabled: () => paletteKnobOf(stage.world) !== undefined,
      run: () => stage.change({ palette: randomPalette() }),
    },
    {
      id: 'stage.reseed',
      title: 'Reseed',
      keys: ['R'],
      run: () => stage.player.apply(withNewSeed(stage.setup)),
    },
    {
      id: 'stage.reset',
      title: 'Reset the controls',
      enabled: () => CONTROL_NAMES.some((name) => stage.setup[name] !== (name === 'trails' ? undefined : 1)),
      run: () => stage.change(Object.fromEntries(CONTROL_NAMES.map((name) => [name, undefined]))),
    },
  ];
}

function playCommands(stage: Stage): Offered[] {
  const { player } = stage;
  return [
    {
      id: 'stage.pause',
      startsGroup: true,
      title: () => (stage.state.isPaused ? 'Play' : 'Pause'),
      keys: ['Space'],
      run: () => (stage.state.isPaused ? player.play() : player.pause()),
    },
    { id: 'stage.step', title: 'Step', keys: ['.'], run: () => player.step() },
    {
      id: 'stage.tour',
      title: () => (stage.state.isTouring ? 'End the tour' : 'Tour the worlds'),
      keys: ['T'],
      enabled: () => player.worlds.length > 1,
      run() {
        player.setTouring(!stage.state.isTouring);
        if (stage.state.isTouring) player.play();
      },
    },
  ];
}

function viewCommands({ fullScreen }: Stage): Offered[] {
  const store = useStageStore();
  return [
    {
      id: 'stage.controls',
      startsGroup: true,
      title: () => (store.areControlsOpen ? 'Hide the controls' : 'Show the controls'),
      keys: ['C'],
      run: () => (store.areControlsOpen = !store.areControlsOpen),
    },
    {
      id: 'stage.text',
      title: () => (store.isTextShown ? 'Hide the text' : 'Show the text'),
      keys: ['H'],
      run() {
        store.isTextShown = !store.isTextShown;
        store.areControlsOpen &&= store.isTextShown;
      },
    },
    {
      id: 'stage.fullScreen',
      title: () => (fullScreen.isOn ? 'Leave full screen' : 'Full screen'),
      keys: ['F'],
      enabled: () => document.fullscreenEnabled === true,
      run: fullScreen.toggle,
    },
  ];
}

function sharingCommands(stage: Stage, askForLink: () => void): Offered[] {
  const { captures } = stage;
  const notices = useNotices();
  const isRunning = (): boolean => stage.state.status === 'running';
  async function copyLink(): Promise<void> {
    if (!navigator.clipboard) throw new InputError('This page has no clipboard. Copy the address instead.');
    await navigator.clipboard.writeText(stage.link);
    notices.info('Copied the link.');
  }
  return [
    { id: 'stage.png', startsGroup: true, title: 'Save PNG', enabled: isRunning, run: captures.savePng },
    {
      id: 'stage.record',
      title: () => (captures.recording ? 'Cancel the recording' : `Record ${RECORDING_SEC} seconds of WebM`),
      enabled: () => isRunning() || captures.recording !== undefined,
      run: captures.toggleRecording,
    },
    { id: 'stage.copyLink', title: 'Copy the link', run: () => attempt('Not copied.', copyLink) },
    { id: 'stage.openLink', title: 'Open a link…', run: askForLink },
  ];
}

/** All that the stage offers, in the studio and in the exported page. */
export const stageCommands = (stage: Stage, askForLink: () => void): (Command | CommandList)[] =>
  [
    ...worldCommands(stage),
    ...setupCommands(stage),
    ...playCommands(stage),
    ...viewCommands(stage),
    ...sharingCommands(stage, askForLink),
  ].map((command) => ({ ...command, menu: 'Stage' }));
