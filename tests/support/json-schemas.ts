import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { ROOT } from '../../build/paths.js';

export const schemaPath = (name) => join(ROOT, 'schemas', `${name}.schema.json`);

export const readLoosely = (path) => parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
