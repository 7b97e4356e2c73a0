import fc from 'fast-check';
import { expect, vi } from 'vitest';
import { InputError } from '#shared/input-error';

// For a longer hunt, set MUTATION_SEED, and MUTATION_ROUNDS to multiply the runs.
const seed = Number(process.env.MUTATION_SEED ?? 1);
const rounds = Number(process.env.MUTATION_ROUNDS ?? 1);
if (rounds > 1) vi.setConfig({ testTimeout: 0 });

/** A line, a number in a list, a quoted name, a path of fields, or else the whole file. */
const NAMES_A_PLACE =
  /(line|number) \d|"[^]*"|^[\w.[\]]+: expected|^(the file|this|it|the atlas|the \w+ image|the image|(each side of )?its) /;

/** `read` must give a result or refuse the input, and do each for some. */
export async function withstands(mutants, runs, read) {
  const outcomes = new Set();
  const holds = async (bytes) => {
    try {
      await read(bytes);
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(NAMES_A_PLACE);
      expect(error.message).not.toMatch(/\[object |Internal error/);
      outcomes.add('refused');
    }
  };
  const printable = mutants.map((bytes) =>
    Object.assign(bytes, { [fc.toStringMethod]: () => bytes.toString('latin1') }),
  );
  await fc.assert(fc.asyncProperty(printable, holds), { seed, numRuns: runs * rounds, endOnFailure: true });
  expect(outcomes).toEqual(new Set(['read', 'refused']));
}
