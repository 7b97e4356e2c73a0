import type { Group } from '../../compiler/layout';
import type { Eventually } from '../compiled-cache';
import type { Words } from '../words';

type Buffers = Readonly<Record<Group, Words>>;

/** What a system's generated JavaScript evaluates to. `used` counts slots, living or not. */
export interface SystemCode {
  /** Appends `births` particles, and returns how many of them are dead already. */
  spawn(
    pool: Buffers,
    values: Words,
    table: Float32Array,
    step: number,
    used: number,
    births: number,
  ): number;
  /** Returns how many died. */
  update(pool: Buffers, values: Words, table: Float32Array, step: number, used: number): number;
  /** Writes a sprite for each living particle, and returns how many words that took. */
  look(
    pool: Buffers,
    values: Words,
    table: Float32Array,
    step: number,
    used: number,
    sprites: Float32Array,
  ): number;
}

/** Turns `SystemProgram.js` into functions. How is the platform's business: a page may forbid `eval`. */
export type CodeLoader = (js: string) => Eventually<SystemCode>;
