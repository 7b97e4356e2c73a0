import { parse } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '#shared/input-error';
import { quote } from '#shared/messages';
import type { World } from '#shared/stage/world';
import { writeStagePage } from '../../host/stage-page';
import { compileBuiltInWorlds, compileWorldFile } from '../../host/worlds';
import { jsonOption } from '../options';
import { printJson } from '../output';

interface StageOptions {
  out: string;
  worlds?: boolean;
  link?: string;
  json?: boolean;
}

export function registerStage(command: Command): void {
  command
    .argument('[effects...]', 'what it shows, in place of the worlds that come with Sparkloom')
    .requiredOption('--out <folder>', 'where to write it')
    .option('--worlds', 'show those worlds too, after the effects')
    .option('--link <link>', "how it starts: a stage's link, or the hash of one")
    .addOption(jsonOption())
    .action(stage);
}

async function stage(files: string[], options: StageOptions): Promise<void> {
  const worlds: World[] = [];
  for (const file of files) worlds.push(await compileWorldFile(parse(file).name, file));
  if (options.worlds || files.length === 0) worlds.push(...(await compileBuiltInWorlds()));
  const ids = worlds.map(({ id }) => id);
  const twice = ids.find((id, index) => ids.indexOf(id) !== index);
  if (twice !== undefined)
    throw new InputError(
      `Two worlds are called ${quote(twice)}, so a link could not tell them apart. Rename a file.`,
    );
  const page = await writeStagePage(options.out, worlds, options.link);
  if (options.json) printJson({ page, worlds: ids });
  else console.log(page);
}
