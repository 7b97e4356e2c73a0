import { own } from '../../lookup';
import { GENERATOR_KINDS } from './generator-kinds';
import { type Kind, kind, type Kinds } from './kind';
import type { Knobs } from './knobs';
import { MATH_KINDS } from './math-kinds';
import { OUTPUT_KINDS } from './output-kinds';
import { PLACE_KINDS } from './place-kinds';
import type { SourceNode } from './project';

const KINDS: Kinds = { ...GENERATOR_KINDS, ...MATH_KINDS, ...PLACE_KINDS, ...OUTPUT_KINDS };

/** A knob needs no node here: it goes straight into each input that it was wired to. */
function knobKind({ structural }: SourceNode, knobs: Knobs): Kind | undefined {
  const named = knobs.get(own(structural, 'param') ?? '');
  if (!named) return undefined;
  return kind({ gives: named.knob.type }, {}, (_, site) => {
    site.option('param');
    return { knob: named.name };
  });
}

/** Undefined for a kind that Pylinka does not have, and for a reference to a knob that the file lacks. */
export const kindOf = (node: SourceNode, knobs: Knobs): Kind | undefined =>
  node.kind === 'param.ref' ? knobKind(node, knobs) : own(KINDS, node.kind);
