import { isImageName } from '#shared/image';
import type { ImportOutcome } from '#shared/importers/host-api';
import { type DroppedItem, listDropped, readDropped } from '../files/dropped-files';
import { host } from '../host/host';
import { useImportStore } from './import-store';

async function offerToHost(items: readonly DroppedItem[], files: File[]): Promise<ImportOutcome | undefined> {
  const paths = await window.sparkloomDesktop?.pathsOfDropped(files);
  if (paths && !paths.includes('')) return host.importDropped(paths);
  const found = await listDropped(items, Infinity);
  if (found.every(({ path }) => isImageName(path))) return undefined;
  return host.importDroppedCopies(await readDropped(found));
}

/** Imports the foreign effects in a drop, and tells whether it had any. Only their content can say. */
export async function importDrop(items: readonly DroppedItem[], files: File[]): Promise<boolean> {
  const outcome = await offerToHost(items, files);
  if (outcome) await useImportStore().conclude(outcome);
  return outcome !== undefined;
}
