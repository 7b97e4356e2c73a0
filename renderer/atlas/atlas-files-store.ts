import { dequal } from 'dequal/lite';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { OpenedAtlas } from '#shared/atlas/project/host-api';
import { ATLAS_EXTENSION, newAtlasProject, readAtlasProject } from '#shared/atlas/project/project';
import { writeDocument } from '#shared/document/write';
import { InputError } from '#shared/input-error';
import { attempt } from '../files/attempt';
import { downloadText } from '../files/download';
import { useFileDialogStore } from '../files/file-dialog-store';
import { host, isHostConnected } from '../host/host';
import { useNotices } from '../ui/notices';
import { useAtlasStore } from './atlas-store';

/** Which file the open atlas belongs to, and whether it is saved. */
export const useAtlasFilesStore = defineStore('atlas-files', () => {
  const atlas = useAtlasStore();
  const dialogs = useFileDialogStore();
  const opened = shallowRef<OpenedAtlas>();
  const savedProject = shallowRef(atlas.project);

  const dirty = computed(() => !dequal(atlas.project, savedProject.value));
  const baseName = computed(() => opened.value?.file?.name.replace(/\.[^.]*$/, '') || 'Untitled');
  const fileName = computed(() => opened.value?.file?.name ?? 'Untitled atlas');

  async function mayDropWork(): Promise<boolean> {
    if (!dirty.value) return true;
    const choice = await dialogs.askAboutUnsavedWork(fileName.value);
    return choice === 'discard' || (choice === 'save' && (await saveWith(host.saveAtlas)));
  }

  async function replaceWith(choose: () => Promise<OpenedAtlas | undefined>): Promise<void> {
    if (!(await mayDropWork())) return;
    await attempt('Could not open.', async () => {
      const next = await choose();
      if (!next) return;
      atlas.load(next.text === undefined ? newAtlasProject() : readAtlasProject(next.text));
      opened.value = next;
      savedProject.value = atlas.project;
    });
  }

  async function saveWith(write: typeof host.saveAtlas): Promise<boolean> {
    const source = opened.value;
    if (!source) return false;
    const { project } = atlas;
    const file = await attempt('Not saved.', async () => {
      // Always from the text as opened, so that undoing a deletion brings its comments back too.
      const text = writeDocument(project, source.text);
      if (isHostConnected.value) return write(source.id, text);
      downloadText(baseName.value + ATLAS_EXTENSION, text);
      throw new InputError('The command that serves this page has stopped. A copy is in your downloads.');
    });
    if (!file) return false;
    if (opened.value?.id === source.id) {
      opened.value = { ...source, file };
      savedProject.value = project;
    }
    useNotices().info(`Saved ${file.name}`);
    return true;
  }

  return {
    id: computed(() => opened.value?.id),
    dirty,
    baseName,
    fileName,
    newAtlas: (): Promise<void> => replaceWith(host.createAtlas),
    open: (): Promise<void> => replaceWith(host.pickAtlas),
    save: (): Promise<boolean> => saveWith(host.saveAtlas),
    saveAs: (): Promise<boolean> => saveWith(host.saveAtlasAs),
  };
});
