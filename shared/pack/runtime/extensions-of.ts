import { hasField } from '../../compiler/layout';
import { isKeyed } from '../../ramps/keyed';
import { Code } from './print-value';
import type { ShippedEffect } from './ship-effect';

/** Which module of a pack imports an optional part: that of both back ends, or that of one. */
export type Side = 'both' | 'gpu' | 'cpu';

/** By its export from `sparkloom/pack`: whether an effect needs that part of the engine. */
function needsOf({
  systems,
  knobs,
  glow: { strength },
}: ShippedEffect): Record<Side, Record<string, boolean>> {
  const glow = strength.kind === 'knob' || strength.components.some((part) => part > 0);
  const ribbons = systems.some(({ ribbon }) => ribbon);
  const neighbours = systems.some(({ stages }) => stages.neighbours);
  const materials = systems
    .flatMap(({ sprite, ribbon }) => (ribbon ? [sprite, ribbon.layout] : [sprite]))
    .some((record) => hasField(record, 'mapping') || hasField(record, 'dissolve'));
  return {
    both: {
      dissolve: systems.some(({ sprite }) => hasField(sprite, 'dissolve')),
      glow,
      gradientKnobs: Object.values(knobs).some(({ type }) => type === 'gradient'),
      keyedKnobs: Object.values(knobs).some(isKeyed),
      knobLives: systems.some(({ life }) => typeof life !== 'string'),
      paths: systems.some(({ emitter }) => emitter.path),
      scores: systems.some(({ emitter }) => emitter.repeat === 'whenDead'),
    },
    gpu: {
      gpuChildren: systems.some(({ parent }) => parent),
      gpuGlow: glow,
      gpuMaterials: materials,
      gpuNeighbours: neighbours,
      gpuRibbons: ribbons,
    },
    cpu: {
      cpuNeighbours: neighbours,
      cpuRibbons: ribbons,
      webGlGlow: glow,
      webGlMaterials: materials,
      webGlRibbons: ribbons,
    },
  };
}

export function extensionsOf(side: Side, effects: readonly ShippedEffect[]): Code[] {
  const needs = effects.flatMap((effect) => Object.entries(needsOf(effect)[side]));
  const names = new Set(needs.flatMap(([name, isNeeded]) => (isNeeded ? [name] : [])));
  return [...names].sort().map((name) => new Code(`runtime.${name}`));
}
