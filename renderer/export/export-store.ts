import { defineStore } from 'pinia';
import { computed, type Ref, ref, shallowRef } from 'vue';
import { describePlace } from '#shared/compiler/diagnostic';
import { spoilsPicture } from '#shared/engine/image-uses';
import { imageKey } from '#shared/image';
import { InputError } from '#shared/input-error';
import { withField } from '#shared/pack/edits';
import { type ClipSettings, newPack, type Pack } from '#shared/pack/pack';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';
import { messageOf } from '../files/message-of';
import { host } from '../host/host';
import { type BeginChange, changeDirectly } from '../ui/change';
import { type BakeSources, codeOf } from './baker';
import { useExportRun } from './export-run';
import { failuresOf } from './failures';

const fieldsOf =
  <Fields extends object>(fields: Ref<Fields>) =>
  <Key extends keyof Fields>(key: Key): BeginChange<Fields[Key]> =>
    changeDirectly(
      () => fields.value[key],
      (value) => (fields.value = withField(fields.value, key, value)),
    );

/** The Export flipbook dialog, which exports the open effect as a pack of one. */
export const useExportStore = defineStore('export', () => {
  const document = useDocumentStore();
  const files = useFilesStore();
  const { run, result, failure, ...running } = useExportRun();

  const shown = ref(false);
  const output = shallowRef<Pick<Pack, 'targets' | 'pageSize' | 'zip'>>({});
  const settings = shallowRef<ClipSettings>({});
  const folder = ref<string>();

  /** Why no export can start. The preview would play on regardless, but the files would be wrong. */
  const obstacle = computed(() => {
    if (document.stale) return 'The effect has errors. Fix them, then export.';
    if (files.imagesPending) return 'An image is still loading.';
    const missing = files.imageProblems.find(spoilsPicture);
    if (missing) return `The ${describePlace(missing)} is not complete. ${missing.message}`;
    return output.value.targets?.length === 0 ? 'Choose at least one kind of file to write.' : undefined;
  });
  const refusal = computed(() => result.value && failuresOf(result.value.report)[0]?.message);

  const exported = computed(() => {
    const done = result.value;
    const clip = done?.report.clips.find(({ name }) => name === done.report.results[0]?.name);
    const hasFiles = clip ?? done?.report.effects[0];
    return done && hasFiles && !refusal.value ? { result: done, clip } : undefined;
  });

  function show(): void {
    running.forget();
    shown.value = true;
  }

  function close(): void {
    running.cancel();
    shown.value = false;
  }

  async function askForFolder(): Promise<void> {
    try {
      folder.value = (await host.pickExportFolder()) ?? folder.value;
    } catch (error) {
      failure.value = messageOf(error);
    }
  }

  /** The host answers some time after its dialog has closed, and by then Export may have been pressed. */
  let picking: Promise<void> | undefined;
  const pickFolder = (): Promise<void> => (picking = askForFolder());

  /** The effect as it is in the window, saved or not. */
  async function gather(): Promise<BakeSources> {
    const { effect, program } = document;
    const { images, imageFailures } = files;
    return {
      code: codeOf(program),
      effects: {
        read: async () => effect,
        async loadImage(_, source) {
          const image = images.get(imageKey(source));
          if (image) return image;
          throw new InputError(imageFailures.get(imageKey(source)) ?? 'it is still loading');
        },
      },
    };
  }

  async function start(): Promise<void> {
    running.forget();
    await picking;
    if (folder.value === undefined) await pickFolder();
    if (folder.value === undefined || obstacle.value) return;
    const name = files.effectName;
    const pack = {
      ...newPack(),
      ...output.value,
      effects: [{ ...settings.value, file: files.fileName, name }],
    };
    await run({ name, kind: 'effect', pack, keepsOtherTargets: true }, folder.value, gather);
  }

  return {
    ...running,
    shown,
    output,
    settings,
    folder,
    obstacle,
    exported,
    problem: computed(() => obstacle.value ?? failure.value ?? refusal.value),
    beginOutput: fieldsOf(output),
    beginSetting: fieldsOf(settings),
    show,
    close,
    pickFolder,
    start,
  };
});
