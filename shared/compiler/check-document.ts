import { LIMITS } from '../document/limits';
import {
  type Effect,
  effectSchema,
  emitterSchema,
  glowSchema,
  gradientKnobSchema,
  type Knob,
  knobKeySchema,
  nodeSchema,
  spriteSchema,
  type System,
  systemSchema,
  textureSchema,
  valueKnobSchema,
} from '../document/schema';
import { DEFAULT_CAPACITY, DEFAULT_STEP_RATE } from '../document/settings';
import { literalFits, TYPE_SPELLING } from '../document/values';
import { own } from '../lookup';
import { figure, quote, suggest } from '../messages';
import { fixForGradient } from '../ramps/gradient';
import { checkFields } from './check-fields';
import { checkKeys } from './check-keys';
import { checkNotes } from './check-notes';
import { checkSubgraphs } from './check-subgraphs';
import { checkPresets } from './check-presets';
import { checkStage } from './check-stage';
import type { Reporter } from './diagnostic';

/** Checks all of an effect that is neither a graph nor the value of a setting. */
export function checkDocument(effect: Effect, report: Reporter): void {
  checkFields('The effect', effect, effectSchema, report);
  checkFields('The glow', effect.glow, glowSchema, report);
  const { stepRate = DEFAULT_STEP_RATE, systems } = effect;
  if (stepRate < 1 || stepRate > LIMITS.stepRate) {
    report.error(
      'limit',
      `"stepRate" is ${stepRate}. Use from 1 to ${figure(LIMITS.stepRate)} steps a second.`,
    );
  }
  for (const [name, knob] of Object.entries(effect.knobs ?? {}))
    checkKnob(knob, report.at({ knob: name }), name);
  checkPresets(effect, report);
  checkStage(effect, report);
  for (const [name, texture] of Object.entries(effect.textures ?? {})) {
    checkFields(`The texture ${quote(name)}`, texture, textureSchema, report);
    if ((texture.columns ?? 1) * (texture.rows ?? 1) > LIMITS.frames) {
      const cause = `The texture ${quote(name)} has more than the limit of ${figure(LIMITS.frames)} frames.`;
      report.error('limit', `${cause} Use fewer columns or rows.`);
    }
  }
  checkSubgraphs(effect, report);

  const ids = new Set<string>();
  for (const system of systems) {
    const here = report.at({ system: system.id });
    if (ids.has(system.id))
      here.error('duplicate-system', `Two systems are called ${quote(system.id)}. Rename one.`);
    ids.add(system.id);
    checkSystem(system, effect, here);
  }
  const capacities = systems.map(({ capacity = DEFAULT_CAPACITY }) => capacity);
  const total = capacities.reduce((sum, capacity) => sum + capacity, 0);
  if (total > LIMITS.totalCapacity && capacities.every((capacity) => capacity <= LIMITS.capacity)) {
    const cause = `The capacities add up to ${figure(total)}, past the limit of ${figure(LIMITS.totalCapacity)}.`;
    report.error('limit', `${cause} Lower some of them.`);
  }
}

function checkKnob(knob: Knob, report: Reporter, name: string): void {
  const subject = `The knob ${quote(name)}`;
  if (knob.type === 'gradient') {
    checkFields(subject, knob, gradientKnobSchema, report);
    const fix = fixForGradient(knob.value);
    if (fix) report.error('wrong-type', `${subject} is not a valid gradient. ${fix}`);
    return;
  }
  checkFields(subject, knob, valueKnobSchema, report);
  for (const key of knob.keys ?? [])
    checkFields(`A key of the knob ${quote(name)}`, key, knobKeySchema, report);
  checkKeys(subject, knob, report);
  if (!literalFits(knob.value, knob.type)) {
    const cause = `${subject} has the type ${knob.type}, but its value is ${quote(knob.value)}.`;
    report.error('wrong-type', `${cause} Write ${TYPE_SPELLING[knob.type]}.`);
  }
  if (knob.scale === 'log' && !((knob.min ?? 0) > 0 && (knob.max ?? 1) > 0)) {
    const fix = 'Give it a "min" above zero, or use the linear scale.';
    report.error('log-range', `${subject} has a log scale, whose range cannot touch zero. ${fix}`);
  } else if ((knob.min ?? -Infinity) > (knob.max ?? Infinity)) {
    report.error('knob-range', `${subject} has a "min" above its "max". Swap them.`);
  }
}

function checkSystem(system: System, effect: Effect, report: Reporter): void {
  checkFields('The system', system, systemSchema, report);
  checkFields('The emitter', system.emitter, emitterSchema, report, 'error');
  checkFields('The sprite', system.sprite, spriteSchema, report);
  for (const [id, node] of Object.entries(system.nodes)) {
    checkFields('The node', node, nodeSchema, report.at({ node: id }));
  }
  checkNotes(system, report);
  const { capacity = DEFAULT_CAPACITY } = system;
  if (capacity > LIMITS.capacity) {
    report
      .at({ setting: 'capacity' })
      .error(
        'limit',
        `The capacity ${figure(capacity)} is past the limit of ${figure(LIMITS.capacity)}. Lower it.`,
      );
  } else if (!Number.isInteger(capacity) || capacity < 1) {
    report
      .at({ setting: 'capacity' })
      .error('out-of-range', `The capacity is ${capacity}. Use a whole number from 1 up.`);
  }
  const texture = system.sprite?.texture;
  if (texture !== undefined && !own(effect.textures, texture)) {
    const fix = suggest(texture, Object.keys(effect.textures ?? {}), 'Add it under "textures".');
    report
      .at({ setting: 'texture' })
      .error('unknown-texture', `The sprite uses the unknown texture ${quote(texture)}. ${fix}`);
  }
}
