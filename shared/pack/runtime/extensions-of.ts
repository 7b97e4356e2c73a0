import { hasField } from '../../compiler/sprite-layout';
import { isKeyed } from '../../ramps/keyed';
import type { ShippedEffect } from './ship-effect';

/** By its export from `sparkloom/pack`: whether an effect needs that part of the engine. */
function needsOf({ systems, knobs, glow: { strength } }: ShippedEffect): Record<string, boolean> {
  const glow = strength.kind === 'knob' || strength.components.some((part) => part > 0);
  const ribbons = systems.some(({ ribbon }) => ribbon);
  return {
    children: systems.some(({ parent }) => parent),
    dissolve: systems.some(({ sprite }) => hasField(sprite, 'dissolve')),
    glow,
    webGlGlow: glow,
    gradientKnobs: Object.values(knobs).some(({ type }) => type === 'gradient'),
    keyedKnobs: Object.values(knobs).some(isKeyed),
    knobLives: systems.some(({ life }) => typeof life !== 'string'),
    paths: systems.some(({ emitter }) => emitter.path),
    ribbons,
    webGlRibbons: ribbons,
    scores: systems.some(({ emitter }) => emitter.repeat === 'whenDead'),
  };
}

export function extensionsOf(effects: readonly ShippedEffect[]): string[] {
  const needs = effects.flatMap((effect) => Object.entries(needsOf(effect)));
  return [...new Set(needs.flatMap(([name, isNeeded]) => (isNeeded ? [name] : [])))].sort();
}
