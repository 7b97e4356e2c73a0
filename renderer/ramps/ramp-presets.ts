import type { Curve } from '#shared/ramps/curve';
import type { Gradient } from '#shared/ramps/gradient';

// Each runs between 0 and 1, since a curve's node has a scale of its own.
// prettier-ignore
export const CURVE_PRESETS: Readonly<Record<string, Curve>> = {
  Constant: [[0, 1], [1, 1]],
  Rise: [[0, 0], [1, 1]],
  Fall: [[0, 1], [1, 0]],
  'Grow quickly': [[0, 0, { out: [0.1, 0.7] }], [1, 1, { in: [-0.6, 0] }]],
  'Fade late': [[0, 1, { out: [0.6, 0] }], [1, 0, { in: [-0.1, 0.7] }]],
  'Die away': [[0, 1, { out: [0.1, -0.7] }], [1, 0, { in: [-0.6, 0] }]],
  Bell: [[0, 0, { out: [0.2, 0] }], [0.5, 1, { in: [-0.2, 0], out: [0.2, 0] }], [1, 0, { in: [-0.2, 0] }]],
  Pop: [[0, 0], [0.12, 1, { in: [-0.08, 0], out: [0.3, 0] }], [1, 0, { in: [-0.4, 0.1] }]],
  'Fade in and out': [[0, 0], [0.2, 1], [0.75, 1], [1, 0]],
};

// prettier-ignore
export const GRADIENT_PRESETS: Readonly<Record<string, Gradient>> = {
  'Fade out': [[0, '#ffffff'], [1, '#ffffff00']],
  Fire: [[0, '#fff3c4'], [0.3, '#ffb02e'], [0.65, '#e0401cd0'], [1, '#80180c00']],
  Embers: [[0, [3, 2.2, 1, 1]], [0.25, [1.6, 0.6, 0.15, 1]], [0.7, '#a01c08'], [1, '#40080000']],
  Smoke: [[0, '#8a8a8a00'], [0.15, '#77777790'], [1, '#3c3c3c00']],
  Ice: [[0, '#ffffff'], [0.35, '#8fe3ff'], [1, '#2a6cff00']],
  Magic: [[0, '#ffe6ff'], [0.3, '#e35bff'], [0.7, '#6a3cffd0'], [1, '#2a1c9000']],
  Poison: [[0, '#f2ffa8'], [0.35, '#7ddc2a'], [1, '#16602c00']],
  Rainbow: [[0, '#ff4d4d'], [0.2, '#ffb52e'], [0.4, '#e8f03c'], [0.6, '#3ddc84'], [0.8, '#3f8cff'], [1, '#b05cff']],
};
