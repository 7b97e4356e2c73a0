import { spawnSync } from 'node:child_process';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Crew, type RemoteMember } from '#shared/bake/crew';
import type { CrewMember } from '#shared/bake/crew-member';
import type { Backend } from '#shared/engine/backend';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import type { Painter } from '#shared/engine/cpu/painter';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { OwnGpuBackend } from '#shared/engine/gpu/own-gpu-backend';
import { InputError } from '#shared/input-error';
import { KEEPING_INPUT_ERRORS } from '#shared/keep-input-errors';
import { namingFile } from '../host/files';
import { openDawn } from './dawn';
import { loadInThisThread } from './load-code';
import type { BackendChoice } from './options';

const PROBE_TIMEOUT_MS = 20_000;

/** The other entries of the bundle lie beside this one. */
const entryPath = (name: string): string => fileURLToPath(new URL(`${name}.js`, import.meta.url));

function probeAdapter(): string | undefined {
  const options = { encoding: 'utf8', timeout: PROBE_TIMEOUT_MS } as const;
  return /adapter: (\w+)/.exec(spawnSync(process.execPath, [entryPath('gpu-probe')], options).stdout)?.[1];
}

/** `auto` passes over a software GPU, which the CPU back end outruns: see docs/performance.md. */
async function openGpu(choice: BackendChoice): Promise<OwnGpuBackend | undefined> {
  if (choice === 'cpu') return undefined;
  const adapter = probeAdapter();
  const isWanted = choice === 'gpu' ? adapter !== undefined : adapter === 'hardware';
  const gpu = isWanted ? await OwnGpuBackend.request(await openDawn()) : undefined;
  if (gpu || choice === 'auto') return gpu;
  throw new InputError(
    '--backend gpu needs a WebGPU adapter, and none was found. ' +
      'Use --backend cpu, or install a GPU driver, or Chromium for its software one.',
  );
}

function hireThread(threads: Worker[]): RemoteMember {
  const thread = new Worker(entryPath('crew-thread'));
  threads.push(thread);
  return createBirpc<CrewMember>(
    {},
    {
      post: (message) => thread.postMessage(message),
      on: (receive) => thread.on('message', receive),
      timeout: -1,
      ...KEEPING_INPUT_ERRORS,
    },
  );
}

/** It lets the event loop turn in a long run, which would otherwise never hear of Ctrl+C. */
class StoppableBackend extends CpuBackend {
  constructor(
    painter: Painter,
    private readonly signal: AbortSignal | undefined,
  ) {
    super(loadInThisThread, painter);
  }

  override async finished(): Promise<void> {
    await setImmediate();
    this.signal?.throwIfAborted();
  }
}

export interface Means {
  /** Called at most once, so that a run with nothing to do does not wait for a GPU. */
  readonly openBackend: () => Promise<Backend>;
  readonly crew: Crew | undefined;
}

/** Runs `use`, with a crew of `jobs` threads if that is given, and then frees what it opened. */
export async function withMeans<T>(
  { backend: choice, jobs, signal }: { backend: BackendChoice; jobs?: number; signal?: AbortSignal },
  use: (means: Means) => Promise<T>,
): Promise<T> {
  const threads: Worker[] = [];
  const crew = jobs === undefined ? undefined : new Crew(jobs, () => hireThread(threads));
  let backend: Backend | undefined;
  const openBackend = async (): Promise<Backend> =>
    (backend = (await openGpu(choice)) ?? new StoppableBackend(crew ?? new SoftwarePainter(), signal));
  try {
    return await use({ openBackend, crew });
  } finally {
    backend?.destroy();
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

/** Runs `use` on a back end. Complaints name the effect's file. */
export function withBackend<T>(
  { backend: choice }: { backend: BackendChoice },
  path: string,
  use: (backend: Backend) => Promise<T>,
): Promise<T> {
  return withMeans({ backend: choice }, async ({ openBackend }) => {
    const backend = await openBackend();
    return namingFile(path, () => use(backend));
  });
}
