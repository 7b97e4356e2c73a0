import { statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { ATLAS_EXTENSIONS } from '#shared/atlas/formats/extensions';
import { kindOfFile } from '#shared/document/formats';
import type { OpenedDocument } from '#shared/document/opened-file';
import { IMAGE_EXTENSIONS } from '#shared/image';
import type { Converted } from '#shared/importers/convert';
import type {
  ImportedEffect,
  ImportFailure,
  ImportHostApi,
  ImportOutcome,
  ImportResult,
} from '#shared/importers/host-api';
import { InputError } from '#shared/input-error';
import { PACK_EXTENSION } from '#shared/pack/pack';
import { keepDropped, texturesAmong, topPathsOf } from './dropped-files';
import { namingFile } from './files';
import { type GivenImage, ImageFinder, readGivenImages } from './import/image-finder';
import {
  filesInTheWay,
  type FolderImport,
  type ImportPlan,
  planPack,
  readFolder,
  TextureShelf,
  writePlan,
} from './import/import-plan';
import { convertAt, convertIfEffect, type Draft, draftOf, failureOf } from './import/read-foreign';
import { listSourceTree } from './import/source-tree';
import type { OpenDocuments } from './open-documents';
import { portableRelative } from './paths';
import type { Picking } from './picking';

/** What the dialog lists. Any other file can be typed or dropped. */
const PICKED_EXTENSIONS = [...new Set(['.json', '.plist', '.pex', ...ATLAS_EXTENSIONS, ...IMAGE_EXTENSIONS])];

const reportOf = ({ source, format, remarks }: Draft): ImportedEffect => ({ source, format, remarks });

async function imagesAmong(paths: readonly string[]): Promise<GivenImage[]> {
  const { paths: textures } = await texturesAmong(paths);
  return (await Promise.all(textures.map(readGivenImages))).flat();
}

export function serveImports(
  documents: OpenDocuments,
  picking: Picking,
  openFile: (path: string) => Promise<OpenedDocument>,
): ImportHostApi {
  let awaitingLeave: (() => Promise<ImportResult>) | undefined;

  /** Its textures wait in its locker, from where saving copies them. */
  async function openUnsaved(draft: Draft): Promise<OpenedDocument> {
    const locker = documents.recovery.newLocker();
    const baseFolder = await locker.newFolder();
    const text = await new TextureShelf(baseFolder).textOf(draft);
    const title = parse(draft.source).name;
    return {
      ...documents.add({ kind: 'effect', text, title, links: { baseFolder } }, locker),
      isUnsaved: true,
    };
  }

  /** Those of `paths` that are no effects serve the others as textures. */
  async function importFiles(paths: readonly string[]): Promise<ImportResult | undefined> {
    const found = new Map<string, Converted>();
    const failures: ImportFailure[] = [];
    for (const path of paths) {
      try {
        const converted = await convertIfEffect(path);
        if (converted) found.set(path, converted);
      } catch (error) {
        failures.push(failureOf(error, path, basename(path)));
      }
    }
    if (found.size + failures.length === 0) return undefined;
    const given = await imagesAmong(paths.filter((path) => !found.has(path)));
    const drafts: Draft[] = [];
    for (const [path, converted] of found) {
      try {
        const finder = new ImageFinder(() => listSourceTree(dirname(path)), given, found.size === 1);
        drafts.push(await draftOf(converted, basename(path), finder));
      } catch (error) {
        failures.push(failureOf(error, path, basename(path)));
      }
    }
    return { documents: await Promise.all(drafts.map(openUnsaved)), effects: drafts.map(reportOf), failures };
  }

  async function writeAndOpen(plan: ImportPlan, path: string, read: FolderImport): Promise<ImportResult> {
    await writePlan(plan);
    return { documents: [await openFile(path)], effects: read.drafts.map(reportOf), failures: read.failures };
  }

  async function importFolder(read: FolderImport): Promise<ImportOutcome> {
    if (read.drafts.length === 0) return { documents: [], effects: [], failures: read.failures };
    const folder = await picking.pick({ kind: 'folder', title: `Where to write the pack ${read.name}` });
    if (folder === undefined) return 'cancelled';
    const path = join(folder, read.name + PACK_EXTENSION);
    const plan = await planPack(read, path);
    const inTheWay = filesInTheWay(plan).map((each) => portableRelative(folder, each));
    if (inTheWay.length === 0) return writeAndOpen(plan, path, read);
    awaitingLeave = () => writeAndOpen(plan, path, read);
    return { folder, inTheWay };
  }

  /** A folder that holds the studio's own documents is meant for a pack as it is, and one of images as frames. */
  async function importDrop(paths: readonly string[]): Promise<ImportOutcome | undefined> {
    const ofFiles = await importFiles(paths);
    if (ofFiles) return ofFiles;
    const folders: FolderImport[] = [];
    for (const path of paths) {
      if (!(await namingFile(path, async () => statSync(path).isDirectory()))) continue;
      const tree = await listSourceTree(path);
      if (!tree.isWhole || tree.paths.some(kindOfFile)) continue;
      const read = await readFolder(path, []);
      if (read.drafts.length > 0) folders.push(read);
    }
    if (folders.length > 1) throw new InputError('Each folder becomes a pack, so drop one at a time.');
    return folders[0] && importFolder(folders[0]);
  }

  async function pickFolder(): Promise<ImportOutcome> {
    const folder = await picking.pick({ kind: 'folder', title: 'Import a folder of effects' });
    if (folder === undefined) return 'cancelled';
    const read = await readFolder(folder, []);
    if (read.drafts.length + read.failures.length > 0) return importFolder(read);
    throw new InputError(`${folder}: there is no effect to import in this folder`);
  }

  async function pickFiles(): Promise<ImportOutcome> {
    const title = 'Import effects, with any images that they need';
    const paths = await picking.pickAll({
      kind: 'open',
      title,
      extensions: PICKED_EXTENSIONS,
      multiple: true,
    });
    const [first] = paths;
    if (first === undefined) return 'cancelled';
    // Where none is an effect, converting the first says what it is instead.
    return (await importFiles(paths)) ?? convertAt(first).then(() => 'cancelled');
  }

  return {
    pickImport: (pick) => (pick === 'folder' ? pickFolder() : pickFiles()),
    importDropped: async (paths) => importDrop(paths.map(picking.dropped)),

    async importDroppedCopies(files) {
      const locker = documents.recovery.newLocker();
      try {
        return await importDrop(topPathsOf(await keepDropped(locker, files), files));
      } finally {
        await locker.remove();
      }
    },

    async settleImport(mayReplace) {
      const write = awaitingLeave;
      awaitingLeave = undefined;
      return mayReplace && write ? write() : 'cancelled';
    },
  };
}
