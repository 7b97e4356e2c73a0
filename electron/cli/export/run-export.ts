import { availableParallelism } from 'node:os';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '#shared/input-error';
import { exportPack } from '#shared/pack/export-pack';
import { hasFailures } from '#shared/pack/job';
import { exportFolderAt } from '../../host/export-folder';
import { FileWatcher } from '../../host/file-watcher';
import { EXIT } from '../output';
import { withMeans } from '../with-backend';
import { type ExportOptions, settingsIn } from './export-options';
import { printReport } from './print-report';
import { startProgressBar } from './progress-bar';
import { readSource } from './read-source';

/** As a shell reports a program that these signals ended. */
const SIGNAL_STATUS = { SIGINT: 130, SIGTERM: 143 } as const;

/** The first signal stops the export tidily. A second ends the process at once, which loses nothing either. */
function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const [name, status] of Object.entries(SIGNAL_STATUS))
    process.once(name, () => controller.abort(status));
  return controller.signal;
}

/** `run` adds each path that it reads to the set that it is given. */
async function repeatOnChange(
  path: string,
  signal: AbortSignal,
  run: (touched: Set<string>) => Promise<void>,
): Promise<void> {
  const watcher = new FileWatcher(dirname(resolve(path)));
  signal.addEventListener('abort', () => void watcher.close());
  // The watcher itself does not keep a process alive.
  const keepAlive = setInterval(() => {}, 2 ** 30);
  try {
    while (!signal.aborted) {
      const [touched, startMs] = [new Set<string>(), Date.now()];
      await run(touched).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        console.error(error.message);
      });
      await watcher.watch('inputs', [...touched], startMs);
      console.error('Watching for changes. Press Ctrl+C to stop.');
      await watcher.changes();
    }
    process.exitCode = EXIT.done;
  } finally {
    clearInterval(keepAlive);
    await watcher.close();
  }
}

export async function runExport(path: string, options: ExportOptions, command: Command): Promise<void> {
  const { out, backend, shard, dryRun, jobs = availableParallelism() } = options;
  const settings = settingsIn(options, command);
  const signal = abortOnSignals();

  async function run(touched = new Set<string>()): Promise<void> {
    const source = await readSource(path, options, settings, touched);
    const bar = startProgressBar(process.stderr);
    const report = await withMeans({ backend, jobs, signal }, (means) =>
      exportPack({
        ...source,
        ...means,
        folder: exportFolderAt(out),
        backendKind: backend === 'auto' ? undefined : backend,
        shard,
        dryRun,
        signal,
        onProgress: bar.show,
      }),
    ).finally(bar.clear);
    printReport(report, source, path, options);
    process.exitCode = hasFailures(report) ? EXIT.badInput : EXIT.done;
  }

  try {
    await (options.watch ? repeatOnChange(path, signal, run) : run());
  } catch (error) {
    if (!signal.aborted || error !== signal.reason) throw error;
    console.error('Stopped. What was baked is kept, and the next run goes on from there.');
    process.exitCode = Number(signal.reason);
  }
}
