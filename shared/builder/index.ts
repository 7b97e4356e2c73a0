import { useWebGlExtensions } from '../runtime/web/webgl-extensions';
import { BROWSER_READER } from './browser-reader';
import { type Builder, buildersReadingWith, type CreateBuilder } from './builder';

export * from './common';

export const createBuilder: CreateBuilder = (...options) => {
  // What it builds may use anything that a painter can draw.
  useWebGlExtensions();
  return buildersReadingWith(BROWSER_READER)(...options);
};

const builder: Builder = createBuilder();
export const node: Builder['node'] = builder.node;
export const effect: Builder['effect'] = builder.effect;
export const compile: Builder['compile'] = builder.compile;
