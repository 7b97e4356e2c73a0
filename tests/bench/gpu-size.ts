import { Player } from '#shared/engine/player';
import { programOf } from '../support/effects';
import { fountain, playSettled } from './fountain';
import { demand, interleave } from './measure';

/** Every buffer that playing creates. */
export async function gpuBytesFor(gpu, alive) {
  const { device } = gpu;
  let bytes = 0;
  device.createBuffer = (descriptor) => {
    bytes += descriptor.size;
    return GPUDevice.prototype.createBuffer.call(device, descriptor);
  };
  const player = await Player.create(gpu, programOf(fountain(alive)), new Map());
  player.advance(1);
  delete device.createBuffer;
  player.destroy();
  return bytes;
}

/** Divided among the living rather than among the slots. */
export async function measureParticleBytes({ gpu }) {
  const alive = 1_000_000;
  return { value: (await gpuBytesFor(gpu, alive)) / alive };
}

export async function measureFourMillion({ gpu }) {
  const [alive, steps] = [4_000_000, 30];
  const player = await playSettled(gpu, fountain(alive));
  const run = async () => {
    player.advance(steps);
    await gpu.finished();
  };
  const times = await interleave({ run }, 3);
  const counts = (await player.readCounts()).main;
  demand(Math.abs(counts.alive / alive - 1) < 0.01, `${counts.alive} particles are alive`);
  demand(counts.overflowCount === 0, `${counts.overflowCount} births found the pool full`);
  player.destroy();
  return { value: times.run / steps };
}
