import { z } from 'zod';
import { label, numeric, readFields } from '../../foreign/fields';
import { quote } from '../../messages';
import type { ListedAnimation } from './format';
import type { NamedEntry } from './json-frames';
import { checkCount } from './limits';
import { frameCalled, pingPong } from './reading';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

const position = numeric.pipe(z.int('must be a whole number'));
const tagSchema = z.object({
  name: label,
  from: position,
  to: position,
  direction: z.enum(DIRECTIONS, `must be one of ${DIRECTIONS.join(', ')}`).default('forward'),
});
const timedSchema = z.object({ duration: numeric.optional() });

function inDirection(frames: number[], direction: (typeof DIRECTIONS)[number]): number[] {
  const out = direction.endsWith('reverse') ? frames.toReversed() : frames;
  return direction.startsWith('pingpong') ? pingPong(out) : out;
}

/** A sheet with times and no tags is one animation. Undefined if it has neither, and so is not Aseprite's. */
export function readAsepriteTags(
  tags: readonly unknown[],
  entries: readonly NamedEntry[],
  warnings: string[],
): ListedAnimation[] | undefined {
  const durationsMs = entries.map(
    ([name, entry]) => readFields(timedSchema, entry, frameCalled(name)).duration,
  );
  const isTimed = durationsMs.every((durationMs) => durationMs !== undefined);
  const last = entries.length - 1;
  if (tags.length === 0 && !isTimed) return undefined;
  let steps = 0;
  return (tags.length > 0 ? tags : [{ name: 'all', from: 0, to: last }]).map((tag, index) => {
    const { name, from, to, direction } = readFields(tagSchema, tag, `tag number ${index + 1}`);
    if (from < 0 || to > last || from > to) {
      warnings.push(
        `The tag ${quote(name)} runs from frame ${from} to ${to}, but the frames are 0 to ${last}.`,
      );
    }
    const first = Math.max(from, 0);
    const range = Array.from({ length: Math.min(to, last) - first + 1 }, (_, step) => first + step);
    const frames = inDirection(range, direction);
    checkCount((steps += frames.length), 'steps of animation');
    return {
      name,
      frames,
      durationsSec: isTimed ? frames.map((at) => (durationsMs[at] ?? 0) / 1000) : undefined,
    };
  });
}
