import { kindOfFile } from '#shared/document/formats';
import type { CarriedFile } from '#shared/library-api';
import { useSourcesStore } from '../atlas/sources-store';
import { useWorkspaceStore } from '../frame/workspace-store';
import { host } from '../host/host';
import { importDrop } from '../import/import-drop';
import { useLibraryStore } from '../library/library-store';
import { addPackEffects } from '../pack/add-effects';
import { useTabsStore } from '../tabs/tabs-store';
import { useNotices } from '../ui/notices';
import { droppedItems, readDroppedFiles } from './dropped-files';
import { someOf } from './some-of';

/** Opens dropped documents, imports other tools' effects, and gives anything else to the one in view. Call it during the event. */
export async function takeDrop(transfer: DataTransfer): Promise<void> {
  const { shown } = useWorkspaceStore();
  const files = [...transfer.files];
  const items = droppedItems(transfer);
  const kinds = files.map(({ name }) => kindOfFile(name));
  // On an atlas a folder is frames, whatever else lies in it.
  const mayImport =
    !kinds.some(Boolean) && (shown !== 'Atlas' || items.every((item) => item instanceof File));
  if (mayImport && (await importDrop(items, files))) return;

  // An atlas that comes with its images is a texture.
  const isTexture =
    shown === 'Effect' && kinds.includes(undefined) && kinds.every((kind) => !kind || kind === 'atlas');
  const joinsPack = shown === 'Pack' && kinds.every((kind) => !kind || kind === 'effect');
  const opens = !isTexture && !joinsPack && kinds.some(Boolean);
  if (shown === 'Effect' && !opens) return useLibraryStore().addDropped(items);
  if (shown === 'Stage' && !opens) return useNotices().info('Only documents can be dropped on the stage.');

  const desktop = window.sparkloomDesktop;
  if (desktop) {
    const paths = await desktop.pathsOfDropped(files);
    if (paths.includes('')) return useNotices().info('Only files that are on a disk can be dropped here.');
    if (joinsPack) return addPackEffects((id) => host.admitDroppedEffects(id, paths));
    if (!opens) return useSourcesStore().addDropped((id) => host.admitDroppedSources(id, paths));
    for (const path of paths.filter(kindOfFile)) await useTabsStore().open(() => host.openDroppedFile(path));
  } else if (joinsPack) {
    useNotices().info('A browser does not tell where a dropped effect lies. Add it with + in Effects.');
  } else if (opens) {
    await openCopies(await readDroppedFiles(items));
  } else {
    await useSourcesStore().addDropped(async (id) =>
      host.keepDroppedSources(id, await readDroppedFiles(items)),
    );
  }
}

async function openCopies(files: readonly CarriedFile[]): Promise<void> {
  const isDocument = ({ path }: CarriedFile): boolean =>
    !path.includes('/') && kindOfFile(path) !== undefined;
  const beside = files.filter((file) => !isDocument(file));
  for (const file of files.filter(isDocument)) {
    await useTabsStore().open(async () => {
      const { missing, ...opened } = await host.openDroppedCopy(file, beside);
      const news = `${file.path} is open as an unsaved copy: a browser does not tell where it lies.`;
      if (missing.length === 0) useNotices().info(news);
      else useNotices().note(`${news} Not found: ${someOf(missing)}. File › Open finds them.`);
      return opened;
    });
  }
}
