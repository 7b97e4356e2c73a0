import { availableParallelism } from 'node:os';
import { parse } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { exportEffect } from '#shared/bake/export-effect';
import { type ExportSettings, MAX_FPS, MIN_FPS, TARGET_NAMES, type TargetName } from '#shared/bake/settings';
import { LIMITS } from '#shared/document/limits';
import { exportFolderAt } from '../../host/export-folder';
import { compileFile, requireImages } from '../load-effect';
import { parseSize, type RunOptions, wholeNumber, withRunOptions } from '../options';
import { printJson } from '../output';
import { withBackend } from '../with-backend';

const MOST_JOBS = 256;

type ExportOptions = RunOptions &
  Omit<ExportSettings, 'targets'> & {
    readonly out: string;
    readonly jobs?: number;
    readonly target?: readonly TargetName[];
  };

export function registerExport(program: Command): void {
  const command = program
    .command('export')
    .description('bake an effect to a flipbook, scaled to fit the frame')
    .argument('<file>', 'the effect')
    .requiredOption('--out <folder>', 'where to write it')
    .option('--target <list>', `any of ${TARGET_NAMES.join(', ')}, with commas (default: all)`, parseTargets)
    .option('--fps <n>', 'frames a second (default: 30)', parseFps)
    .option(
      '--frames <n>',
      'how many (default: the whole effect, or 2 s of a loop)',
      wholeNumber(1, LIMITS.frames),
    )
    .option('--size <WxH>', 'of a frame, in pixels (default: 256x256)', parseSize)
    .option('--jobs <n>', 'threads that draw and encode (default: one a core)', wholeNumber(1, MOST_JOBS))
    .option('--loop', 'make it a loop (default: if the effect never ends)')
    .option('--no-loop', 'bake from the start, even if the effect never ends');
  withRunOptions(command).action(bake);
}

function parseTargets(text: string, earlier: readonly TargetName[] = []): TargetName[] {
  const targets = text.split(',').map((name) => {
    const target = TARGET_NAMES.find((known) => known === name.trim().toLowerCase());
    if (!target) throw new InvalidArgumentError(`The targets are ${TARGET_NAMES.join(', ')}.`);
    return target;
  });
  return [...earlier, ...targets];
}

function parseFps(text: string): number {
  if (Number(text) >= MIN_FPS && Number(text) <= MAX_FPS) return Number(text);
  throw new InvalidArgumentError(`Expected a number from ${MIN_FPS} to ${MAX_FPS}.`);
}

async function bake(file: string, options: ExportOptions): Promise<void> {
  const { out, target: targets = TARGET_NAMES, jobs = availableParallelism() } = options;
  const program = await compileFile(file, options.knob);
  const images = await requireImages(file, program);
  const { clip, files, notes } = await withBackend({ ...options, jobs }, file, ({ backend, crew }) =>
    exportEffect({
      backend,
      crew,
      program,
      images,
      name: parse(file).name,
      settings: { ...options, targets },
      folder: exportFolderAt(out),
    }),
  );
  if (options.json) return printJson({ clips: [clip], files, notes });
  for (const note of notes) console.error(note);
  const kind = clip.loop ? 'a loop of ' : '';
  console.log(
    `Wrote ${kind}${clip.frames} ${clip.frames === 1 ? 'frame' : 'frames'} of ${clip.size.join('×')} at ${clip.fps} fps to ${out}`,
  );
}
