import { byGroup, type Group, GROUPS } from '../../compiler/layout';
import type { PoolContents } from '../backend';
import { everyNth, type Sample, sampleSpacing } from '../sample';
import { pickRecords, Words } from '../words';
import { type GpuContext, readBuffer } from './gpu-context';
import type { PoolBuffers } from './pool-buffers';
import { POOL } from './structs';

/** A large pool is copied in this many stretches, each a command of its own. */
const RUNS = 64;

/** Reads back at most `most` slots, whatever the pool holds. Ribbons' points are left out. */
export async function sampleLiving(
  gpu: GpuContext,
  buffers: PoolBuffers,
  step: number,
  most: number,
): Promise<Sample<PoolContents>> {
  const state = await readBuffer(gpu, buffers.state);
  // An edit may have replaced the buffers during that wait.
  const used = buffers.isDestroyed ? 0 : POOL.readInteger(state, 'used');
  const base = POOL.readInteger(state, 'base');
  const runs = used <= most ? 1 : Math.min(RUNS, most);
  const runSlots = Math.floor(Math.min(used, most) / runs);
  const layout = { ...buffers.layout, history: { fields: [], strideWords: 0 } };

  const read = (group: Group): Promise<Words> | Words => {
    const slotBytes = layout[group].strideWords * 4;
    if (slotBytes * runSlots === 0) return new Words(0);
    return gpu.readBack((runs * runSlots * slotBytes) / 4, (encoder, into) => {
      for (let run = 0; run < runs; run++) {
        const from = (base + Math.floor((run * used) / runs)) * slotBytes;
        encoder.copyBufferToBuffer(
          buffers.groups[group],
          from,
          into,
          run * runSlots * slotBytes,
          runSlots * slotBytes,
        );
      }
    });
  };
  const copies = await Promise.all(GROUPS.map(read));
  const copyOf = (group: Group): Words => copies[GROUPS.indexOf(group)] ?? new Words(0);
  const deathSteps = copyOf('fate').integers;
  const living = everyNth(runs * runSlots, 1).filter((slot) => (deathSteps[slot] ?? 0) > step);
  const groups = byGroup((group) => pickRecords(copyOf(group), living, layout[group].strideWords));
  return {
    records: { count: living.length, layout, groups },
    weight: used <= most ? 1 : used / (runs * runSlots),
  };
}

/** `fill` records a reading shader, which spreads what it stores over the pool and leaves the dead as zeros. */
export async function sampleRecords(
  gpu: GpuContext,
  buffers: PoolBuffers,
  strideWords: number,
  most: number,
  fill: (records: GPUBuffer, count: number) => void,
): Promise<Sample<Float32Array>> {
  const count = Math.min(most, buffers.slots);
  const records = gpu.createBuffer(
    'records',
    count * strideWords,
    GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC,
  );
  try {
    fill(records, count);
    const [state, { floats }] = await Promise.all([readBuffer(gpu, buffers.state), readBuffer(gpu, records)]);
    const used = POOL.readInteger(state, 'used');
    const weight = sampleSpacing(used, count);
    return { records: floats.subarray(0, Math.ceil(used / weight) * strideWords), weight };
  } finally {
    records.destroy();
  }
}
