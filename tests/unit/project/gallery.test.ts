import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readEffect } from '#shared/document/read';
import { CATALOG } from '#shared/nodes/catalog';
import { FAMILY_TITLES, familyOf } from '#shared/nodes/families';
import { readPack } from '#shared/pack/pack';
import {
  gallerySources,
  PREVIEWS_FOLDER,
  SOURCES_RECORD,
  STARTER_PACK,
} from '../../../build/gallery-sources.js';
import { listExamples } from '../../../electron/host/examples';
import { GALLERY } from '../../../renderer/gallery/gallery';
import { exampleFile } from '../../support/examples';

const names = await listExamples();
const effects = new Map(names.map((name) => [name, readEffect(readFileSync(exampleFile(name), 'utf8'))]));

describe('the gallery', () => {
  test('has at least 30 effects, which together use every family of nodes', () => {
    expect(names.length).toBeGreaterThanOrEqual(30);
    const nodes = [...effects.values()].flatMap(({ systems }) =>
      systems.flatMap((each) => Object.values(each.nodes)),
    );
    const families = new Set(nodes.map(({ kind }) => familyOf(kind)));
    expect(families).toEqual(new Set([...Object.keys(FAMILY_TITLES), 'subgraph']));
  });

  test.each(names)('%s has comments, and knobs whose numbers lie in a range', (name) => {
    const { knobs, systems } = effects.get(name);
    expect(systems.flatMap(({ notes = {} }) => Object.values(notes)).some(({ text }) => text)).toBe(true);
    expect(Object.keys(knobs).length).toBeGreaterThanOrEqual(2);
    const numbers = Object.entries(knobs).filter(([, { type }]) => type === 'f32');
    expect(numbers.filter(([, { min, value, max }]) => !(min <= value && value <= max))).toEqual([]);
  });

  test.each(GALLERY.filter(({ kind }) => kind !== 'Weather and nature').map(({ name }) => name))(
    '%s starts where a game places it',
    (name) => {
      const roots = effects.get(name).systems.filter(({ emitter }) => !emitter?.parent);
      expect(roots.map(({ emitter }) => emitter?.position ?? [0, 0])).toContainEqual([0, 0]);
    },
  );

  test('has no place that stays behind when a game moves the effect', () => {
    const placed = [...effects].flatMap(([name, { systems, subgraphs = {} }]) =>
      [...systems, ...Object.values(subgraphs)]
        .flatMap(({ nodes }) => Object.values(nodes))
        .filter(({ kind }) => !['field.turbulence', 'gen.noise'].includes(kind))
        .filter(({ kind }) => CATALOG.get(kind)?.options?.space?.default === 'world')
        .map(({ kind, options }) => `${name} ${kind} ${options?.space}`),
    );
    expect(placed.length).toBeGreaterThan(10);
    expect(placed.filter((each) => !each.endsWith(' emitter'))).toEqual([]);
  });

  test('is listed whole in the starter pack and on the start screen', () => {
    const { effects: entries } = readPack(readFileSync(STARTER_PACK, 'utf8'));
    const packed = entries.map(({ file }) => resolve(dirname(STARTER_PACK), file));
    expect(packed.sort()).toEqual(names.map(exampleFile).sort());
    expect(GALLERY.map(({ name, title }) => [name, title]).sort()).toEqual(
      names.map((name) => [name, effects.get(name).name]).sort(),
    );
  });

  test('has previews of its effects as they are now', () => {
    expect(JSON.parse(readFileSync(SOURCES_RECORD, 'utf8')), 'Run `npm run gallery`').toEqual(
      gallerySources(),
    );
    for (const folder of ['moving', 'still'])
      expect(
        readdirSync(join(PREVIEWS_FOLDER, folder))
          .map((file) => basename(file, '.webp'))
          .sort(),
      ).toEqual(names);
  });
});
