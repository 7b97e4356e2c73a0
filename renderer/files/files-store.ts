import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { frameSetOf } from '#shared/atlas/frame-set';
import { newEffect as blankEffect } from '#shared/document/new-effect';
import type { OpenedDocument } from '#shared/document/opened-file';
import { readEffect } from '#shared/document/read';
import type { Effect } from '#shared/document/schema';
import { textureFile } from '#shared/document/texture-file';
import { writeEffect } from '#shared/document/write';
import { imageProblems, imageUses } from '#shared/engine/image-uses';
import { EFFECT_EXTENSION, type EffectId } from '#shared/host-api';
import type { ImageSource } from '#shared/image';
import { useDocumentStore } from '../document/document-store';
import { host } from '../host/host';
import { useNotices } from '../ui/notices';
import { attempt } from './attempt';
import { useDocumentFile } from './document-file';
import { TextureSet } from './texture-set';

const FIRST_EXAMPLE = 'campfire';

/** An image or an atlas is a file, and numbered frames are a folder. */
export type TexturePick = 'file' | 'folder';

const listedSources = ({ textures = {} }: Effect): ImageSource[] =>
  Object.values(textures).map((each) => ({ file: textureFile(each) }));

/** Which file the open effect belongs to, whether it is saved, and the images that it names. */
export const useFilesStore = defineStore('files', () => {
  const document = useDocumentStore();
  const notices = useNotices();

  const examples = ref<readonly string[]>([]);
  const textures = shallowRef<TextureSet>();
  const untitled = (): string => document.effect.name || 'Untitled';
  const { opened, stem, replaceWith, ...file } = useDocumentFile({
    extension: EFFECT_EXTENSION,
    untitled,
    current: () => document.effect,
    prepare,
    save: (id, text) => host.saveEffect(id, text, untitled()),
    saveAs: (id, text) => host.saveEffectAs(id, text, untitled()),
  });
  /** What its exports are called: after its file, as on the command line. */
  const effectName = computed(() => stem.value ?? untitled());

  const images = computed(() => textures.value?.images.value ?? new Map<string, never>());
  const imageFailures = computed(() => textures.value?.failures.value ?? new Map<string, never>());
  const uses = computed(() => (document.program ? imageUses(document.program) : []));

  const sources = computed(() => [
    ...listedSources(document.effect),
    ...uses.value.map(({ source }) => source),
  ]);
  watch([sources, textures], () => textures.value?.request(sources.value), { immediate: true });

  async function prepare(next: OpenedDocument, previous?: OpenedDocument): Promise<() => void> {
    const effect = next.text === undefined ? blankEffect() : readEffect(next.text);
    const nextTextures = new TextureSet(async (source) =>
      'text' in source
        ? frameSetOf(await host.drawText(source.text))
        : host.loadTexture(next.id, source.file),
    );
    // Images first, so that the effect starts as soon as it is shown.
    await nextTextures.request(listedSources(effect));
    if (previous) await host.closeEffect(previous.id);
    // This ends with the effect, or with the host, whose loss is shown elsewhere.
    nextTextures.follow(() => host.awaitTextureChanges(next.id)).catch(() => undefined);
    return () => {
      textures.value = nextTextures;
      document.load(effect);
    };
  }

  async function start(): Promise<void> {
    examples.value = (await attempt('Could not list the examples.', () => host.listExamples())) ?? [];
    for (const choose of [host.openStartupEffect, () => host.openExample(FIRST_EXAMPLE), host.createEffect]) {
      if (!opened.value) await replaceWith(choose);
    }
  }

  /** Asks the host about the open effect. Gives nothing if that fails, or if another is open by then. */
  async function withEffect<T>(failure: string, ask: (id: EffectId) => Promise<T>): Promise<T | undefined> {
    const id = opened.value?.id;
    const answer = id === undefined ? undefined : await attempt(failure, () => ask(id));
    return opened.value?.id === id ? answer : undefined;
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
      host.collectEffect(id, writeEffect(document.effect, opened.value?.text), effectName.value),
    );
    if (file) notices.info(`Collected as ${file.path}`);
  }

  return {
    ...file,
    examples,
    effectName,
    filePath: computed(() => opened.value?.file?.path),
    /** By `imageKey`. */
    images,
    imageFailures,
    /** The program needs an image that is still on its way. */
    imagesPending: computed(() => uses.value.some(({ source }) => !textures.value?.isSettled(source))),
    imageProblems: computed(() => imageProblems(uses.value, images.value, imageFailures.value)),
    start,
    newEffect: (): Promise<void> => replaceWith(host.createEffect),
    open: (): Promise<void> => replaceWith(host.pickEffect),
    openExample: (name: string): Promise<void> => replaceWith(() => host.openExample(name)),
    collect,
    pickTexture,
    withEffect,
  };
});
