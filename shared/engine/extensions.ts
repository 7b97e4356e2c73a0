import type { ENGINE_EXTENSIONS } from './all-extensions';

export type Extensions = typeof ENGINE_EXTENSIONS;

/**
 * The code that only some effects need. The engine calls it through here and never imports it, so a game
 * downloads just what its pack names. Whatever plays effects from their source calls `useAllExtensions`.
 */
export const extensions = {} as Extensions;

/** They hold no state, so one table serves every effect and back end. */
export function useExtensions(...parts: readonly object[]): void {
  Object.assign(extensions, ...parts);
}
