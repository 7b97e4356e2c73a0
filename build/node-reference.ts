import type { ValueSpec } from '#shared/document/settings';
import { presetsOf } from '#shared/nodes/catalog';
import type { NodeDefinition } from '#shared/nodes/definition';
import { FAMILY_TITLES } from '#shared/nodes/families';

/** A longer list is printed once, under the option's name. */
const MOST_CHOICES_INLINE = 8;

const code = (text: unknown): string => `\`${String(text)}\``;
const row = (...cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (titles: string[], rows: string[]): string =>
  [row(...titles), row(...titles.map(() => '---')), ...rows].join('\n');

function defaultOf({ default: value, unit }: ValueSpec): string {
  const text = JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'number' ? Number(part.toFixed(4)) : part,
  );
  return [code(text.replaceAll(',', ', ')), unit].join(' ').trim();
}

/** Each choice of a node whose ports follow from it. */
function describePresets(node: NodeDefinition): string[] {
  const names = (ports: object): string => Object.keys(ports).map(code).join(', ');
  const rows = presetsOf(node).map(({ chosen = {}, title, inputs, outputs, help }) =>
    row(Object.values(chosen).map(code).join(), title, names(inputs), names(outputs), help),
  );
  return rows.length > 0 ? [table(['Choice', 'Title', 'In', 'Out', 'Meaning'], rows)] : [];
}

function describeNode(node: NodeDefinition): string {
  const rows = [
    ...Object.entries(node.inputs).map(([name, spec]) =>
      row('in', code(name), spec.types.join(', '), defaultOf(spec), spec.help),
    ),
    ...Object.entries(node.options).map(([name, { editor, choices, default: value, help }]) => {
      if (editor === 'code') return row('option', code(name), '[source](nodes/expressions.md)', '', help);
      if (node.vary) return row('option', code(name), 'see below', code(value), help);
      if (editor !== 'choice') return row('option', code(name), editor, code(JSON.stringify(value)), help);
      const listed =
        choices.length > MOST_CHOICES_INLINE ? `[${name}](#${name})` : choices.map(code).join(', ');
      return row('option', code(name), listed, code(value), help);
    }),
    ...Object.entries(node.outputs).map(([name, { types, help }]) =>
      row('out', code(name), types.join(', '), '', help),
    ),
  ];
  const rule =
    node.role === 'output'
      ? ` Stage: ${node.stage}. A system has ${node.count.replace('any', 'any number')}.`
      : '';
  return [
    `### ${node.title}: ${code(node.kind)}`,
    node.help + rule,
    table(['', 'Name', 'Type', 'Default', 'Meaning'], rows),
    ...describePresets(node),
  ].join('\n\n');
}

const INTRODUCTION = `Every node, with its ports and defaults. This page is generated from the catalog. These guides say how nodes work together:

| Guide | Covers |
| --- | --- |
| [Shapes and launch](nodes/shapes.md) | Where particles are born, masks, text, and even randomness |
| [Pointer, homes, depth and flocks](nodes/motion.md) | Answering a mouse, a place to return to, perspective, and neighbours |
| [Ribbons, dissolve, glow and light](nodes/look.md) | Trails, gradient maps, a glow that bakes into alpha, and linear light |
| [Expressions](nodes/expressions.md) | Custom forces and paths, and what maths does at its edges |`;

/** The text of docs/nodes.md. */
export function nodeReference(nodes: readonly NodeDefinition[]): string {
  const families = Object.entries(FAMILY_TITLES).flatMap(([family, title]) => [
    `## ${title}`,
    ...nodes.filter(({ kind }) => kind.startsWith(`${family}.`)).map(describeNode),
  ]);
  const longOptions = new Map(
    nodes
      .flatMap(({ options, vary }) => (vary ? [] : Object.entries(options)))
      .filter(([, { editor, choices }]) => editor === 'choice' && choices.length > MOST_CHOICES_INLINE),
  );
  const lists = [...longOptions].flatMap(([name, { choices }]) => [
    `### ${name}`,
    choices.map(code).join(', '),
  ]);
  return ['# Nodes', INTRODUCTION, ...families, '## Choices', ...lists].join('\n\n');
}
