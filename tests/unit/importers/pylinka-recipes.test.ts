import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { Player } from '#shared/engine/player';
import { statisticsOf } from '#shared/engine/statistics';
import { embeddedFrames, imported } from '../../support/pylinka';
import { referencePath } from '../../support/samples';
import { SEED } from '../../support/seed';
import { newCpuBackend } from '../support/cpu';

/** Pylinka's own examples and what it measured of them. */
const read = (path) => readFileSync(referencePath('pylinka', path), 'utf8');
const isPresent = existsSync(referencePath('pylinka/expected.json'));
if (!isPresent) console.warn("Pylinka's recipes were not found, so the tests on them are skipped.");

const measured = isPresent ? JSON.parse(read('expected.json')) : {};
const recipes = (isPresent ? readdirSync(referencePath('pylinka/recipes')) : [])
  .filter((name) => name.endsWith('.json'))
  .map((name) => name.slice(0, -'.json'.length));

const cpu = newCpuBackend();

/** Their measurements depend on a GPU's sine or on fonts, or were taken without their paths. */
const NOT_COMPARABLE = ['turbulent-motes', 'win-sign', 'infinity-loop', 'pendulum-sparks'];
const comparable = recipes.filter((name) => !NOT_COMPARABLE.includes(name));

/** What lies outside the tolerances that come with the measurements. */
function misses(alive, statistics, { avg, sd }) {
  const checks = [['alive', alive, avg.alive, 5 * sd.alive + 0.03 * avg.alive + 2]];
  for (const axis of avg.alive >= 20 ? ['x', 'y', 'vx', 'vy'] : []) {
    const slack = 1 + 0.05 * (Math.abs(avg.mean[axis]) + avg.std[axis]);
    for (const measure of ['mean', 'std'])
      checks.push([
        `${measure} ${axis}`,
        statistics[measure][axis],
        avg[measure][axis],
        5 * sd[measure][axis] + slack,
      ]);
  }
  return checks.filter(([, got, wanted, tolerance]) => !(Math.abs(got - wanted) <= tolerance));
}

describe.skipIf(!isPresent)("Pylinka's recipes", () => {
  test('are 87, of which 83 can be compared', () => {
    expect([recipes.length, comparable.length]).toEqual([87, 83]);
  });

  test.each(recipes)('%s imports with no warning, and moves as it was measured to', async (name) => {
    const text = read(`recipes/${name}.json`);
    const { effect, images, said } = imported(text);
    const { program, diagnostics } = compileEffect(effect);
    expect(diagnostics).toEqual([]);
    expect(said).not.toMatch(/not known|unknown/);
    expect(effect.systems.map(({ id }) => id)).toEqual(JSON.parse(text).systems.map(({ id }) => id));
    if (!comparable.includes(name)) return;

    const player = await Player.create(cpu, program, await embeddedFrames(images), { seed: SEED });
    for (const step of [60, 180]) {
      await player.advanceTo(step);
      for (const [id, particles] of Object.entries(await player.readParticles()))
        expect(
          misses(particles.count, statisticsOf(particles), measured[name][id][step]),
          `${id} at ${step}`,
        ).toEqual([]);
    }
    player.destroy();
  });
});
