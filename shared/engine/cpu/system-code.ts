import type { Group } from '../../compiler/layout';
import type { SystemProgram } from '../../compiler/program';
import type { Eventually } from '../compiled-cache';
import type { Words } from '../words';

type Buffers = Readonly<Record<Group, Words>>;

/** What a system's generated JavaScript evaluates to. `used` counts slots, living or not. */
export interface SystemCode {
  /** Appends a particle for each birth admitted, and returns how many that is. */
  spawn(
    pool: Buffers,
    values: Words,
    table: Float32Array,
    step: number,
    used: number,
    births: Words,
    admitted: number,
  ): number;
  /** In a child system, given the parent's pool: writes the births that there is room for, and returns how many are owed. */
  event?(
    pool: Buffers,
    values: Words,
    table: Float32Array,
    step: number,
    used: number,
    births: Words,
    room: number,
  ): number;
  /** Returns how many died. */
  update(pool: Buffers, values: Words, table: Float32Array, step: number, used: number): number;
  /** Takes the particles that `spawn` appended through the rest of the step, with the values of `update`. Returns how many died. */
  catchUp(
    pool: Buffers,
    values: Words,
    table: Float32Array,
    step: number,
    used: number,
    admitted: number,
  ): number;
  /** Writes a sprite for each living particle, and returns how many words that took. */
  look(
    pool: Buffers,
    values: Words,
    table: Float32Array,
    step: number,
    used: number,
    sprites: Float32Array,
  ): number;
  /** The same for the rungs of each one's ribbon, if it has one. */
  ribbon?(
    pool: Buffers,
    values: Words,
    table: Float32Array,
    step: number,
    used: number,
    words: Float32Array,
    rungs: number,
  ): number;
}

/** Turns `SystemProgram.js` into functions. How is the platform's business: a page may forbid `eval`. */
export type CodeLoader = (js: string, system: SystemProgram) => Eventually<SystemCode>;
