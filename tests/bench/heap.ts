import { getHeapSnapshot } from 'node:v8';
import { Player } from '#shared/engine/player';
import { DEFAULT_VIEW } from '#shared/runtime/instance';
import { programOf } from '../support/effects';
import { fountain } from './fountain';
import { demand, memoryInUse, withoutSpinning } from './measure';

const [WARMING_FRAMES, FRAMES] = [600, 3600];
const FRAMES_IN_FLIGHT = 20;
const [ALIVE, SIDE_PX] = [40, 16];

/** All that can be reached, except V8's compiled code. `heapUsed` wavers by 200 kB, which would hide a slow leak. */
function reachableBytes() {
  const { snapshot, nodes } = JSON.parse(getHeapSnapshot().pause().read());
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((name) => fields.indexOf(name));
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (types[type][nodes[at + type]] !== 'code') bytes += nodes[at + size];
  }
  return bytes;
}

async function growthWhilePlaying(backend) {
  const player = await Player.create(backend, programOf(fountain(ALIVE)), new Map());
  const target = backend.createTarget(SIDE_PX, SIDE_PX);
  const bytesAfter = async (frames) => {
    for (let frame = 1; frame <= frames; frame++) {
      player.record(1);
      player.draw(target, DEFAULT_VIEW);
      if (frame % FRAMES_IN_FLIGHT === 0) await backend.finished();
    }
    await memoryInUse();
    return reachableBytes();
  };
  // The first snapshot loads parts of Node, which then stay.
  await bytesAfter(0);
  const before = await bytesAfter(WARMING_FRAMES);
  const grown = (await bytesAfter(FRAMES)) - before;
  demand((await target.read()).some(Boolean), 'the picture is empty');
  for (const owned of [player, target]) owned.destroy();
  return { value: grown / FRAMES };
}

export const measureGpuHeap = ({ gpu }) => withoutSpinning(gpu, () => growthWhilePlaying(gpu));
export const measureCpuHeap = ({ cpu }) => growthWhilePlaying(cpu);
