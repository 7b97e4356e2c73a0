import { defineNode, defineOutput } from './definition';
import { choice, textOption } from './options';
import { givesNumeric, numeric, NUMERIC_TYPES } from './ports';

const name = textOption('value', 'What this attribute is called.', 64);
const type = choice(NUMERIC_TYPES, 'The type that it was given at birth.');

export const ATTRIBUTE_NODES = [
  defineOutput({
    kind: 'output.initAttribute',
    title: 'Start attribute',
    help: 'Gives each particle a value of your own at birth, under a name.',
    keywords: ['set variable', 'custom data', 'store'],
    stage: 'spawn',
    count: 'any',
    inputs: { value: numeric(0, "The value, whose type becomes the attribute's.") },
    options: { name },
    build: ({ value }, { options }) => ({ initialValue: value, detail: { attribute: options.name } }),
  }),
  defineOutput({
    kind: 'output.updateAttribute',
    title: 'Update attribute',
    help: 'Changes an attribute at the end of every step. All updates read the attributes as they were before any.',
    keywords: ['set variable', 'custom data', 'accumulate', 'state'],
    stage: 'update',
    count: 'any',
    inputs: { value: numeric(0, 'The new value.') },
    options: { name },
    build: ({ value }, { options }) => ({ nextValue: value, detail: { attribute: options.name } }),
  }),
  defineNode({
    kind: 'input.attribute',
    title: 'Attribute',
    help: 'Reads an attribute that Start attribute gave the particle.',
    keywords: ['variable', 'get', 'custom data'],
    options: { name, type },
    outputs: { out: givesNumeric('Its value.') },
    build: (_, context) => ({ out: context.attribute(context.options.name, context.options.type) }),
  }),
  defineNode({
    kind: 'input.parentAttribute',
    title: "Parent's attribute",
    help: 'In a child system: an attribute of the parent particle, as it was when this one was born.',
    keywords: ['inherit variable', 'custom data'],
    options: { name, type },
    outputs: { out: givesNumeric('Its value.') },
    build: (_, context) => ({
      out: context.fromParent({ attribute: context.options.name }, context.options.type),
    }),
  }),
];
