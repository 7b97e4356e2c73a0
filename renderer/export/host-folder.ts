import type { ExportFolder } from '#shared/pack/export-folder';
import { host } from '../host/host';

/** `folder` must come from `pickExportFolder`. */
export const hostFolder = (folder: string): ExportFolder => ({
  write: (...args) => host.writeExportFile(folder, ...args),
  move: (...args) => host.moveExportFile(folder, ...args),
  read: (path, part) => (part ? host.readExportFile(folder, path, part) : host.readExportFile(folder, path)),
  digests: (paths) => host.digestExportFiles(folder, paths),
  list: (path) => host.listExportFolder(folder, path),
  remove: (path) => host.removeExportFile(folder, path),
});
