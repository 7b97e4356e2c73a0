import type { ValueKnob } from '#shared/document/schema';
import { literalComponents } from '#shared/document/values';
import { knobValueAt } from '#shared/ramps/knob-keys';
import { toHex } from '../ui/color';
import type { TimeView } from './time-view';

// Paths are in a box as wide as the lane in pixels, and one high.

const COLUMN_PX = 2;

const columnsOf = (widthPx: number): number[] =>
  Array.from({ length: Math.ceil(widthPx / COLUMN_PX) + 1 }, (_, column) => column * COLUMN_PX);

const pointsOf = (points: readonly (readonly [number, number])[]): string =>
  points.map(([x, height]) => `${x.toFixed(1)},${(1 - height).toFixed(3)}`).join(' ');

export const peakOf = (counts: Uint32Array): number =>
  counts.reduce((most, count) => Math.max(most, count), 0);

/** The area under a live count. Each column has the most of its steps, so that no brief peak is lost. */
export function countArea(alive: Uint32Array, stepRate: number, view: TimeView, widthPx: number): string {
  const peak = peakOf(alive) || 1;
  const stepAt = (xPx: number): number =>
    Math.round((view.startSec + (xPx / widthPx) * view.spanSec) * stepRate);
  const points = columnsOf(widthPx)
    .filter((xPx) => stepAt(xPx) < alive.length)
    .map(
      (xPx) => [xPx, peakOf(alive.subarray(stepAt(xPx), stepAt(xPx + COLUMN_PX / 2) + 1)) / peak] as const,
    );
  return pointsOf([[0, 0], ...points, [points.at(-1)?.[0] ?? 0, 0]]);
}

function valuesAcross(knob: ValueKnob, view: TimeView, widthPx: number): [number, readonly number[]][] {
  return columnsOf(widthPx).map((xPx) => [
    xPx,
    literalComponents(knobValueAt(knob, view.startSec + (xPx / widthPx) * view.spanSec)),
  ]);
}

/** A line for each component of a knob, all to one scale. */
export function knobLines(knob: ValueKnob, view: TimeView, widthPx: number): string[] {
  const values = valuesAcross(knob, view, widthPx);
  const all = [
    ...values.flatMap(([, parts]) => parts),
    ...(knob.keys ?? []).flatMap(({ value }) => literalComponents(value)),
  ];
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const heightOf = (part = 0): number => (most > least ? (part - least) / (most - least) : 0.5);
  return (values[0]?.[1] ?? []).map((_, axis) =>
    pointsOf(values.map(([xPx, parts]) => [xPx, heightOf(parts[axis])])),
  );
}

/** A colour knob across the lane, as a CSS image. */
export function knobGradient(knob: ValueKnob, view: TimeView, widthPx: number): string {
  const stops = valuesAcross(knob, view, widthPx).map(([xPx, parts]) => `${toHex(parts)} ${xPx}px`);
  return `linear-gradient(to right, ${stops.join(', ')})`;
}
