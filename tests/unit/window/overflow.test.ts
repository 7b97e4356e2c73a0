import { expect, onTestFinished, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { editForFix } from '#shared/document/edits/fixes';
import { Player } from '#shared/engine/player';
import { DropCounter, overflowFix } from '../../../renderer/systems/overflow';
import { burst, effectOf, flow, life, node, randomLife, system } from '../../support/effects';
import { newCpuBackend } from '../support/cpu';
import { edited } from '../support/editing';

const child = (nodes) => system(nodes, { id: 'child', emitter: { parent: 'main' }, capacity: 10 });
const rockets = system(randomLife(0.1, 1), { emitter: flow(60) });

test.each([
  ['a flow', [system(life(0.5), { emitter: flow(333), capacity: 10 })]],
  ['bursts that overlap', [system(life(0.5), { emitter: burst(30, 0.25), capacity: 10 })]],
  ['deaths that bunch up', [rockets, child({ ...life(0.1), pop: node('output.deathBurst') })]],
  ['trails', [rockets, child({ ...life(0.1), trail: node('output.parentTrail') })]],
])("after the warning's fix, no birth is dropped from %s", async (_, systems) => {
  const effect = effectOf(systems);
  const [{ fix }] = compileEffect(effect).diagnostics;
  const { program, diagnostics } = compileEffect(edited(effect, editForFix(fix).edit));
  expect(diagnostics).toEqual([]);
  const player = await Player.create(newCpuBackend(), program, new Map());
  onTestFinished(() => player.destroy());
  await player.advanceTo(300);
  const counts = (await player.readCounts())[fix.system];
  expect(counts.overflowCount).toBe(0);
  expect(counts.born).toBeGreaterThan(100);
});

test('no fix is offered where no allowed capacity would do', () => {
  const effect = effectOf(system(life(10), { emitter: flow(1e6) }));
  const { diagnostics } = compileEffect(effect);
  expect(diagnostics).toMatchObject([{ code: 'overflow' }]);
  expect(overflowFix(effect, effect.systems[0], diagnostics, 5)).toBeUndefined();
});

test('an overflow that the compiler cannot foresee gets room for all that were dropped', () => {
  const effect = effectOf(system({}, { capacity: 100 }));
  expect(overflowFix(effect, effect.systems[0], [], 0)).toBeUndefined();
  expect(overflowFix(effect, effect.systems[0], [], 200)).toMatchObject({ capacity: 512 });
});

test('drops at a smaller capacity are forgiven, also those counted after the edit', () => {
  const counter = new DropCounter();
  const count = (capacity, alive, overflowCount) => counter.count(capacity, { alive, overflowCount });
  expect(count(10, 10, 40)).toBe(40);
  expect([count(50, 10, 40), count(50, 10, 45), count(50, 30, 45)]).toEqual([0, 0, 0]);
  expect(count(50, 50, 48)).toBe(3);
  expect([count(50, 0, 0), count(50, 50, 7)]).toEqual([0, 7]);
});
