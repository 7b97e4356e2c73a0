import { computed, onScopeDispose, shallowReactive, watch } from 'vue';
import { present } from '#shared/lookup';
import { asSentence, type OutlinedClip } from '#shared/pack/outline';
import { thumbnailSettings } from '#shared/proof/clip-preview';
import type { Baker, ClipOrder } from '../export/bake-protocol';
import { withBaker } from '../export/baker';
import { SETTLE_MS } from '../export/baking';
import { messageOf } from '../files/message-of';
import { useEffectsStore } from './effects-store';
import { type Thumbnail, ThumbnailCache } from './thumbnail-cache';

/** It outlives the contact sheet, so that coming back bakes nothing. */
const cache = new ThumbnailCache(192 * 2 ** 20, shallowReactive(new Map()));

/** Bakes thumbnails for as long as the calling component lives, and gives the way to look one up. */
export function useThumbnails(
  visible: () => readonly OutlinedClip[],
): (clip: OutlinedClip) => Thumbnail | undefined {
  const effects = useEffectsStore();

  const wanted = computed(() => {
    const orders = new Map<string, ClipOrder>();
    const keys = new Map<string, string>();
    for (const clip of effects.outline.clips) {
      const full = clip.problem ? undefined : effects.orderFor(clip);
      if (!full) continue;
      const order = { ...full, settings: thumbnailSettings(full.settings) };
      const key = JSON.stringify(order);
      orders.set(key, order);
      keys.set(clip.id, key);
    }
    return { orders, keys, all: [...orders.keys()] };
  });
  const onScreen = computed(() => visible().flatMap(({ id }) => wanted.value.keys.get(id) ?? []));

  function next(): { key: string; order: ClipOrder } | undefined {
    const key = cache.next(onScreen.value, wanted.value.all);
    return key === undefined ? undefined : { key, order: present(wanted.value.orders.get(key), 'an order') };
  }

  let underWay: { key: string; worker: AbortController } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** A worker has one effect's code, and goes on for as long as that effect's clips are next. */
  async function bakeRun(baker: Baker, revision: number, worker: AbortController): Promise<void> {
    for (let job = next(); job?.order.revision === revision; job = next()) {
      underWay = { key: job.key, worker };
      const thumbnail = await baker.bakeThumbnail(job.order).then(
        (flipbook): Thumbnail => ({ flipbook }),
        (error: unknown) => (worker.signal.aborted ? undefined : { problem: asSentence(messageOf(error)) }),
      );
      if (!thumbnail) return;
      cache.add(job.key, thumbnail, onScreen.value, wanted.value.all);
    }
  }

  async function bakeAll(): Promise<void> {
    for (let job = next(); job; job = next()) {
      const { file, revision } = job.order;
      const worker = new AbortController();
      await withBaker(effects.sourcesFor(file), worker.signal, (baker) => bakeRun(baker, revision, worker));
      if (worker.signal.aborted) return;
    }
    underWay = undefined;
  }

  function stop(): void {
    clearTimeout(timer);
    underWay?.worker.abort();
    underWay = undefined;
  }

  watch(
    [wanted, onScreen],
    () => {
      if (underWay && wanted.value.orders.has(underWay.key)) return;
      stop();
      timer = setTimeout(() => void bakeAll(), SETTLE_MS);
    },
    { immediate: true },
  );
  onScopeDispose(stop);

  return (clip) => {
    const problem = effects.problemOf(clip);
    return problem ? { problem } : cache.get(wanted.value.keys.get(clip.id) ?? '');
  };
}
