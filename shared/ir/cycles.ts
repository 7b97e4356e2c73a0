import { argOf, constant, Depends, type Expr, stepInput, symbol } from './expr';
import { expressionsUnder, NONE } from './listing';
import { abs, add, defineFunction, div, less, max, mul, neg, type Operand, round, select, sub } from './ops';

// What the clock drives goes round a whole number of times in a baked loop, and is left alone otherwise.

export const LEAST_WAVES = 1;
/** With one lattice, noise would stand still. */
export const LEAST_RENEWALS = 2;
/** What would have to be hurried by more than this stands still instead. */
export const MOST_HURRY = 4;

const inLoop = (perSec: Expr, loopSec: Expr, least: number): Expr =>
  max(round(mul(abs(perSec), loopSec)), least);

function closedRate(perSec: Expr, loopSec: Expr, least: number): Expr {
  const isTooSlow = less(mul(abs(perSec), loopSec), least / MOST_HURRY);
  return select(isTooSlow, 0, div(inLoop(perSec, loopSec, least), max(loopSec, 1e-6)));
}

export const renewalsInLoop = (speed: Expr): Expr => inLoop(speed, stepInput('loopSec'), LEAST_RENEWALS);

const renewalRate = defineFunction('renewalRate', { speed: 'f32', loopSec: 'f32' }, ({ speed, loopSec }) =>
  select(less(0, loopSec), closedRate(speed, loopSec, LEAST_RENEWALS), speed),
);

/** How often noise has been renewed by now. */
export const renewalsByNow = (speed: Expr): Expr =>
  mul(symbol('timeSec'), renewalRate(speed, stepInput('loopSec')));

const waveNudge = defineFunction(
  'waveNudge',
  { perSec: 'f32', loopSec: 'f32', period: 'f32' },
  ({ perSec, loopSec, period }) => {
    const closed = closedRate(perSec, loopSec, LEAST_WAVES);
    const nudge = mul(sub(select(less(perSec, 0), neg(closed), closed), perSec), period);
    return select(less(0, loopSec), nudge, 0);
  },
);

/** For a value that matters only modulo `period`. If it grows evenly with the time, a loop closes it. */
export function periodic(value: Expr, period: Operand): Expr {
  const length = typeof period === 'number' ? constant('f32', period) : period;
  const isPlain = value.type === 'f32' && length.type === 'f32' && isSteady(length);
  const rate = isPlain ? rateOf(value) : undefined;
  if (!rate) return value;
  const perSec = select(less(0, abs(length)), div(rate, select(less(0, abs(length)), length, 1)), 0);
  return add(value, mul(symbol('timeSec'), waveNudge(perSec, stepInput('loopSec'), length)));
}

export const periodicAngle = (angleRad: Expr): Expr => periodic(angleRad, 2 * Math.PI);

const isSteady = ({ depends }: Expr): boolean => !(depends & (Depends.time | Depends.life));
const isTime = (expr: Expr): boolean => expr.op === 'symbol' && expr.name === 'timeSec';
const isPrimitive = (expr: Expr, name: string): boolean => expr.op === 'primitive' && expr.name === name;

/** The cycles a second, if `expr` is the time times a call of `marker`. */
function markedRate(expr: Expr, marker: typeof waveNudge | typeof renewalRate): Expr | undefined {
  const call = isPrimitive(expr, 'mul') ? argOf(expr, 1) : undefined;
  return call?.op === 'call' && call.callee === marker.callee ? argOf(call, 0) : undefined;
}

const waveOf = (expr: Expr): Expr | undefined =>
  isPrimitive(expr, 'add') ? markedRate(argOf(expr, 1), waveNudge) : undefined;

const isClosed = (expr: Expr): boolean => Boolean(waveOf(expr) ?? markedRate(expr, renewalRate));

/** How much a value grows in a second, if that is steady. What is closed already adds nothing. */
function rateOf(value: Expr): Expr | undefined {
  const rates = new Map<Expr, Expr>();
  const partsOf = (expr: Expr): readonly Expr[] =>
    expr.depends & Depends.time && !isClosed(expr) ? expr.args : NONE;
  for (const expr of expressionsUnder([value], partsOf)) {
    if (isTime(expr)) rates.set(expr, constant('f32', 1));
    if (!partsOf(expr).some((part) => rates.has(part))) continue;
    const rate = combinedRate(expr, (part) => rates.get(part) ?? constant('f32', 0));
    if (!rate) return undefined;
    rates.set(expr, rate);
  }
  return rates.get(value);
}

function combinedRate(expr: Expr, rateOfPart: (part: Expr) => Expr): Expr | undefined {
  if (expr.op !== 'primitive' || expr.type !== 'f32') return undefined;
  const a = argOf(expr, 0);
  if (expr.name === 'neg') return neg(rateOfPart(a));
  const b = expr.args[1] ?? a;
  if (expr.name === 'add') return add(rateOfPart(a), rateOfPart(b));
  if (expr.name === 'sub') return sub(rateOfPart(a), rateOfPart(b));
  if (expr.name === 'mul' && isSteady(a)) return mul(a, rateOfPart(b));
  if (expr.name === 'mul' && isSteady(b)) return mul(rateOfPart(a), b);
  return expr.name === 'div' && isSteady(b) ? div(rateOfPart(a), b) : undefined;
}

/** The rates of the waves and the noise under `roots`, and whether anything else there reads the time. */
export function findCycles(roots: readonly Expr[]): { waves: Expr[]; noises: Expr[]; readsOpenly: boolean } {
  const inputsOf = (expr: Expr): readonly Expr[] => {
    if (isSteady(expr)) return NONE;
    return expr.op === 'attribute' && expr.attribute.rate ? [expr.attribute.rate] : expr.args;
  };
  const [waves, noises]: [Expr[], Expr[]] = [[], []];
  const areOpen: boolean[] = [];
  const isOpen = ({ place }: Expr): boolean => areOpen[place] === true;
  for (const expr of expressionsUnder(roots, inputsOf)) {
    const wave = waveOf(expr);
    const noise = markedRate(expr, renewalRate);
    if (wave) waves.push(wave);
    if (noise) noises.push(noise);
    areOpen.push(!wave && !noise && (isTime(expr) || inputsOf(expr).some(isOpen)));
  }
  return { waves, noises, readsOpenly: roots.some(isOpen) };
}
