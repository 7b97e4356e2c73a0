import type { StageProgram } from '../../compiler/program';
import { WORDS_A_SURVEY } from '../../compiler/survey-layout';
import {
  CELL_SUMS,
  CELLS_PER_RADIUS,
  COUNT_PER_UNIT,
  FARTHEST_CELL,
  FASTEST_PX_PER_SEC,
  GRID_SIDE,
  WEIGHT_UNITS,
} from '../neighbour-grid';
import type { Words } from '../words';
import type { CpuPool } from './cpu-pool';

const ROW_SUMS = GRID_SIDE * CELL_SUMS;

/** Whole numbers. A search leaves them at zero, so they serve all pools. */
let grid: Float64Array | undefined;
const isRowUsed = new Uint8Array(GRID_SIDE);

/** Of the three columns around a particle, and then of the three rows. */
const weights = new Float64Array(6);
const slopes = new Float64Array(6);
const starts = new Int32Array(6);

const within = (value: number, most: number): number => Math.min(Math.max(value, -most), most);

function spread(first: number, place: number, sumsPerCell: number): void {
  const middle = Math.floor(place + 0.5);
  const offset = place - middle;
  const before = 0.5 - offset;
  const after = 0.5 + offset;
  weights[first] = 0.5 * before * before;
  weights[first + 1] = 0.75 - offset * offset;
  weights[first + 2] = 0.5 * after * after;
  slopes[first] = -before;
  slopes[first + 1] = -2 * offset;
  slopes[first + 2] = after;
  for (let nth = 0; nth < 3; nth++)
    starts[first + nth] = ((middle + nth - 1) & (GRID_SIDE - 1)) * sumsPerCell;
}

/** Adds the living to the grid, or has each read it. As shaders/neighbours.wgsl. */
function visit(
  { buffers, used, lastStep }: CpuPool,
  survey: Float32Array,
  sums: Float64Array,
  reads: boolean,
): void {
  const [radius = 1, shiftX = 0, shiftY = 0, ...words] = survey;
  const [stride = 0, position = 0, velocity = 0, ghost = 0, count = 0, gradient = 0, mean = 0] =
    Int32Array.from(words);
  const [motion, deathSteps] = [buffers.motion.floats, buffers.fate.integers];
  const cellsPerPx = CELLS_PER_RADIUS / radius;
  for (let slot = 0, at = 0; slot < used; slot++, at += stride) {
    if ((deathSteps[slot] ?? 0) <= lastStep || (ghost >= 0 && (motion[at + ghost] ?? 0) > 0)) continue;
    spread(0, within((motion[at + position] ?? 0) * cellsPerPx, FARTHEST_CELL) + shiftX, CELL_SUMS);
    spread(3, within((motion[at + position + 1] ?? 0) * cellsPerPx, FARTHEST_CELL) + shiftY, ROW_SUMS);
    const vx = velocity < 0 ? 0 : within(motion[at + velocity] ?? 0, FASTEST_PX_PER_SEC);
    const vy = velocity < 0 ? 0 : within(motion[at + velocity + 1] ?? 0, FASTEST_PX_PER_SEC);
    let total = 0,
      totalVx = 0,
      totalVy = 0,
      slopeX = 0,
      slopeY = 0;
    for (let row = 3; row < 6; row++) {
      for (let column = 0; column < 3; column++) {
        const cell = (starts[row] ?? 0) + (starts[column] ?? 0);
        const across = weights[column] ?? 0;
        const down = weights[row] ?? 0;
        const weight = across * down;
        const share = Math.floor(weight * WEIGHT_UNITS + 0.5);
        const sign = reads ? -1 : 1;
        const mass = (sums[cell] ?? 0) + sign * share;
        const flowX = (sums[cell + 1] ?? 0) + sign * Math.floor(share * vx + 0.5);
        const flowY = (sums[cell + 2] ?? 0) + sign * Math.floor(share * vy + 0.5);
        if (reads) {
          total += mass * weight;
          totalVx += flowX * weight;
          totalVy += flowY * weight;
          slopeX += mass * (slopes[column] ?? 0) * down;
          slopeY += mass * (slopes[row] ?? 0) * across;
        } else {
          sums[cell] = mass;
          sums[cell + 1] = flowX;
          sums[cell + 2] = flowY;
        }
      }
    }
    if (!reads) {
      for (let row = 3; row < 6; row++) isRowUsed[(starts[row] ?? 0) / ROW_SUMS] = 1;
      continue;
    }
    if (count >= 0) motion[at + count] = total * COUNT_PER_UNIT;
    if (gradient >= 0) {
      motion[at + gradient] = slopeX * COUNT_PER_UNIT * cellsPerPx;
      motion[at + gradient + 1] = slopeY * COUNT_PER_UNIT * cellsPerPx;
    }
    if (mean >= 0) {
      motion[at + mean] = total < 1 ? 0 : totalVx / total;
      motion[at + mean + 1] = total < 1 ? 0 : totalVy / total;
    }
  }
}

/** Has each living particle store what it finds around it. `values` are those of the stage. */
export function surveyOnCpu(pool: CpuPool, values: Words, { values: { words } }: StageProgram): void {
  const sums = (grid ??= new Float64Array(GRID_SIDE * ROW_SUMS));
  for (let first = 0; first + WORDS_A_SURVEY <= words; first += WORDS_A_SURVEY) {
    const survey = values.floats.subarray(first, first + WORDS_A_SURVEY);
    visit(pool, survey, sums, false);
    visit(pool, survey, sums, true);
    isRowUsed.forEach((isUsed, row) => isUsed && sums.fill(0, row * ROW_SUMS, (row + 1) * ROW_SUMS));
    isRowUsed.fill(0);
  }
}
