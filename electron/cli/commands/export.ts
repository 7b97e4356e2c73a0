import { type Command, InvalidArgumentError } from 'commander';
import { TARGET_NAMES, type TargetName } from '#shared/bake/targets/names';
import type { ExportOptions } from '../export/export-options';
import { parseLiteral, parseSize, wholeNumber, withRunOptions } from '../options';

const MOST_JOBS = 256;

export function registerExport(command: Command): void {
  command
    .argument('<file>', 'a .sparkloom or a .sparkpack')
    .requiredOption('--out <folder>', 'where to write it')
    .option('--target <list>', `any of ${TARGET_NAMES.join(', ')} (default: frames,grid)`, parseTargets)
    .option('--page-size <WxH>', 'of the atlas pages that clips share (default: 2048x2048)', parseSize)
    .option('--zip', 'also put it all in one archive');
  withRunOptions(command)
    .optionsGroup('Time:')
    .option('--fps <n>', 'frames a second (default: 30)', parseLiteral)
    .option('--frames <n>', 'how many (default: the whole effect, or 2 s of a loop)', parseLiteral)
    .option('--start <seconds>', 'where in the effect the clip starts', parseLiteral)
    .option('--length <seconds>', 'how much of the effect it holds', parseLiteral)
    .option('--loop', 'make it a loop (default: if the effect never ends)')
    .option('--no-loop', 'bake from the start, even if the effect never ends')
    .optionsGroup('Picture:')
    .option('--size <WxH>', 'of a frame, in pixels (default: 256x256)', parseSize)
    .option('--zoom <n>', 'pixels of a frame to a pixel of the effect (default: it fits)', parseLiteral)
    .option('--pivot <x,y>', "where the effect's origin lies in a frame, from 0 to 1", parseLiteral)
    .option('--border <px>', 'clear pixels on each side of a frame', parseLiteral)
    .option('--supersample <n>', 'samples along each side of a pixel', parseLiteral)
    .option('--motion-blur <share>', "of a frame's time for which the shutter is open, 0 to 1", parseLiteral)
    .option('--pixel-art', 'hard edges, on whole pixels')
    .option('--alpha <form>', 'auto, straight, premultiplied or twoSheets (default: auto)')
    .option('--budget-page <WxH>', 'choose the size and count of frames that fill this page', parseSize)
    .option('--budget-memory <MiB>', 'or that take at most this much as a texture', parseLiteral)
    .optionsGroup('Batch:')
    .option('--only <list>', 'bake only these clips or effects; * matches anything', parseList)
    .option('--dry-run', 'say what would be baked, and write nothing')
    .option('--watch', 'export again whenever an input changes')
    .option('--shard <I/N>', 'bake the Ith of N shares, for a later run to assemble', parseShard)
    .option('--jobs <n>', 'threads that draw and encode (default: one a core)', wholeNumber(1, MOST_JOBS))
    .action(async (file: string, options: ExportOptions) =>
      (await import('../export/run-export')).runExport(file, options, command),
    );
}

const parseList = (text: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  ...text.split(',').map((part) => part.trim()),
];

function parseTargets(text: string, earlier: readonly TargetName[] = []): TargetName[] {
  return parseList(text.toLowerCase(), earlier).map((name) => {
    const target = TARGET_NAMES.find((known) => known === name);
    if (!target) throw new InvalidArgumentError(`The targets are ${TARGET_NAMES.join(', ')}.`);
    return target;
  });
}

function parseShard(text: string): ExportOptions['shard'] {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Expected I/N with I from 1 to N, such as 2/4.');
}
