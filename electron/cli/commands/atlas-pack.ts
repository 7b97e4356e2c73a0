import { basename, dirname, extname, join, parse } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { AtlasFormat } from '#shared/atlas/formats/format';
import { ATLAS_FORMATS, findAtlasFormat, scaledName, writeAtlas } from '#shared/atlas/formats/index';
import { numberedAnimations } from '#shared/atlas/numbered-frames';
import { DEFAULT_PACK_SETTINGS as DEFAULTS, type PackSettings } from '#shared/atlas/pack-settings';
import { InputError } from '#shared/input-error';
import { counted } from '#shared/messages';
import { readAtlasFile } from '../../host/atlas-files';
import { writeInside } from '../../host/write-inside';
import { oneOf, refuseToReplace } from '../../host/file-identity';
import { namingFile } from '../../host/files';
import { listFrameTree, readFrameTree } from '../../host/frame-tree';
import { jsonOption, parseSize, wholeNumber } from '../options';
import { printJson } from '../output';

const WIDEST_GAP_PX = 64;
const [LEAST_SCALE, MOST_SCALE] = [0.01, 8];
const FORMAT_NAMES = ATLAS_FORMATS.map(({ name }) => name).join(', ');

interface PackOptions extends Partial<Omit<PackSettings, 'scales'>> {
  readonly out: string;
  readonly format?: AtlasFormat;
  readonly scale?: readonly number[];
  readonly json?: boolean;
}

export function registerAtlasPack(atlas: Command): void {
  const gap = wholeNumber(0, WIDEST_GAP_PX);
  atlas
    .command('pack')
    .description('pack the images in a folder and its sub-folders into an atlas')
    .argument('<folder>', 'the images')
    .requiredOption('--out <file>', 'the data file: .json, .xml, .atlas or .plist; its pages go beside it')
    .option('--format <name>', `one of ${FORMAT_NAMES} (default: by the extension)`, parseFormat)
    .option('--max-size <WxH>', `of a page, in pixels (default: ${DEFAULTS.maxSize.join('x')})`, parseSize)
    .option('--power-of-two', 'make each side of a page a power of two')
    .option('--padding <n>', 'clear pixels between frames', gap, DEFAULTS.padding)
    .option('--extrude <n>', "how many times to repeat a frame's edge outward", gap, DEFAULTS.extrude)
    .option('--rotate', 'turn frames where they fit better, if the format allows it')
    .option('--no-trim', "keep each frame's clear rim")
    .option('--no-bleed', 'do not give clear pixels the nearest visible colour')
    .option('--no-merge', 'store equal frames apart')
    .option('--scale <list>', 'make a copy at each scale, such as 1,0.5 (default: 1)', parseScales)
    .addOption(jsonOption())
    .action(pack);
}

function parseFormat(text: string): AtlasFormat {
  const format = findAtlasFormat(text.toLowerCase());
  if (!format) throw new InvalidArgumentError(`The formats are ${FORMAT_NAMES}.`);
  return format;
}

function parseScales(text: string, earlier: readonly number[] = []): number[] {
  const scales = text.split(',').map(Number);
  if (scales.every((scale) => scale >= LEAST_SCALE && scale <= MOST_SCALE))
    return [...new Set([...earlier, ...scales])];
  throw new InvalidArgumentError(`Expected numbers from ${LEAST_SCALE} to ${MOST_SCALE}, such as 1,0.5.`);
}

function formatOf({ out, format }: PackOptions, command: Command): AtlasFormat {
  const extension = extname(out).toLowerCase();
  const chosen = format ?? ATLAS_FORMATS.find((known) => known.extension === extension);
  if (chosen?.extension === extension) return chosen;
  const expected = chosen
    ? `${chosen.extension} for the format ${chosen.name}`
    : '.json, .xml, .atlas or .plist';
  return command.error(`error: --out must end in ${expected}.`);
}

/** The images to pack, and apart from them the pages that an earlier run left in the same folder. */
async function listSources(
  folder: string,
  earlierAtlases: readonly string[],
): Promise<{ sources: string[]; earlierPages: string[] }> {
  const paths = await listFrameTree(folder);
  const isListed = await oneOf(paths.map((path) => join(folder, path)));
  const earlierFiles = [];
  for (const atlas of earlierAtlases) {
    if (!(await isListed(join(dirname(atlas), `${parse(atlas).name}.png`)))) continue;
    try {
      earlierFiles.push(...(await readAtlasFile(atlas)).files);
    } catch (error) {
      // With no atlas there, that image is a source, and `refuseToReplace` protects it.
      if (!(error instanceof InputError)) throw error;
    }
  }
  const isEarlier = await oneOf(earlierFiles);
  const sources: string[] = [];
  const earlierPages: string[] = [];
  for (const path of paths) ((await isEarlier(join(folder, path))) ? earlierPages : sources).push(path);
  if (sources.length === 0) throw new InputError(`${folder}: there is no image in this folder`);
  return { sources, earlierPages };
}

async function pack(folder: string, options: PackOptions, command: Command): Promise<void> {
  const format = formatOf(options, command);
  const { out, scale: scales = DEFAULTS.scales } = options;
  const [outFolder, baseName] = [dirname(out), parse(out).name];
  const entryOf = (scale: number): string =>
    join(outFolder, scaledName(baseName, scale, scales) + extname(out));
  const { sources, earlierPages } = await listSources(folder, scales.map(entryOf));
  const frames = await readFrameTree(folder, sources, format.keepsExtensions);
  const animations = numberedAnimations(frames.map(({ name }) => name));
  const { files, notes } = await namingFile(folder, async () =>
    writeAtlas({ frames, animations }, { ...DEFAULTS, ...options, scales }, format.name, baseName),
  );
  // The extension of --out may be in capitals.
  const spelled = (path: string): string => (path === baseName + format.extension ? basename(out) : path);
  const paths = files.map(({ path }) => spelled(path));
  await refuseToReplace(
    sources.map((path) => join(folder, path)),
    paths.map((path) => join(outFolder, path)),
  );
  for (const { path, bytes } of files) await writeInside(outFolder, spelled(path), bytes);

  for (const page of earlierPages.filter((path) => !paths.includes(basename(path)))) {
    notes.push(`${join(folder, page)} is no longer a page: delete it, or the next run will pack it.`);
  }
  for (const note of notes) console.error(note);
  if (options.json) {
    const summary = {
      format: format.name,
      frames: frames.length,
      animations: animations.map(({ name }) => name),
    };
    return printJson({ ...summary, files: paths, notes });
  }
  console.log(
    `Packed ${counted(frames.length, 'frame')} into ${paths.map((path) => join(outFolder, path)).join(', ')}`,
  );
}
