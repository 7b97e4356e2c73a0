import {
  ATLAS_EXTENSION,
  type AtlasProject,
  newAtlasProject,
  readAtlasProject,
} from '../atlas/project/project';
import { EFFECT_EXTENSION } from '../host-api';
import { newPack, type Pack, PACK_EXTENSION, readPack } from '../pack/pack';
import { newEffect } from './new-effect';
import { DOCUMENT_KINDS, type DocumentKind } from './opened-file';
import { readEffect } from './read';
import type { Effect } from './schema';
import { textureFile, withTextureFile } from './texture-file';

/** What opening and saving need to know of a kind of document. */
export interface FileFormat<Document extends object = object> {
  readonly extension: string;
  create(): Document;
  read(text: string): Document;
  /** The other files that it names. */
  links(document: Document): string[];
  relinked(document: Document, rename: (file: string) => string): Document;
}

const effect: FileFormat<Effect> = {
  extension: EFFECT_EXTENSION,
  create: newEffect,
  read: readEffect,
  links: ({ textures = {} }) => Object.values(textures).map(textureFile),
  relinked(document, rename) {
    if (!document.textures) return document;
    const textures = Object.entries(document.textures).map(([name, texture]) => [
      name,
      withTextureFile(texture, rename(textureFile(texture))),
    ]);
    return { ...document, textures: Object.fromEntries(textures) };
  },
};

const atlas: FileFormat<AtlasProject> = {
  extension: ATLAS_EXTENSION,
  create: newAtlasProject,
  read: readAtlasProject,
  links: ({ frames }) => frames.map(({ file }) => file),
  relinked: (project, rename) => ({
    ...project,
    frames: project.frames.map((frame) => ({ ...frame, file: rename(frame.file) })),
  }),
};

const pack: FileFormat<Pack> = {
  extension: PACK_EXTENSION,
  create: newPack,
  read: readPack,
  links: ({ effects }) => effects.map(({ file }) => file),
  relinked: (document, rename) => ({
    ...document,
    effects: document.effects.map((entry) => ({ ...entry, file: rename(entry.file) })),
  }),
};

export const FILE_FORMATS: Record<DocumentKind, FileFormat> = { effect, atlas, pack };

export const kindOfFile = (name: string): DocumentKind | undefined =>
  DOCUMENT_KINDS.find((kind) => name.toLowerCase().endsWith(FILE_FORMATS[kind].extension));
