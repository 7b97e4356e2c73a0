import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('#package.json'));

export const ASSETS_FOLDER = join(PACKAGE_FOLDER, 'assets');

/** A path in `dist`. The other bundles lie beside the one that this code is in. */
export const builtPath = (path: string): string => join(fileURLToPath(import.meta.url), '../..', path);

/** Whether `path` is `folder` or lies below it, going by their text alone. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

const rootOf = (path: string): string => parse(resolve(path)).root.toLowerCase();

/** As effect files have it: with forward slashes. Absolute when `path` is on another drive or share. */
export function portableRelative(folder: string, path: string): string {
  // Between two shares of one server `relative` goes up, but no path leads out of a share.
  const way = rootOf(folder) === rootOf(path) ? relative(folder, path) : resolve(path);
  return way.split(sep).join('/');
}

export function nearestExisting(folder: string): string {
  const parent = dirname(folder);
  return existsSync(folder) || parent === folder ? folder : nearestExisting(parent);
}

export function hasExtension(path: string, extension: string): boolean {
  return extname(path).toLowerCase() === extension;
}

/** 2 before 10. The language is fixed, so that the order is the same on every machine. */
export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;
