import { LIMITS } from '../../document/limits';
import type { Vec2 } from '../../document/values';
import { InputError } from '../../input-error';
import { figure } from '../../messages';
import type { Shape } from './config';
import type { Fields } from './fields';

export function readRect(rect: Fields): Shape {
  return { kind: 'rect', corner: rect.point(), size: [rect.number('w', 0), rect.number('h', 0)] };
}

/** The field holds one list of points, or a list of such lists. */
export function readChains(fields: Fields, name: string): Shape {
  const readPoint = (value: unknown, place: string): Vec2 => {
    const point = fields.child(value, place).point();
    if (point.every((part) => Math.abs(part) <= LIMITS.pointPx)) return point;
    throw new InputError(
      `${fields.pathOf(place)}: expected a point within ${figure(LIMITS.pointPx)} px of 0`,
    );
  };
  const readChain = (chain: readonly unknown[], place: string): Vec2[] =>
    chain.map((point, index) => readPoint(point, `${place}[${index}]`));
  const list = fields.list(name);
  return {
    kind: 'chains',
    chains: list.every(Array.isArray)
      ? list.map((chain, index) => readChain(chain, `${name}[${index}]`))
      : [readChain(list, name)],
  };
}
