import { computed, onScopeDispose, shallowRef, watch } from 'vue';
import { hashOf, setupOfHash } from '#shared/stage/link';
import type { LooseSetup, StageSetup } from '#shared/stage/setup';
import type { StageState } from '#shared/stage/stage-state';
import type { World } from '#shared/stage/world';
import { StagePlayer, type StageSource } from '../player/stage-player';
import { useStageStore } from '../stage-store';
import { type Captures, useCaptures } from './use-captures';
import { type FullScreen, useFullScreen } from './use-full-screen';
import { type Microphone, useMicrophone } from './use-microphone';

/** A stage as its face sees it. `state`, `setup`, `world` and `link` are reactive. */
export interface Stage {
  readonly player: StagePlayer;
  readonly state: StageState;
  readonly setup: StageSetup;
  readonly world: World;
  readonly link: string;
  readonly microphone: Microphone;
  readonly captures: Captures;
  readonly fullScreen: FullScreen;
  change(changes: LooseSetup): void;
  openLink(link: string): void;
}

/** Plays on the canvas for as long as the calling component lives. A link is `address` and then a hash. */
export function useStage(canvas: HTMLCanvasElement, source: StageSource, address: string): Stage {
  const store = useStageStore();
  const player = new StagePlayer(canvas, {
    ...source,
    setup: store.setup,
    onChange: (changed) => (state.value = changed),
  });
  const state = shallowRef(player.state);
  const setup = computed(() => state.value.setup);
  const world = shallowRef(player.world);

  function note(played: StageSetup): void {
    store.setup = played;
    world.value = player.world;
  }
  watch(setup, note, { immediate: true, flush: 'sync' });
  watch(
    () => store.setup,
    (given) => given === setup.value || player.open(given),
  );
  onScopeDispose(() => player.destroy());

  return {
    player,
    get state() {
      return state.value;
    },
    get setup() {
      return setup.value;
    },
    get world() {
      return world.value;
    },
    get link() {
      return address + hashOf(setup.value);
    },
    microphone: useMicrophone(player, () => world.value),
    captures: useCaptures(player),
    fullScreen: useFullScreen(),
    change: (changes) => player.apply({ ...setup.value, ...changes }),
    openLink: (link) => player.open(setupOfHash(link, source.worlds)),
  };
}
