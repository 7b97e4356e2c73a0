import { BROWSER_READER } from './browser-reader';
import { type Builder, buildersReadingWith, type CreateBuilder } from './builder';

export * from './common';

export const createBuilder: CreateBuilder = buildersReadingWith(BROWSER_READER);

const builder: Builder = createBuilder();
export const node: Builder['node'] = builder.node;
export const effect: Builder['effect'] = builder.effect;
export const compile: Builder['compile'] = builder.compile;
