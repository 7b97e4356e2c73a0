import { writeAtlas } from '#shared/atlas/formats/index';
import { packAtlas } from '#shared/atlas/pack';
import { InputError } from '#shared/input-error';
import { connectToOwner } from '../workers/connect';

/** A refusal is data, because a call that throws is logged as a fault. */
export type Outcome<Result> = { result: Result } | { refusal: string };

function withOutcome<Args extends unknown[], Result>(
  action: (...args: Args) => Result,
): (...args: Args) => Outcome<Result> {
  return (...args) => {
    try {
      return { result: action(...args) };
    } catch (error) {
      if (error instanceof InputError) return { refusal: error.message };
      throw error;
    }
  };
}

const packer = { packAtlas: withOutcome(packAtlas), writeAtlas: withOutcome(writeAtlas) };
export type Packer = typeof packer;

connectToOwner(packer);
