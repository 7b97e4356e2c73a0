import { clamp } from '../../clamp';
import type { Vec2 } from '../../document/values';
import { own } from '../../lookup';
import { type Curve, type CurveKey, isCurve, spellCurve } from '../../ramps/curve';
import type { EaseName } from '../../ramps/ease-functions';

/** The number of a `power` is one less than its exponent. */
const NAMED: Readonly<Record<string, EaseName>> = {
  linear: 'linear',
  'power1.in': 'quad.in',
  'power1.out': 'quad.out',
  'power1.inOut': 'quad.inOut',
  'power2.in': 'cubic.in',
  'power2.out': 'cubic.out',
  'power2.inOut': 'cubic.inOut',
  'power3.in': 'quart.in',
  'power3.out': 'quart.out',
  'sine.in': 'sine.in',
  'sine.out': 'sine.out',
  'sine.inOut': 'sine.inOut',
  'expo.out': 'expo.out',
  'back.out': 'back.out',
};

const NUMBERS_PER_KEY = 6;

export type Ease = EaseName | Curve;

const numbersIn = (text: string): number[] =>
  text.split(',').map((part) => (part.trim() ? Number(part) : NaN));
const handle = (x: number, y: number): Vec2 | undefined => (x === 0 && y === 0 ? undefined : [x, y]);

function bezierKeys(text: string): CurveKey[] {
  const [x1 = NaN, y1 = NaN, x2 = NaN, y2 = NaN, ...rest] = numbersIn(text);
  if (rest.length > 0) return [];
  return [
    { at: 0, value: 0, out: handle(clamp(x1, 0, 1), y1) },
    { at: 1, value: 1, in: handle(clamp(x2, 0, 1) - 1, y2 - 1) },
  ];
}

/** Our curves hold each handle within its segment, as Pylinka's do. */
function drawnKeys(text: string): CurveKey[] {
  const rows = text
    .split(';')
    .filter((row) => row.trim())
    .map(numbersIn);
  if (rows.some((row) => row.length !== NUMBERS_PER_KEY || row.some(Number.isNaN))) return [];
  const last = rows.length - 1;
  return rows
    .toSorted(([a = 0], [b = 0]) => a - b)
    .map(([x = 0, value = 0, inX = 0, inY = 0, outX = 0, outY = 0], index) => ({
      at: index === 0 ? 0 : index === last ? 1 : clamp(x, 0, 1),
      value,
      in: index > 0 ? handle(inX, inY) : undefined,
      out: index < last ? handle(outX, outY) : undefined,
    }));
}

/** Undefined for what Pylinka does not know either. */
export function readEase(text: string): Ease | undefined {
  const [, form, body = ''] = /^(cubic-bezier|curve)\(([^)]*)\)$/.exec(text.trim()) ?? [];
  if (form === undefined) return own(NAMED, text.trim());
  const curve = spellCurve(form === 'curve' ? drawnKeys(body) : bezierKeys(body));
  return curve.length >= 2 && isCurve(curve) ? curve : undefined;
}
