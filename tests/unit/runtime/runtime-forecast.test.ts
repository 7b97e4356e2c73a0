import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRuntime } from '#shared/runtime/index';
import { compiledOf } from '../../support/compiled';
import { burst, effectOf, flow, launch, life, node, once, randomLife, system } from '../../support/effects';
import { SEED } from '../../support/seed';

const SPAN = { knob: 'span' };
const EMITTERS = [
  once(3, { delay: 0.03 }),
  flow(47, { duration: 0.2, prewarm: 0.1 }),
  burst(2, 0.07, { duration: 0.3 }),
  flow(30, { duration: 0.1, repeat: 'timed', plays: 2, pause: 0.05 }),
  once(1, { repeat: 'whenDead', plays: 3, pause: 0.05 }),
];
const LIVES = [life(0.11), life(SPAN), randomLife(0.01, SPAN)];
const RIBBON = { ribbon: node('output.ribbon', { length: 0.15 }) };

const effects = fc
  .record({
    emitter: fc.constantFrom(...EMITTERS),
    lives: fc.tuple(fc.constantFrom(...LIVES), fc.constantFrom(...LIVES)),
    kin: fc.constantFrom(
      node('output.deathBurst'),
      node('output.deathBurst', {}, { on: 'birth' }),
      node('output.parentTrail'),
    ),
    trail: fc.constantFrom({}, RIBBON),
  })
  .map(({ emitter, lives, kin, trail }) =>
    effectOf(
      [
        system({ ...lives[0], ...trail, ...launch([50, 0]) }, { emitter }),
        system({ ...lives[1], kin }, { id: 'child', emitter: { parent: 'main' } }),
      ],
      { knobs: { span: { type: 'f32', value: 0.2 } } },
    ),
  );
const actions = fc.array(
  fc.oneof(
    fc.constantFrom('wait', 'wait', 'stop', 'play', 'burst'),
    fc.double({ min: 0, max: 0.4, noNaN: true }),
  ),
  { maxLength: 25, size: 'max' },
);

// The CPU's pools can be counted in every step, so they check what the GPU back end has to take on trust.
test('whatever a game does, an effect is never foreseen to end while a particle lives or is yet to be born', async () => {
  const runtime = await createRuntime({ backend: 'cpu' });
  const property = fc.asyncProperty(effects, actions, async (document, script) => {
    const effect = await runtime.load(compiledOf(document));
    const fire = effect.play({ seed: 1 });
    const { playback } = fire;
    for (let frame = 0; frame < 300 && (frame < script.length || fire.state !== 'finished'); frame++) {
      const action = script[frame] ?? 'wait';
      if (typeof action === 'number') fire.params.set('span', action);
      else if (action !== 'wait') fire[action]();
      fire.update(1 / 60);
      if (fire.state !== 'finished') expect(fire.census.isForeseenOver).toBe(false);
    }
    expect(fire.state).toBe('finished');
    // Random lives may all be short, but none of the bounds is endless.
    for (const each of playback.systems) expect(playback.forecastOf(each).lastDeathStep).toBeLessThan(300);
    effect.destroy();
  });
  await fc.assert(property, { numRuns: 30, seed: SEED });
});
