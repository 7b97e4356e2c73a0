import { join } from 'node:path';
import type { Command } from 'commander';
import { framePaths, isPathOfName } from '#shared/atlas/frame-paths';
import { ATLAS_EXTENSION } from '#shared/atlas/project/project';
import { encodePng } from '#shared/bake/png';
import { InputError } from '#shared/input-error';
import { present } from '#shared/lookup';
import { counted, quote } from '#shared/messages';
import { readAtlasFile } from '../../host/atlas-files';
import { writeInside } from '../../host/write-inside';
import { refuseToReplace } from '../../host/file-identity';
import { type LoadedFrameSet, loadFrameSet } from '../../host/frame-sets';
import { hasExtension } from '../../host/paths';
import { jsonOption } from '../options';
import { printJson } from '../output';

export function registerAtlasUnpack(atlas: Command): void {
  atlas
    .command('unpack')
    .description('write each frame of an atlas as an upright, untrimmed PNG')
    .argument('<file>', "the atlas's data file, in any format")
    .requiredOption('--out <folder>', 'where to write the frames')
    .addOption(jsonOption())
    .action(unpack);
}

async function readWhole(file: string): Promise<LoadedFrameSet> {
  const set = await (hasExtension(file, ATLAS_EXTENSION) ? loadFrameSet(file) : readAtlasFile(file));
  if (set.isIncomplete) throw new InputError(`${file}: ${set.warnings.join(' ')}`);
  return set;
}

async function unpack(file: string, { out, json }: { out: string; json?: boolean }): Promise<void> {
  const { frames, animations, files: sources, ...set } = await readWhole(file);
  const names = frames.map(({ name }) => name);
  const paths = framePaths(names, process.platform === 'win32');
  await refuseToReplace(
    sources,
    paths.map((path) => join(out, path)),
  );

  const warnings = [...set.warnings];
  const written = [];
  for (const [index, { name, image, pivot }] of frames.entries()) {
    const path = present(paths[index], "a frame's path");
    if (!isPathOfName(path, name)) warnings.push(`The frame ${quote(name)} is written as ${quote(path)}.`);
    await writeInside(out, path, encodePng(image));
    written.push({ name, file: path, size: [image.width, image.height], pivot });
  }
  for (const warning of warnings) console.error(`${file}: ${warning}`);
  if (!json) return console.log(`Wrote ${counted(frames.length, 'frame')} to ${out}`);
  printJson({
    frames: written,
    animations: animations.map((animation) => ({
      ...animation,
      frames: animation.frames.map((at) => names[at]),
    })),
    warnings,
  });
}
