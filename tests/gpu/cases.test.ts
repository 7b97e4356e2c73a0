import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { readEffect } from '#shared/document/read';
import { statisticsOf } from '#shared/engine/statistics';
import { onEachBackend } from '../support/backends';
import { expectNear } from '../support/numbers';

const readCase = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8');

const cases = Object.entries(JSON.parse(readCase('expected.json')));

onEachBackend(({ play }) => {
  test.each(cases)('%s matches its closed form', async (name, { steps, knobs = {}, expect: expected }) => {
    const effect = readEffect(readCase(`${name}.sparkloom`));
    for (const [knob, value] of Object.entries(knobs)) effect.knobs[knob].value = value;
    const player = await play(effect, steps);
    const [counts, particles] = [await player.readCounts(), await player.readParticles()];
    for (const [path, [value, tolerance]] of Object.entries(expected)) {
      const [id, ...fields] = path.split('.');
      const report = { ...counts[id], ...statisticsOf(particles[id]) };
      expectNear(
        fields.reduce((part, field) => part[field], report),
        value,
        tolerance,
      );
    }
  });
});
