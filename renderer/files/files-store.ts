import { dequal } from 'dequal/lite';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { frameSetOf } from '#shared/atlas/frame-set';
import { newEffect as blankEffect } from '#shared/document/new-effect';
import { readEffect } from '#shared/document/read';
import { textureFile } from '#shared/document/texture-file';
import { writeEffect } from '#shared/document/write';
import { imageProblems, imageUses } from '#shared/engine/image-uses';
import { EFFECT_EXTENSION, type EffectFile, type OpenedEffect } from '#shared/host-api';
import { InputError } from '#shared/input-error';
import { useDocumentStore } from '../document/document-store';
import { host, isHostConnected } from '../host/host';
import { useNotices } from '../ui/notices';
import { downloadText } from './download';
import { useFileDialogStore } from './file-dialog-store';
import { messageOf } from './message-of';
import { TextureSet } from './texture-set';

const FIRST_EXAMPLE = 'campfire';

/** Which file the open effect belongs to, whether it is saved, and the images that it names. */
export const useFilesStore = defineStore('files', () => {
  const document = useDocumentStore();
  const dialogs = useFileDialogStore();
  const notices = useNotices();

  const examples = ref<readonly string[]>([]);
  const opened = shallowRef<OpenedEffect>();
  const textures = shallowRef<TextureSet>();
  const savedEffect = shallowRef(document.effect);

  const dirty = computed(() => !dequal(document.effect, savedEffect.value));
  /** What its exports are called: after its file, as on the command line. */
  const effectName = computed(
    () => opened.value?.file?.name.replace(/\.[^.]*$/, '') || document.effect.name || 'Untitled',
  );
  /** The effect's own name, until it has a file. */
  const fileName = computed(() => opened.value?.file?.name ?? effectName.value);

  const images = computed(() => textures.value?.images.value ?? new Map<string, never>());
  const uses = computed(() => (document.program ? imageUses(document.program) : []));

  watch([uses, textures], () => textures.value?.request(uses.value.map(({ source }) => source)), {
    immediate: true,
  });

  /** Runs `action`, and shows why when it fails. */
  async function attempt<T>(failure: string, action: () => Promise<T>): Promise<T | undefined> {
    try {
      return await action();
    } catch (error) {
      notices.error(`${failure} ${messageOf(error)}`);
      return undefined;
    }
  }

  async function show(next: OpenedEffect): Promise<void> {
    const effect = next.text === undefined ? blankEffect() : readEffect(next.text);
    const nextTextures = new TextureSet(async (source) =>
      'text' in source
        ? frameSetOf(await host.drawText(source.text))
        : host.loadTexture(next.id, source.file),
    );
    // Images first, so that the effect starts as soon as it is shown.
    await nextTextures.request(
      Object.values(effect.textures ?? {}).map((each) => ({ file: textureFile(each) })),
    );
    opened.value = next;
    textures.value = nextTextures;
    document.load(effect);
    savedEffect.value = document.effect;
  }

  async function mayDropWork(): Promise<boolean> {
    if (!dirty.value) return true;
    const choice = await dialogs.askAboutUnsavedWork(fileName.value);
    return choice === 'discard' || (choice === 'save' && (await save()));
  }

  /** The open effect stays as it is unless another one is opened in full. */
  async function replaceWith(choose: () => Promise<OpenedEffect | undefined>): Promise<void> {
    if (!(await mayDropWork())) return;
    await attempt('Could not open.', async () => {
      const next = await choose();
      if (next) await show(next);
    });
  }

  async function start(): Promise<void> {
    examples.value = (await attempt('Could not list the examples.', () => host.listExamples())) ?? [];
    for (const choose of [host.openStartupEffect, () => host.openExample(FIRST_EXAMPLE), host.createEffect]) {
      if (!opened.value) await replaceWith(choose);
    }
  }

  async function saveWith(write: typeof host.saveEffect): Promise<boolean> {
    const source = opened.value;
    if (!source) return false;
    const { effect } = document;
    const file = await attempt('Not saved.', async (): Promise<EffectFile | undefined> => {
      // Always from the text as opened, so that undoing a deletion brings its comments back too.
      const text = writeEffect(effect, source.text);
      if (isHostConnected.value) return write(source.id, text, effectName.value);
      downloadText(source.file?.name ?? effectName.value + EFFECT_EXTENSION, text);
      throw new InputError('The command that serves this page has stopped. A copy is in your downloads.');
    });
    if (!file) return false;
    if (opened.value?.id === source.id) {
      opened.value = { ...source, file };
      savedEffect.value = effect;
    }
    notices.info(`Saved ${file.name}`);
    return true;
  }

  const save = (): Promise<boolean> => saveWith(host.saveEffect);

  /** Gives the `Texture.file` of an image that loads, or nothing. */
  function pickTexture(): Promise<string | undefined> {
    return attempt('Could not use this image.', async () => {
      const file = opened.value && (await host.pickTexture(opened.value.id));
      if (file !== undefined) await textures.value?.reload({ file });
      return file;
    });
  }

  return {
    examples,
    dirty,
    effectName,
    fileName,
    filePath: computed(() => opened.value?.file?.path),
    /** By `imageKey`. */
    images,
    /** The program needs an image that is still on its way. */
    imagesPending: computed(() => uses.value.some(({ source }) => !textures.value?.isSettled(source))),
    imageProblems: computed(() =>
      imageProblems(uses.value, images.value, textures.value?.failures.value ?? new Map<string, never>()),
    ),
    start,
    newEffect: (): Promise<void> => replaceWith(host.createEffect),
    open: (): Promise<void> => replaceWith(host.pickEffect),
    openExample: (name: string): Promise<void> => replaceWith(() => host.openExample(name)),
    /** Each tells whether the effect was saved. */
    save,
    saveAs: (): Promise<boolean> => saveWith(host.saveEffectAs),
    pickTexture,
  };
});
