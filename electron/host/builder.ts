// `sparkloom/builder` in Node, where it reads images as the command line does.

import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Builder, buildersReadingWith, type CreateBuilder } from '#shared/builder/builder';
import { decodeImage } from './decode-image';
import { loadFrameSet } from './frame-sets';
import { drawText } from './textures';

export * from '#shared/builder/common';

export const createBuilder: CreateBuilder = buildersReadingWith({
  home: () => pathToFileURL(`${process.cwd()}/`).href,
  decode: (bytes, name) => decodeImage(Buffer.from(bytes.buffer), name),
  drawText,
  readFromDisk: (url) => loadFrameSet(fileURLToPath(url)),
});

const builder: Builder = createBuilder();
export const node: Builder['node'] = builder.node;
export const effect: Builder['effect'] = builder.effect;
export const compile: Builder['compile'] = builder.compile;
