import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Crew } from '#shared/bake/crew';
import { Outline } from '#shared/bake/outline';
import { Sightings } from '#shared/bake/sightings';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { OwnGpuBackend } from '#shared/engine/gpu/own-gpu-backend';
import { Player } from '#shared/engine/player';
import { exportPack } from '#shared/pack/export-pack';
import { LoadedEffect } from '#shared/pack/loaded-effect';
import { openDawn } from '../../electron/cli/dawn';
import { readSource } from '../../electron/cli/export/read-source';
import { loadInThisThread } from '../../electron/cli/load-code';
import { exportFolderAt } from '../../electron/host/export-folder';
import { createPack, GALLERY } from './export-pack';
import { demand } from './measure';
import { coveredMs, Stopwatch } from './stopwatch';

const CLIPS = 24;
const PHASES = [
  'compile',
  'simulate and draw',
  'wait for readback',
  'find the framing',
  'finish frames',
  'lay out',
  'pack and encode',
  'write',
];

function hireTimed(hired) {
  const thread = new Worker(resolve(import.meta.dirname, 'timed-crew-thread.js'));
  const member = createBirpc(
    {},
    { post: (message) => thread.postMessage(message), on: (hear) => thread.on('message', hear), timeout: -1 },
  );
  hired.push({ thread, member });
  return member;
}

function watchMainThread(backend, folder) {
  const stopwatch = new Stopwatch();
  const waits = true;
  stopwatch.watch('compile', LoadedEffect.prototype, ['compile']);
  stopwatch.watch('compile', Player, ['create'], { waits });
  stopwatch.watch('simulate and draw', Player.prototype, ['advance', 'draw']);
  stopwatch.watch('find the framing', Outline.prototype, ['includeSprites', 'includeRibbons']);
  stopwatch.watch('find the framing', Sightings.prototype, ['include']);
  stopwatch.watch('write', folder, ['write', 'move', 'digests'], { waits });
  if (backend.kind === 'gpu') {
    stopwatch.watch('compile', backend.gpu.pipelines, ['compute'], { waits });
    stopwatch.watch('wait for readback', backend.gpu, ['readBack'], { waits });
    stopwatch.watch('wait for readback', backend, ['finished'], { waits });
  } else {
    stopwatch.watch('simulate and draw', Player.prototype, ['readSprites', 'readRibbons']);
  }
  return stopwatch;
}

/** A first export as the command runs it, less its start. A phase's time is summed over the threads. */
async function measurePhases(openBackend) {
  const pack = createPack(CLIPS, { effects: GALLERY, sidePx: 256, frames: 32 });
  const hired = [];
  const crew = new Crew(availableParallelism(), () => hireTimed(hired));
  const backend = await openBackend(crew);
  const folder = exportFolderAt(join(dirname(pack.path), 'out'));
  const stopwatch = watchMainThread(backend, folder);
  try {
    const source = await readSource(pack.path, {}, {}, new Set());
    const startMs = performance.now();
    let baked;
    const onProgress = ({ doing }) => {
      if (doing.startsWith('Baking'))
        baked = { ms: performance.now(), load: performance.eventLoopUtilization() };
    };
    const { results } = await exportPack({
      ...source,
      folder,
      crew,
      onProgress,
      openBackend: async () => backend,
    });
    const wallMs = performance.now() - startMs;
    // Once all is baked, what the main thread does is to lay out pages and hand them out.
    const packingMs = performance.eventLoopUtilization(baked.load).active;
    demand(results.filter(({ status }) => status === 'baked').length === CLIPS, 'not all clips were baked');

    const threads = [stopwatch.spans, ...(await Promise.all(hired.map(({ member }) => member.spans())))];
    const timesMs = PHASES.map((phase) =>
      threads.reduce((sum, spans) => sum + coveredMs(spans[phase]), phase === 'lay out' ? packingMs : 0),
    );
    const sumMs = timesMs.reduce((sum, each) => sum + each);
    const line = (name, ms) => `\n  ${name.padEnd(20)}${String(Math.round(ms)).padStart(7)} ms`;
    const note = [
      `${CLIPS} clips on ${backend.adapterName}, with ${hired.length} threads`,
      ...PHASES.map((phase, index) => line(phase, timesMs[index])),
      line('sum', sumMs),
      `${line('wall', wallMs)}, so ${(sumMs / wallMs).toFixed(1)} at once`,
      line('  of which baking', baked.ms - startMs),
    ];
    return { value: wallMs, note: note.join('') };
  } finally {
    stopwatch.stop();
    backend.destroy();
    await Promise.all(hired.map(({ thread }) => thread.terminate()));
    pack.remove();
  }
}

/** On a device of its own, which has compiled nothing yet. */
export const measureGpuPhases = () => measurePhases(async () => OwnGpuBackend.request(await openDawn()));
export const measureCpuPhases = () => measurePhases((crew) => new CpuBackend(loadInThisThread, crew));
