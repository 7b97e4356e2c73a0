import { runInThisContext } from 'node:vm';
import { LIMITS } from '#shared/document/limits';
import type { CodeLoader, SystemCode } from '#shared/engine/cpu/system-code';
import { recentlyUsed } from '#shared/engine/recently-used';

/** Room for the largest effect. A pack has hundreds of them, so old code has to go. */
const MOST_KEPT = LIMITS.systems;
const loaded = new Map<string, SystemCode>();

/** An export plays its effect several times, and the same functions then stay optimised. */
export const loadInThisThread: CodeLoader = (js) =>
  recentlyUsed(loaded, MOST_KEPT, js, () => runInThisContext(`'use strict'; (${js})`) as SystemCode);
