import {
  BIRTH_NUMBER,
  BIRTH_ROTATION,
  BIRTH_STEP,
  DEATH_STEP,
  DUE_STEP,
  type Field,
  FRACTIONS,
  IMPACT_SPEED,
  LAST_MOVE,
  MASS,
  POSITION,
  SPAWN_COUNT,
  SPAWN_INDEX,
  VELOCITY,
} from '#shared/compiler/layout';
import type { Particles } from '#shared/engine/particles';
import type { Sample } from '#shared/engine/sample';
import { widthOf } from '#shared/ir/types';
import type { Column, ParticleTable } from './readings';

/** In the order of their columns. */
const KNOWN = new Map<string, [title: string, unit?: string]>([
  [POSITION.key, ['Position', 'px']],
  [VELOCITY.key, ['Velocity', 'px/s']],
  [MASS.key, ['Mass']],
  [BIRTH_ROTATION.key, ['Start rotation', 'rad']],
  [IMPACT_SPEED.key, ['Impact speed', 'px/s']],
  [LAST_MOVE.key, ['Last move', 'px']],
  [SPAWN_INDEX.key, ['Spawn index']],
  [SPAWN_COUNT.key, ['Spawn count']],
]);
/** The first columns say these in seconds. */
const CLOCKS = [BIRTH_NUMBER, BIRTH_STEP, FRACTIONS, DEATH_STEP, DUE_STEP].map(({ key }) => key);
const PARENT_UNITS: Record<string, string> = {
  position: 'px',
  velocity: 'px/s',
  size: 'px',
  rotation: 'rad',
  age: 's',
};

/** Undefined for the engine's own bookkeeping, such as a ribbon's. */
function describe({ key }: Field): [title: string, unit?: string] | undefined {
  const [, kind, name = ''] = /^(attribute|parent|integral of) (.*)$/s.exec(key) ?? [];
  if (kind === 'attribute') return [name];
  if (kind === 'integral of') return [`Integral of ${name}`];
  if (kind !== 'parent') return KNOWN.get(key);
  const value = JSON.parse(name) as string | { attribute: string };
  return typeof value === 'string'
    ? [`Parent's ${value}`, PARENT_UNITS[value]]
    : [`Parent's ${value.attribute}`];
}

/** What a system stores of each particle, a column for each component. */
export function tableOf(system: string, { records: particles, weight }: Sample<Particles>): ParticleTable {
  const rank = ({ key }: Field): number => (KNOWN.has(key) ? [...KNOWN.keys()].indexOf(key) : KNOWN.size);
  const stored = particles.attributes
    .filter(({ key }) => !CLOCKS.includes(key))
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((attribute): Column[] => {
      const [title, unit] = describe(attribute) ?? [];
      if (title === undefined) return [];
      const width = widthOf(attribute.type);
      const axes = attribute.type === 'color' ? 'rgba' : 'xyzw';
      return Array.from({ length: width }, (_, part) => ({
        title: width === 1 ? title : `${title} ${axes[part]}`,
        unit,
        isWhole: attribute.type === 'u32',
        values: particles.column(attribute, part),
      }));
    });
  const columns: Column[] = [
    { title: 'Number', unit: undefined, isWhole: true, values: particles.column(BIRTH_NUMBER) },
    { title: 'Age', unit: 's', isWhole: false, values: particles.quantity('age') },
    { title: 'Life', unit: 's', isWhole: false, values: particles.lifeSec() },
    ...stored,
  ];
  return { system, columns, count: particles.count, isSample: weight > 1 };
}

/** The rows in the order of one column. Equal ones stay in their order of birth, and what is no number comes last. */
export function sortedRows({ values }: Column, descending: boolean): number[] {
  const keyOf = (row: number): number => {
    const value = values[row] ?? NaN;
    return Number.isNaN(value) ? Infinity : descending ? -value : value;
  };
  return Array.from(values.keys()).sort((a, b) => keyOf(a) - keyOf(b) || a - b);
}
