import { runInThisContext } from 'node:vm';
import type { CodeLoader, SystemCode } from '#shared/engine/cpu/system-code';

const loaded = new Map<string, SystemCode>();

/** An export plays its effect several times, and the same functions then stay optimised. */
export const loadInThisThread: CodeLoader = (js) => {
  const code = loaded.get(js) ?? (runInThisContext(`'use strict'; (${js})`) as SystemCode);
  loaded.set(js, code);
  return code;
};
