import { expect, test } from 'vitest';
import { onEachBackend, spritesOf, stateOf } from '../support/backends';
import { flow, force, from, node, system } from '../support/effects';
import { expectNear } from '../support/numbers';

onEachBackend(({ play, swap }) => {
  const named = (kind, name, inputs = {}, type = undefined) =>
    node(kind, inputs, { name, ...(type && { type }) });

  test('all updates see the old values: two attributes count out the Fibonacci numbers', async () => {
    const nodes = {
      startA: named('output.initAttribute', 'a', { value: 0 }),
      startB: named('output.initAttribute', 'b', { value: 1 }),
      a: named('input.attribute', 'a'),
      b: named('input.attribute', 'b'),
      sum: node('math.add', { a: from('a.out'), b: from('b.out') }),
      nextA: named('output.updateAttribute', 'a', { value: from('b.out') }),
      nextB: named('output.updateAttribute', 'b', { value: from('sum.out') }),
      turn: node('output.writeRotation', { rot: from('a.out') }),
    };
    expect((await spritesOf(await play(system(nodes), 10)))[0].rotation).toBe(55);
  });

  test('one set at birth drives a force, survives an edit, and is zero in particles older than itself', async () => {
    const home = (value) => ({
      start: named('output.initAttribute', 'home', { value }),
      home: named('input.attribute', 'home', {}, 'vec2'),
      ...force('pull', 'field.spring', { center: from('home.out'), stiffness: 60 }),
    });
    const settings = { emitter: flow(60) };
    const player = await play(system({}, settings), 1);
    await swap(player, system(home([5, 0]), settings));
    player.advance(1);
    await swap(player, system({ ...home([9, 0]), turn: node('output.initRotation') }, settings));
    player.advance(1);
    expectNear((await stateOf(player)).vx, [0, 5, 0], 1e-5);
  });
});
