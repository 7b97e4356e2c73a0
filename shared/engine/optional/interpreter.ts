import { ValueMachine } from '../../compiler/value-machine';

/** A pack has no need of it: its plans are code. */
export const interpreter = { ValueMachine };
