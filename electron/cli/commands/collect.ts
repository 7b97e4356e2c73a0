import { basename, dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { collectEffect } from '../../host/collect';
import { readTextFile } from '../../host/files';
import { resolveTexturePath } from '../../host/textures';
import { jsonOption } from '../options';
import { printJson } from '../output';

interface CollectOptions {
  out: string;
  force?: boolean;
  json?: boolean;
}

export function registerCollect(command: Command): void {
  command
    .argument('<file>', 'the effect')
    .requiredOption('--out <folder>', 'where to copy it')
    .option('--force', 'replace a different effect of that name in the folder')
    .addOption(jsonOption())
    .action(collect);
}

async function collect(file: string, { out, force = false, json }: CollectOptions): Promise<void> {
  const path = resolve(out, basename(file));
  const source = { name: file, text: await readTextFile(file) };
  const textures = await collectEffect(source, (named) => resolveTexturePath(dirname(file), named), {
    path,
    mayReplace: force,
  });
  if (json) printJson({ file: path, textures });
  else console.log(path);
}
