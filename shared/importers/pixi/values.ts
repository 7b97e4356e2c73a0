import { clamp } from '../../clamp';
import { LIMITS } from '../../document/limits';
import type { Input, Wire } from '../../document/schema';
import { type Literal, literalFrom } from '../../document/values';
import { capitalised } from '../../messages';
import { type Curve, type CurveKey, curveValue, spellCurve } from '../../ramps/curve';
import { type Amount, between, product } from '../amounts';
import type { GraphDraft } from '../graph-draft';
import type { Say } from '../remarks';
import type { Config, Ease, Key, Ramp } from './config';
import type { Range } from './fields';
import { valueAt } from './read-ramp';

/** The inputs by which a curve, a gradient or an ease is read. */
interface Driver {
  readonly t: Wire;
  readonly end?: Amount;
}

type Look = 'alpha' | 'scale' | 'color';

const EVEN_PLACES = Array.from({ length: LIMITS.keys }, (_, index) => index / (LIMITS.keys - 1));

const literalOf = (value: readonly number[]): Literal =>
  value.length === 1
    ? literalFrom('f32', value)
    : literalFrom('color', [...value.map((part) => clamp(Math.round(part), 0, 255) / 255), 1]);

/** Exact: a quadratic Bézier is a cubic whose handles reach two thirds of the way to its control point. */
function keysOfEase(ease: Ease): CurveKey[] {
  const third = 1 / (3 * ease.length);
  const keys: CurveKey[] = [];
  ease.forEach(([start, control, end], index) => {
    const joint = keys.at(-1)?.value === start ? keys.pop() : undefined;
    keys.push(
      { ...joint, at: index / ease.length, value: start, out: [third, ((control - start) * 2) / 3] },
      { at: (index + 1) / ease.length, value: end, in: [-third, ((control - end) * 2) / 3] },
    );
  });
  return keys;
}

/** Writes numbers, ranges and ramps with as few nodes as each needs. */
export class Values {
  readonly lifeSec: Amount;
  private easedAge?: Driver;

  constructor(
    readonly graph: GraphDraft,
    readonly config: Config,
    readonly say: Say,
  ) {
    this.lifeSec = this.drawn('lifetime', config.lifeSec);
  }

  drawn(id: string, [min, max]: Range, unit = 1): Amount {
    return between(this.graph, id, min * unit, max * unit);
  }

  /** True of this share of the particles. */
  chance(id: string, share: number): Wire {
    const a = this.graph.add(`${id}Draw`, 'gen.randomRange');
    return this.graph.add(id, 'math.compare', { a, b: share }, { function: 'less' });
  }

  /** A ramp of numbers at the particle's age, times its factor. */
  number(name: 'alpha' | 'scale' | 'speed', ramp: Ramp): Amount {
    return this.scaled(name, ramp, () => this.age());
  }

  /** Pixi moves a particle by its speed at the end of a frame, and Set velocity reads the age at the start. */
  speedOfStep(ramp: Ramp): Amount {
    return this.scaled('speed', ramp, () => {
      const [a, b] = [this.graph.add('age', 'input.age'), this.graph.add('step', 'input.deltaTime')];
      const ahead = { t: this.graph.add('ageAfterStep', 'math.add', { a, b }), end: this.lifeSec };
      return this.eased('speedEase', this.config.ease, ahead);
    });
  }

  color(ramp: Ramp): Input {
    return ramp.keys.length > 1 ? this.follow('color', ramp, this.age()) : literalOf(ramp.keys[0][1]);
  }

  private scaled(name: Look | 'speed', ramp: Ramp, driver: () => Driver | undefined): Amount {
    const [only = 0] = ramp.keys[0][1];
    if (ramp.keys.length === 1) return this.drawn(`own${capitalised(name)}`, ramp.factor, only);
    const factor = this.drawn(`${name}Factor`, ramp.factor);
    return product(this.graph, `own${capitalised(name)}`, this.follow(name, ramp, driver()), factor);
  }

  /** Undefined where it is the plain age, which the nodes "over life" read by themselves. */
  private age(): Driver | undefined {
    return (this.easedAge ??= this.eased('ease', this.config.ease, undefined));
  }

  private eased(id: string, ease: Ease | undefined, driver: Driver | undefined): Driver | undefined {
    if (!ease) return driver;
    const keys = keysOfEase(ease);
    if (keys.length <= LIMITS.keys) return { t: this.curve(id, spellCurve(keys), driver) };
    this.say(`An ease has more segments than a curve holds, so it is sampled at ${LIMITS.keys} places.`);
    const samples = EVEN_PLACES.map((at) => [at, curveValue(keys, at)] as const);
    return { t: this.curve(id, samples, driver) };
  }

  private curve(id: string, curve: Curve, driver: Driver | undefined): Wire {
    return this.graph.add(id, driver ? 'gen.curve' : 'gen.curveOverLife', { ...driver }, { curve });
  }

  private follow(name: Look | 'speed', ramp: Ramp, outer: Driver | undefined): Wire {
    const id = `${name}OverLife`;
    const driver = this.eased(`${name}ListEase`, ramp.ease, outer);
    const keys = this.fewEnough(name, ramp.keys).map(([at, value]) => [at, literalOf(value)] as const);
    const [from, to] = keys.map(([, value]) => value);
    if (keys.length === 2) {
      // An ease may overshoot, which Mix follows as Pixi does.
      if (driver && (ramp.ease ?? this.config.ease)) {
        return this.graph.add(id, 'math.mix', { a: from, b: to, t: driver.t });
      }
      if (driver) return this.graph.add(id, 'gen.ease', { ...driver, from, to });
      if (name !== 'speed') return this.graph.add(id, `gen.${name}OverLife`, { from, to });
    }
    if (name !== 'color') return this.curve(id, keys as Curve, driver);
    return this.graph.add(
      id,
      driver ? 'gen.gradient' : 'gen.gradientOverLife',
      { ...driver },
      { gradient: keys },
    );
  }

  private fewEnough(name: string, keys: readonly Key[]): readonly Key[] {
    if (keys.length <= LIMITS.keys) return keys;
    this.say(`The ${name} list has more keys than a curve holds, so it is sampled at ${LIMITS.keys} places.`);
    return EVEN_PLACES.map((at) => [at, valueAt(keys, at)]);
  }
}
