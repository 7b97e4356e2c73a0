import type { Expr } from '../ir/expr';
import { expressionsUnder } from '../ir/listing';
import type { Channel } from '../nodes/contribution';
import type { BuiltGraph } from './build-graph';
import { HOME } from './layout';
import type { Lasting } from './program';

/** Particles that may live this long count as living for ever. */
export const LASTING_SEC = 600;

const AT_BIRTH: readonly string[] = [
  'spawnOffset',
  'homeOffset',
  'lifeSec',
  'birthVelocity',
  'birthRotation',
  'birthDepth',
  'birthDepthSpeed',
  'mass',
  'initialValue',
] satisfies Channel[];

function knobIn(expr: Expr): string | undefined {
  if (expr.op === 'rowStart') return expr.row.knob;
  return expr.op === 'tweakable' && expr.source.kind === 'knob' ? expr.source.name : undefined;
}

export function describeLasting({ outputs }: BuiltGraph): Lasting {
  const readBy = (isWanted: (channel: string) => boolean): Expr[] =>
    expressionsUnder(
      outputs.flatMap(({ contribution }) =>
        Object.entries(contribution).flatMap(([channel, value]) =>
          value && isWanted(channel) ? [value as Expr] : [],
        ),
      ),
    );
  const all = readBy((channel) => channel !== 'detail');
  const birthKnobs = readBy((channel) => AT_BIRTH.includes(channel)).flatMap((expr) => knobIn(expr) ?? []);
  return {
    birthKnobs: [...new Set(birthKnobs)].sort(),
    readsCount: all.some((expr) => expr.op === 'symbol' && expr.name === 'spawnCount'),
    readsHome: all.some((expr) => expr.op === 'attribute' && expr.attribute === HOME),
  };
}
