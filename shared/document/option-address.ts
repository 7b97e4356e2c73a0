import { own } from '../lookup';
import { CATALOG } from '../nodes/catalog';
import { type Gradient, isGradient } from '../ramps/gradient';
import { findNode } from './address';
import { copyOf } from './edits/fields';
import { allNodes } from './graphs';
import { boundKnob, type Effect } from './schema';

/** Where one of a node's options lives in an effect. */
export interface OptionAddress {
  readonly system: string;
  readonly node: string;
  readonly option: string;
}

export function optionAt(effect: Effect, { system, node, option }: OptionAddress): unknown {
  return own(findNode(effect, system, node)?.options, option);
}

/** A copy of the gradient in force: what is written there, or its knob's, or the default. */
export function gradientInForce(effect: Effect, address: OptionAddress): Gradient | undefined {
  const given = optionAt(effect, address);
  const knob = boundKnob(given);
  const kind = findNode(effect, address.system, address.node)?.kind;
  const fallback = own(CATALOG.get(kind ?? '')?.options, address.option)?.default;
  const gradient = [knob === undefined ? given : own(effect.knobs, knob)?.value, fallback].find(isGradient);
  return gradient && copyOf(gradient);
}

/** Every option that is bound to the knob `name`. */
export function optionsUsing(effect: Effect, name: string): OptionAddress[] {
  return allNodes(effect).flatMap(({ system, id: node, node: { options = {} } }) =>
    Object.keys(options)
      .filter((option) => boundKnob(options[option]) === name)
      .map((option) => ({ system, node, option })),
  );
}
