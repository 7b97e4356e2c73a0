import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { imageProblems, imageUses } from '#shared/engine/image-uses';
import type { EffectId } from '#shared/host-api';
import { useDocumentStore } from '../document/document-store';
import { host } from '../host/host';
import { useShownFile } from '../tabs/shown-file';
import { useNotices } from '../ui/notices';
import { attempt } from './attempt';
import { listedSources, texturesOf } from './effect-textures';

/** An image or an atlas is a file, and numbered frames are a folder. */
export type TexturePick = 'file' | 'folder';

/** Which file the effect in view belongs to, and the images that it names. */
export const useFilesStore = defineStore('files', () => {
  const document = useDocumentStore();
  const notices = useNotices();

  const examples = ref<readonly string[]>([]);
  void attempt('Could not list the examples.', async () => (examples.value = await host.listExamples()));

  const { tab, ...file } = useShownFile('effect');
  const textures = computed(() => tab.value && texturesOf(tab.value));
  /** What its exports are called: after its file, as on the command line. */
  const effectName = computed(() => tab.value?.stem.value ?? tab.value?.untitled ?? 'Untitled');

  const images = computed(() => textures.value?.images.value ?? new Map<string, never>());
  const imageFailures = computed(() => textures.value?.failures.value ?? new Map<string, never>());
  const uses = computed(() => (document.program ? imageUses(document.program) : []));

  const sources = computed(() => [
    ...(tab.value ? listedSources(tab.value) : []),
    ...uses.value.map(({ source }) => source),
  ]);
  watch([sources, textures], () => textures.value?.request(sources.value), { immediate: true });

  /** Asks the host about the open effect. Gives nothing if that fails, or if another is shown by then. */
  async function withEffect<T>(failure: string, ask: (id: EffectId) => Promise<T>): Promise<T | undefined> {
    const id = tab.value?.id;
    const answer = id === undefined ? undefined : await attempt(failure, () => ask(id));
    return tab.value?.id === id ? answer : undefined;
  }

  /** Gives the path of a texture that loads, or nothing. */
  function pickTexture(kind: TexturePick = 'file'): Promise<string | undefined> {
    return withEffect('Could not use this image.', async (id) => {
      const file = await (kind === 'file' ? host.pickTexture(id) : host.pickFrameFolder(id));
      if (file !== undefined) await textures.value?.reload({ file });
      return file;
    });
  }

  async function collect(): Promise<void> {
    const file = await withEffect('Not collected.', (id) =>
      host.collectEffect(id, tab.value?.text ?? '', effectName.value),
    );
    if (file) notices.info(`Collected as ${file.path}`);
  }

  return {
    ...file,
    examples,
    effectName,
    /** By `imageKey`. */
    images,
    imageFailures,
    /** The program needs an image that is still on its way. */
    imagesPending: computed(() => uses.value.some(({ source }) => !textures.value?.isSettled(source))),
    imageProblems: computed(() => imageProblems(uses.value, images.value, imageFailures.value)),
    collect,
    pickTexture,
    withEffect,
  };
});
