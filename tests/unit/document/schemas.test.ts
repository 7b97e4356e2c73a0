import { readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv';
import { parse } from 'jsonc-parser';
import { format, resolveConfig } from 'prettier';
import { describe, expect, test } from 'vitest';
import { getLanguageService, TextDocument } from 'vscode-json-languageservice';
import { mapValues } from '#shared/lookup';
import { CATALOG, definitionOf } from '#shared/nodes/catalog';
import { ROOT } from '../../../build/paths.js';
import { SCHEMAS } from '../../../build/schemas/index';
import { samplesOf } from '../../support/manual';
import { readLoosely, schemaPath } from '../../support/json-schemas';

const ajv = new Ajv({
  strictTypes: false,
  strictTuples: false,
  inlineRefs: false,
  code: { optimize: false },
});
ajv.addVocabulary(['allowComments', 'allowTrailingCommas']);
const asJson = mapValues(SCHEMAS, (schema) => JSON.parse(JSON.stringify(schema)));
const validators = mapValues(asJson, (schema) => ajv.compile(schema));
const errorsOf = (name, data) => (validators[name](data) ? [] : validators[name].errors);

const below = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path));
const withSystem = (fields) => ({ sparkloom: 1, systems: [{ id: 'a', nodes: {}, ...fields }] });
const withNode = (node) => withSystem({ nodes: { node } });
const withFields = (fields) => ({ sparkloom: 1, systems: [], ...fields });

test.each(Object.keys(SCHEMAS))('schemas/%s.schema.json is what the source says', async (name) => {
  const filepath = schemaPath(name);
  const text = await format(JSON.stringify(SCHEMAS[name]), { ...(await resolveConfig(filepath)), filepath });
  await expect(text).toMatchFileSnapshot(filepath);
});

describe('a validator accepts', () => {
  test('every effect, atlas and pack in the repository', () => {
    const files = ['assets', 'examples/crosswind/effects', 'tests/cases', 'tests/fixtures']
      .flatMap(below)
      .filter((path) => extname(path).slice(1) in SCHEMAS);
    expect(files.length).toBeGreaterThan(50);
    for (const path of files)
      expect(errorsOf(extname(path).slice(1), readLoosely(join(ROOT, path))), path).toEqual([]);
  });

  test("the manual's samples, whole or in part", () => {
    const pages = ['README.md', ...below('docs').filter((path) => path.endsWith('.md'))];
    const samples = pages.flatMap((page) => [...samplesOf(page, 'json'), ...samplesOf(page, 'jsonc')]);
    const files = samples.flatMap((text) => {
      const data = parse(text.startsWith('"') ? `{${text}}` : text);
      const name = Object.keys(SCHEMAS).find((field) => field in data);
      if (name) return [[name, data]];
      // An editor's settings, or the list of clips that an engine gets.
      if (!text.startsWith('"')) return [];
      const [first] = Object.values(data);
      if (first.kind || data.notes) return [['sparkloom', withSystem(first.kind ? { nodes: data } : data)]];
      return [['sparkloom', withFields(first.type ? { knobs: data } : data)]];
    });
    expect(files.length).toBeGreaterThan(8);
    for (const [name, data] of files) expect(errorsOf(name, data), JSON.stringify(data)).toEqual([]);
  });

  test('every node under each value of each option, with its inputs typed in, wired and from knobs', () => {
    for (const { kind, options: specs } of CATALOG.values()) {
      const choices = Object.entries(specs).flatMap(([name, spec]) =>
        spec.choices.map((each) => ({ [name]: each })),
      );
      for (const options of [{}, ...choices]) {
        for (const given of [(spec) => spec.default, () => ({ knob: 'k' }), () => ({ from: 'n.out' })]) {
          const node = { kind, options, in: mapValues(definitionOf({ kind, options }).inputs, given) };
          expect(errorsOf('sparkloom', withNode(node)), JSON.stringify(node)).toEqual([]);
        }
      }
    }
  });
});

const entry = (fields) => ({ sparkpack: 1, effects: [{ file: 'a.sparkloom', ...fields }] });
const frame = (fields) => ({ sparkatlas: 1, frames: [{ name: 'a', file: 'a.png', ...fields }] });

test.each([
  ['sparkloom', '/sparkloom', withFields({ sparkloom: 2 })],
  ['sparkloom', '', withFields({ knob: {} })],
  ['sparkloom', '/knobs/a/value', withFields({ knobs: { a: { type: 'vec2', value: 1 } } })],
  ['sparkloom', '/textures/a', withFields({ textures: { a: { file: 'a.png', atlas: 'a.json' } } })],
  ['sparkloom', '/0/blend', withSystem({ blend: 'additive' })],
  ['sparkloom', '/0/capacity', withSystem({ capacity: 0.5 })],
  ['sparkloom', '/emitter/rate', withSystem({ emitter: { rate: -1 } })],
  ['sparkloom', '/emitter/rate', withSystem({ emitter: { rate: { from: 'a.out' } } })],
  ['sparkloom', '/node/kind', withNode({ kind: 'shape.circel' })],
  ['sparkloom', '/node', withNode({ kind: 'shape.circle', inputs: {} })],
  ['sparkloom', '/node/in', withNode({ kind: 'shape.circle', in: { radios: 3 } })],
  ['sparkloom', '/in/radius', withNode({ kind: 'shape.circle', in: { radius: [1, 2] } })],
  ['sparkloom', '/in/radius/from', withNode({ kind: 'shape.circle', in: { radius: { from: 'a' } } })],
  ['sparkloom', '/in/color', withNode({ kind: 'output.writeColor', in: { color: 'red' } })],
  ['sparkloom', '/options/space', withNode({ kind: 'output.collidePlane', options: { space: 'local' } })],
  ['sparkloom', '/curve/0/0', withNode({ kind: 'gen.curve', options: { curve: [[2, 0]] } })],
  ['sparkatlas', '/frames/0', frame({ file: undefined })],
  ['sparkatlas', '/0/slice', frame({ slice: 'grid' })],
  ['sparkatlas', '/format', { ...frame(), format: 'unity' }],
  ['sparkpack', '/targets/0', { ...entry(), targets: ['pixijs'] }],
  ['sparkpack', '/0/size', entry({ size: [256] })],
  ['sparkpack', '/0/variants', entry({ variants: { seed: [1] } })],
  ['manifest', '/clips/0', { clips: [{ name: 'a' }] }],
])('a validator finds the mistake in a %s at %s', (name, place, data) => {
  const places = errorsOf(name, data).map(({ instancePath }) => instancePath);
  expect(places).toContainEqual(expect.stringMatching(place ? `${place}$` : '^$'));
});

describe("VS Code's JSON service, given only a relative $schema,", () => {
  const service = getLanguageService({
    workspaceContext: { resolveRelativePath: (path, from) => new URL(path, from).href },
    // Not from the disk, where `--update` writes them only after these tests.
    schemaRequestService: async (url) => JSON.stringify(asJson[basename(url, '.schema.json')]),
  });

  /** `|` is the cursor. */
  function editing(node) {
    const text = `// mine
      { "$schema": "schemas/sparkloom.schema.json", "sparkloom": 1, "systems": [{ "id": "a", "nodes": { "a": ${node}, } }] }`;
    const document = TextDocument.create(
      pathToFileURL(join(ROOT, 'a.sparkloom')).href,
      'json',
      1,
      text.replace('|', ''),
    );
    const [parsed, cursor] = [service.parseJSONDocument(document), document.positionAt(text.indexOf('|'))];
    return {
      offers: async () => (await service.doComplete(document, cursor, parsed)).items,
      hover: async () => (await service.doHover(document, cursor, parsed)).contents.join(),
      problems: async () => (await service.doValidation(document, parsed)).map(({ message }) => message),
    };
  }
  const labels = async (node) =>
    (await editing(node).offers()).map(({ label }) => label.replaceAll('"', '')).sort();

  test('offers every kind with its help, and then the ports and choices of that kind alone', async () => {
    expect(await labels('{ "kind": "|" }')).toEqual(
      [...CATALOG.keys(), 'ports.inputs', 'ports.outputs'].sort(),
    );
    const gravity = (await editing('{ "kind": "|" }').offers()).find(({ label }) =>
      label.includes('field.gravity'),
    );
    expect(gravity.documentation).toContain('Output "force" (vec2)');
    expect(await labels('{ "kind": "field.directional", "in": { | } }')).toEqual(['angle', 'strength']);
    expect(await labels('{ "kind": "output.collideRect", "options": { "mode": | } }')).toEqual([
      'inside',
      'outside',
    ]);
    expect(await labels('{ "kind": "field.gravity", "in": { "g": | } }')).toContain('[0,300]');
    expect(await editing('{ "kind": "output.initLife", "in": { "li|fe": 1 } }').hover()).toMatch(/In s\b/);
  });

  test('allows comments and trailing commas, and marks a misspelt port', async () => {
    expect(await editing('{ "kind": "subgraph.Gust", "in": { "any": 1, } }').problems()).toEqual([]);
    expect(await editing('{ "kind": "shape.circle", "in": { "radios": 1 } }').problems()).toEqual([
      expect.stringContaining('radios'),
    ]);
  });
});
