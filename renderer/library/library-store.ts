import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { addTexture, putTexture, relinkTexture, removeTexture } from '#shared/document/edits/library';
import { textureAt } from '#shared/document/texture-file';
import { isImageName } from '#shared/image';
import type { BuiltInTexture } from '#shared/library-api';
import { own } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { type DroppedItem, readDroppedFiles } from '../files/dropped-files';
import { type TexturePick, useFilesStore } from '../files/files-store';
import { host } from '../host/host';
import { useNotices } from '../ui/notices';
import { libraryEntries } from './library-entries';

/** The open effect's textures, and the ways to get more. */
export const useLibraryStore = defineStore('library', () => {
  const document = useDocumentStore();
  const selection = useSelectionStore();
  const files = useFilesStore();
  const notices = useNotices();

  const builtIns = shallowRef<readonly BuiltInTexture[]>([]);
  /** The built-in texture that was added last. Trying the next one takes it off the list again. */
  let triedFile: string | undefined;

  async function add(kind: TexturePick): Promise<void> {
    const file = await files.pickTexture(kind);
    if (file !== undefined) document.apply('Add texture', addTexture(textureAt(file)));
  }

  async function addDropped(items: readonly DroppedItem[]): Promise<void> {
    const kept = await files.withEffect('Could not use the dropped files.', async (id) =>
      host.keepDroppedFiles(id, await readDroppedFiles(items)),
    );
    if (!kept) return;
    const { paths, problems } = kept;
    if (problems.length > 0) notices.error(`Left out: ${problems.join('; ')}`);
    document.apply(paths.length === 1 ? 'Add texture' : 'Add textures', (draft) => {
      for (const path of paths) addTexture(textureAt(path))(draft);
    });
  }

  async function loadBuiltIns(): Promise<void> {
    builtIns.value =
      (await files.withEffect('Could not list the textures.', () => host.listBuiltInTextures())) ?? [];
  }

  async function useBuiltIn({ name, columns, rows }: BuiltInTexture): Promise<void> {
    const file = await files.withEffect('Could not use this texture.', (id) =>
      host.admitBuiltInTexture(id, name),
    );
    if (file === undefined) return;
    const { systemId, system } = selection;
    const previous = system?.sprite?.texture;
    const wasTried =
      triedFile !== undefined && own(document.effect.textures, previous ?? '')?.file === triedFile;
    const isListed = entries.value.some(({ path }) => path === file);
    document.apply('Change texture', (draft) => {
      addTexture(isListed ? { file } : { file, columns, rows }, systemId)(draft);
      if (previous !== undefined && wasTried) removeTexture(previous)(draft);
    });
    if (!isListed) triedFile = file;
  }

  function use(name: string): void {
    if (selection.systemId !== undefined)
      document.apply('Change texture', putTexture(selection.systemId, name));
  }

  async function relink(name: string, kind = kindOf(name)): Promise<void> {
    const file = await files.pickTexture(kind);
    if (file !== undefined) document.apply('Relink texture', relinkTexture(name, file));
  }

  /** Goes by its path alone, since it may be missing. */
  function kindOf(name: string): TexturePick {
    const file = own(document.effect.textures, name)?.file;
    return file === undefined || isImageName(file) ? 'file' : 'folder';
  }

  const entries = computed(() => libraryEntries(document.effect, files.images, files.imageFailures));

  return {
    entries,
    builtIns,
    add,
    addDropped,
    loadBuiltIns,
    useBuiltIn,
    use,
    relink,
    remove: (name: string): void => document.apply('Remove texture', removeTexture(name)),
  };
});
