import { statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type { Command } from 'commander';
import { describePlace } from '#shared/compiler/diagnostic';
import { kindOfFile } from '#shared/document/formats';
import { EFFECT_EXTENSION } from '#shared/host-api';
import type { ImportFailure } from '#shared/importers/host-api';
import { InputError } from '#shared/input-error';
import { counted } from '#shared/messages';
import { PACK_EXTENSION } from '#shared/pack/pack';
import { refuseToReplace } from '../../host/file-identity';
import { namingFile } from '../../host/files';
import { type GivenImage, ImageFinder, readGivenImages } from '../../host/import/image-finder';
import {
  documentsOf,
  filesInTheWay,
  type ImportPlan,
  planEffect,
  planPack,
  readFolder,
  writePlan,
} from '../../host/import/import-plan';
import { convertAt, draftOf } from '../../host/import/read-foreign';
import { listSourceTree } from '../../host/import/source-tree';
import { hasExtension } from '../../host/paths';
import { jsonOption } from '../options';
import { EXIT, printJson } from '../output';

const MOST_NAMED = 10;

interface ImportOptions {
  out: string;
  texture?: string[];
  force?: boolean;
  json?: boolean;
}

/** Each `source` is spelt from where the command runs. */
interface Prepared {
  readonly plan: ImportPlan;
  readonly failures: readonly ImportFailure[];
}

export function registerImport(command: Command): void {
  command
    .argument('<source>', 'an effect from Pylinka, PixiJS particle-emitter or Particle Designer, or a folder')
    .requiredOption('--out <path>', 'the .sparkloom or .sparkpack file to write, or the folder to put it in')
    .option(
      '--texture <files...>',
      'images, atlases or folders of images, for an effect that names none or names these',
    )
    .option('--force', 'replace effects and a pack that are there already')
    .addOption(jsonOption())
    .action(runImport);
}

/** `out` itself if it has the extension, and otherwise a file in that folder. */
function outputPath(out: string, name: string, extension: string): string {
  if (hasExtension(out, extension)) return out;
  if (!kindOfFile(out)) return join(out, name + extension);
  const rule = extension === PACK_EXTENSION ? 'a folder imports as a pack' : 'a file imports as an effect';
  throw new InputError(`${out}: ${rule}, so --out takes a ${extension} file or a folder`);
}

async function prepareFile(source: string, out: string, given: readonly GivenImage[]): Promise<Prepared> {
  const path = outputPath(out, parse(source).name, EFFECT_EXTENSION);
  const converted = await convertAt(source);
  const finder = new ImageFinder(() => listSourceTree(dirname(source)), given, true);
  const draft = await namingFile(source, () => draftOf(converted, source, finder));
  return { plan: planEffect(draft, path), failures: [] };
}

async function prepareFolder(root: string, out: string, given: readonly GivenImage[]): Promise<Prepared> {
  const read = await readFolder(root, given);
  const located = <T extends { source: string }>(each: T): T => ({
    ...each,
    source: join(root, each.source),
  });
  const failures = read.failures.map(located);
  if (read.drafts.length === 0) {
    const causes = failures.map(({ source, error }) => `${source}: ${error}`);
    throw new InputError([...causes, `${root}: there is no effect to import in this folder`].join('\n'));
  }
  const plan = await planPack(read, outputPath(out, read.name, PACK_EXTENSION));
  const effects = plan.effects.map(({ path, draft }) => ({ path, draft: located(draft) }));
  return { plan: { ...plan, effects }, failures };
}

function refuseToOverwrite(plan: ImportPlan): void {
  const taken = filesInTheWay(plan);
  if (taken.length === 0) return;
  const lines = taken.slice(0, MOST_NAMED).map((path) => `${path} already exists.`);
  if (taken.length > MOST_NAMED) lines.push(`So do ${taken.length - MOST_NAMED} more.`);
  throw new InputError(
    `${lines.join('\n')}\nNothing was written. Choose another --out, or replace with --force.`,
  );
}

async function runImport(source: string, { out, texture = [], force, json }: ImportOptions): Promise<void> {
  const isFolder = await namingFile(source, async () => statSync(source).isDirectory());
  const given = (await Promise.all(texture.map(readGivenImages))).flat();
  const { plan, failures } = await (isFolder ? prepareFolder : prepareFile)(source, out, given);
  await refuseToReplace(
    plan.effects.map(({ draft }) => draft.source),
    documentsOf(plan),
  );
  if (!force) refuseToOverwrite(plan);
  const textures = await writePlan(plan);

  const effects = plan.effects.map(({ path: file, draft: { source, format, remarks } }) => ({
    source,
    file,
    format,
    remarks,
  }));
  for (const effect of effects) {
    if (!json) console.log(`${effect.source} (${effect.format}) → ${effect.file}`);
    for (const { system, message } of effect.remarks)
      console.error(
        [effect.source, 'warning', describePlace({ system }), message].filter(Boolean).join(': '),
      );
  }
  for (const failure of failures) console.error(`${failure.source}: error: ${failure.error}`);
  const ok = failures.length === 0;
  if (json) printJson({ ok, pack: plan.pack?.path, effects, textures, failures });
  else if (plan.pack) {
    const rest = ok ? '' : `; ${counted(failures.length, 'file')} could not be imported`;
    console.log(`Wrote ${plan.pack.path} with ${counted(effects.length, 'effect')}${rest}`);
  }
  process.exitCode = ok ? EXIT.done : EXIT.badInput;
}
