import { INPUTS_KIND, OUTPUTS_KIND, subgraphKind } from '#shared/document/graphs';
import { LIMITS } from '#shared/document/limits';
import { nodeSchema } from '#shared/document/schema';
import { mapValues } from '#shared/lookup';
import { type Preset, presetsOf } from '#shared/nodes/catalog';
import type { NodeDefinition } from '#shared/nodes/definition';
import { isPointsSpec, type OptionSpec } from '#shared/nodes/options';
import { byName, closed, type JsonSchema, listOf, objectOf, ref, when } from './fields.ts';
import { settingOf } from './values.ts';

function optionForm(spec: OptionSpec): JsonSchema {
  switch (spec.editor) {
    case 'choice':
      return { enum: spec.choices as string[] };
    case 'number':
      return { type: 'number' };
    case 'text':
    case 'code':
    case 'texture':
    case 'lines':
      return { type: 'string' };
    case 'points':
      return {
        ...listOf(ref('vec2')),
        minItems: isPointsSpec(spec) ? spec.fewest : 0,
        maxItems: LIMITS.points,
      };
    case 'list':
      return { type: 'array', minItems: 1, anyOf: [listOf(ref('f32')), listOf(ref('vec2'))] };
    case 'curve':
      return ref('curve');
    case 'gradient':
      return { anyOf: [ref('gradient'), ref('fromKnob')] };
  }
}

const optionOf = (spec: OptionSpec): JsonSchema => ({
  description: spec.help,
  default: spec.default,
  ...optionForm(spec),
});

/** No schema can check a wire's other end, so the help names the outputs. */
function helpOf({ title, help, outputs }: NodeDefinition): string {
  const ports = Object.entries(outputs).map(
    ([name, port]) => `Output "${name}" (${port.types.join(', ')}): ${port.help}`,
  );
  return [`${title}. ${help}`, ...ports].join('\n');
}

const inputsOf = ({ inputs }: NodeDefinition): JsonSchema => ({
  properties: { in: closed(mapValues(inputs, (spec) => settingOf(spec, 'wire'))) },
});

/** Holds while the option has the preset's value, or is left out and has that as its default. */
function isChosen({ chosen = {}, options }: Preset): JsonSchema {
  const names = Object.keys(chosen).filter((name) => chosen[name] !== options[name]?.default);
  const properties = mapValues(chosen, (value) => ({ const: value as string }));
  if (names.length === 0) return { properties: { options: { properties } } };
  return { properties: { options: { properties, required: names } }, required: ['options'] };
}

function rulesOf(node: NodeDefinition): JsonSchema {
  const options = mapValues(node.options, optionOf);
  if (!node.vary) return { properties: { ...inputsOf(node).properties, options: closed(options) } };

  // Those of an expression follow from its source, and may be any.
  const presets = presetsOf(node);
  for (const [name, { editor, help, default: first }] of Object.entries(node.options)) {
    if (editor !== 'choice') continue;
    const anyOf = presets.map((each) => ({
      const: each.chosen?.[name] as string,
      description: helpOf(each),
    }));
    options[name] = { description: help, default: first, anyOf };
  }
  return {
    properties: { options: closed(options) },
    ...(presets.length > 0 && {
      allOf: presets.map((each) => ({ if: isChosen(each), then: inputsOf(each) })),
    }),
  };
}

export function nodeOf(catalog: readonly NodeDefinition[]): JsonSchema {
  const kinds: JsonSchema[] = [
    ...catalog.map((node) => ({ const: node.kind, description: helpOf(node) })),
    { const: INPUTS_KIND, description: 'Inside a subgraph, the node that its input ports come out of.' },
    { const: OUTPUTS_KIND, description: 'Inside a subgraph, the node that its output ports go into.' },
  ];
  const use: JsonSchema = { type: 'string', pattern: `^${subgraphKind('').replace('.', '\\.')}` };
  return {
    ...objectOf(nodeSchema, {
      kind: {
        description: `What it does. "${subgraphKind('NAME')}" is a use of a subgraph.`,
        anyOf: [...kinds, use],
      },
      in: {
        description: 'Its inputs by name, each a value, { "knob": NAME } or { "from": "NODE.PORT" }.',
        is: byName({ anyOf: ['f32', 'vec2', 'color', 'bool', 'fromKnob', 'wire'].map(ref) }),
      },
      options: { description: 'Its choices, by name.', is: { type: 'object' } },
      bypass: { description: 'It hands a fitting input on, or else counts as absent.', default: false },
      runsAs: 'Written by grouping and ungrouping, to keep its random numbers.',
      at: 'Its place in the editor. Nodes without one are laid out on opening.',
    }),
    allOf: catalog.map((node) => when('kind', { const: node.kind }, rulesOf(node))),
  };
}
