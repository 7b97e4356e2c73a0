import fc from 'fast-check';
import { hasErrors } from '#shared/compiler/compile';
import { outputTypes, wireProblem } from '#shared/compiler/wiring';
import { literalComponents, literalFrom } from '#shared/document/values';
import { CATALOG, definitionOf } from '#shared/nodes/catalog';
import { effectOf, flow, from, node, randomLife, spray, system } from './effects';

const DEFINITIONS = [...CATALOG.values()];

/** It has all that a child can ask for: deaths, collisions and an attribute. */
const PARENT = system(
  {
    ...randomLife(0.05, 0.3),
    ...spray(200),
    floor: node('output.collidePlane', { point: [0, 5] }),
    note: node('output.initAttribute', { value: from('lifetime.out') }),
  },
  { id: 'parent', emitter: flow(100) },
);

/** A stream of choices from a seed. */
export function chooser(seed) {
  const stream = fc.sample(fc.noBias(fc.integer({ min: 0, max: 2 ** 20 - 1 })), { seed, numRuns: 4000 });
  const unit = () => stream.pop() / 2 ** 20;
  return { unit, chance: (share) => unit() < share, pick: (list) => list[Math.floor(unit() * list.length)] };
}

/** Near the default's size, and within the port's range. */
function literalFor(spec, { unit, pick }) {
  const type = pick(spec.types);
  if (type === 'bool') return unit() < 0.1;
  const reach =
    Math.max(...literalComponents(spec.default).map(Math.abs)) || (spec.unit?.includes('px') ? 50 : 1);
  const part = () => {
    const size = reach * (0.4 + unit());
    const signed = type === 'color' || spec.min >= 0 || unit() < 0.7 ? size : -size;
    return Math.min(
      Math.max(spec.whole ? Math.round(signed) : signed, spec.min ?? -Infinity),
      spec.max ?? Infinity,
    );
  };
  return literalFrom(type, Array.from({ length: { f32: 1, vec2: 2 }[type] ?? 4 }, part));
}

function randomNode({ kind, options: specs, chosen }, choose) {
  const entries = (specs, make) =>
    Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, make(spec)]));
  const options = { ...entries(specs, (spec) => choose.pick(spec.choices)), ...chosen };
  const { inputs } = definitionOf({ kind, options });
  return { kind, in: entries(inputs, (spec) => literalFor(spec, choose)), options };
}

const isSound = (effect) => !hasErrors(effect);

/** A well-typed wire can still break the effect, by bringing in a node that needs a parent or an attribute. */
function tryWiring(effect, from, to) {
  if (wireProblem(effect, 'main', from, to)) return false;
  const inputs = effect.systems[0].nodes[to.node].in;
  const literal = inputs[to.port];
  inputs[to.port] = { from: `${from.node}.${from.port}` };
  if (isSound(effect)) return true;
  inputs[to.port] = literal;
  return false;
}

/**
 * A well-typed effect in which a node of `kind` leads to an output, among others from the whole catalog.
 * The graph is that of the first system, and is built without naming any node. `chosen` are that node's options,
 * and most of the others are of the kinds in `favoured`.
 */
export function randomEffect(kind, seed, { chosen = {}, favoured = [] } = {}, triesLeft = 100) {
  const choose = chooser(seed);
  const nodes = {};
  const isChild = choose.chance(0.35);
  const emitter = {
    ...(isChild ? { parent: 'parent' } : flow(700, { path: choose.pick(['none', 'eight']) })),
    space: choose.pick(['world', 'local']),
  };
  const effect = effectOf([{ id: 'main', capacity: 150, emitter, nodes }, ...(isChild ? [PARENT] : [])]);
  const add = (definition) => {
    const id = `n${Object.keys(nodes).length}`;
    nodes[id] = randomNode(definition, choose);
    return id;
  };
  const outputs = DEFINITIONS.filter(({ role }) => role === 'output');
  const values = DEFINITIONS.filter(({ role }) => role === 'value');
  for (const definition of outputs.filter(({ count }) => count === 'exactly one')) add(definition);
  const unused = (definition) =>
    definition.count === 'any' || !Object.values(nodes).some((n) => n.kind === definition.kind);

  /** Adds a node if it can stand in the effect, and can feed one of the inputs that nothing feeds yet. */
  const tryAdding = (definition) => {
    const open = Object.entries(nodes).flatMap(([node, { in: inputs }]) =>
      Object.keys(inputs).flatMap((port) => (inputs[port].from ? [] : [{ node, port }])),
    );
    const id = add(definition);
    if (definition.role === 'output' && isSound(effect)) return true;
    for (let attempt = 0; definition.role === 'value' && attempt < 12 && isSound(effect); attempt++) {
      const [from, to] = [
        { node: id, port: choose.pick(Object.keys(definitionOf(nodes[id]).outputs)) },
        choose.pick(open),
      ];
      if (tryWiring(effect, from, to)) return true;
    }
    delete nodes[id];
    return false;
  };

  const wanted = { ...CATALOG.get(kind), chosen };
  let isIn = !unused(wanted) && wanted.role === 'output';
  for (let round = 0; round < 24 && (round < 12 || !isIn); round++) {
    const all = round < 5 || (round > 12 && choose.chance(0.5)) ? outputs : values;
    const few = all.filter((each) => favoured.includes(each.kind));
    const picked = choose.pick(few.length > 0 && choose.chance(0.75) ? few : all);
    const definition = picked.kind === kind ? wanted : picked;
    if (definition.role === 'value' || unused(definition)) tryAdding(definition);
    isIn ||= Object.values(nodes).some((node) => node.kind === kind) || (round >= 4 && tryAdding(wanted));
  }
  // The few ports that could take it may be taken, which more rounds would not mend.
  if (!isIn && triesLeft > 0) return randomEffect(kind, seed + 7919, { chosen, favoured }, triesLeft - 1);
  shareOutputs(effect, choose);
  return effect;
}

/** Wires some values to a second place, so that graphs are not all trees. */
function shareOutputs(effect, choose) {
  const { nodes } = effect.systems[0];
  const sources = [...outputTypes(effect, 'main').keys()];
  for (const [node, { in: inputs }] of Object.entries(nodes)) {
    for (const port of Object.keys(inputs)) {
      if (inputs[port].from || sources.length === 0 || !choose.chance(0.15)) continue;
      const source = choose.pick(sources);
      const from = { node: source.split('.')[0], port: source.split('.')[1] };
      tryWiring(effect, from, { node, port });
    }
  }
}
