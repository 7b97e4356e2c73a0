import neighboursSource from '#shaders/neighbours.wgsl?raw';
import { WORDS_A_SURVEY } from '../../compiler/survey-layout';
import { getOrInsert, present } from '../../lookup';
import type { Inputs } from '../backend';
import { type Eventually, whenAll } from '../compiled-cache';
import type { GpuPool } from '../gpu/gpu-pool';
import type { Pipelines, SurveyPipelines } from '../gpu/pipelines';
import type { PoolBuffers } from '../gpu/pool-buffers';
import {
  CELL_SUMS,
  CELLS_PER_RADIUS,
  COUNT_PER_UNIT,
  FARTHEST_CELL,
  FASTEST_PX_PER_SEC,
  GRID_SIDE,
  WEIGHT_UNITS,
} from '../neighbour-grid';
import { Words } from '../words';

const WORDS_A_SUM = 2;

function surveyPipelines(pipelines: Pipelines): Eventually<SurveyPipelines> {
  const constants = `const CELLS_PER_RADIUS=${CELLS_PER_RADIUS}f; const GRID_SIDE=${GRID_SIDE}u;
const CELL_SUMS=${CELL_SUMS}u; const WEIGHT_UNITS=${WEIGHT_UNITS}f; const FASTEST=${FASTEST_PX_PER_SEC}f;
const FARTHEST_CELL=${FARTHEST_CELL}f; const COUNT_PER_UNIT=${COUNT_PER_UNIT};`;
  const passes = ['scatter', 'gather', 'wipe'].map((entryPoint) =>
    pipelines.compute(['neighbours'], [constants, neighboursSource], entryPoint),
  );
  return whenAll<SurveyPipelines>(passes);
}

const bindGroups = new WeakMap<PoolBuffers, GPUBindGroup>();

/** A search leaves the grid empty, so one serves all the pools of a device. */
function bindGroupOf({ gpu, buffers }: GpuPool): GPUBindGroup {
  const grid = (gpu.grid ??= gpu.createBuffer(
    'grid',
    GRID_SIDE ** 2 * CELL_SUMS * WORDS_A_SUM,
    GPUBufferUsage.STORAGE,
  ));
  return getOrInsert(bindGroups, buffers, () =>
    gpu.bind('neighbours', [
      { buffer: gpu.recorder.ring, size: WORDS_A_SURVEY * 4 },
      ...[buffers.state, buffers.groups.fate, buffers.groups.motion, grid].map((buffer) => ({ buffer })),
    ]),
  );
}

function surveyOnGpu(pool: GpuPool, inputs: Inputs): void {
  const words = pool.values.wordsOf('neighbours');
  const { recorder } = pool.gpu;
  const values = new Words(words);
  inputs.write('neighbours', values, 0);
  for (let first = 0; first + WORDS_A_SURVEY <= words; first += WORDS_A_SURVEY) {
    const [slice] = recorder.reserve(WORDS_A_SURVEY);
    recorder.staging.floats.set(values.floats.subarray(first, first + WORDS_A_SURVEY), slice);
    const pass = recorder.computePass();
    pass.setBindGroup(0, bindGroupOf(pool), [slice * 4]);
    for (const pipeline of Object.values(present(pool.pipelines.surveying))) {
      pass.setPipeline(pipeline);
      pool.buffers.launch(pass, 'all');
    }
  }
}

export const gpuNeighbours = { surveyPipelines, surveyOnGpu };
