import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gameFolder } from '../../support/game-folder';
import { samplesOf } from '../../support/manual';
import { effectOf, flow, force, from, life, node, once, spray, system } from '../../support/effects';
import { exportForRuntime } from '../../support/runtime-pack';
import { muteConsole } from '../support/mute-console';

const FIRE = effectOf(
  system(
    {
      ...force('wind', 'field.directional', { strength: { knob: 'windPower' } }),
      ramp: node('gen.gradientOverLife', {}, { gradient: { knob: 'palette' } }),
      tint: node('output.writeColor', { color: from('ramp.out') }),
      ...life(1),
    },
    { emitter: flow(60) },
  ),
  {
    knobs: { windPower: { type: 'f32', value: 40 }, palette: { type: 'gradient', value: ['#fff', '#f800'] } },
  },
);
const BLAST = effectOf(system({ ...spray(100), ...life(0.5) }, { id: 'sparks', emitter: once(30) }));

/** Lists of mixed effects need no type argument, and a knob's value is checked as well as its name. */
const MORE_TYPES = `
import type { Effect, Instance } from 'sparkloom';
export const instances: Instance[] = [torch, hit];
export const loaded: Effect[] = [fire, blast];
// @ts-expect-error
export const wrong = () => torch.params.set('windPower', '40');
export const power: number = torch.params.get('windPower');
`;

test('the code of docs/runtime.md type-checks against a real pack, and prints what its comments say', async () => {
  const code = samplesOf('docs/runtime.md').join('\n');
  const game = gameFolder({
    'game.ts': code + MORE_TYPES,
    'fire.sparkloom': JSON.stringify(FIRE),
    'blast.sparkloom': JSON.stringify(BLAST),
  });
  const effects = ['fire', 'blast'].map((name) => ({ file: join(game.folder, `${name}.sparkloom`) }));
  await exportForRuntime(join(game.folder, 'fx'), { effects }, { name: 'game' });
  expect(game.typeErrors('game.ts')).toEqual([]);

  const log = muteConsole('log');
  await game.run('game.ts');
  const printed = log.mock.calls.map(([value]) =>
    typeof value === 'string' ? value : JSON.stringify(value),
  );
  expect(printed).toEqual([...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, said]) => said));
  expect(printed.length).toBeGreaterThan(5);
});
