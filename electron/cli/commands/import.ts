import { basename, dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { encodePng } from '#shared/bake/picture';
import type { Texture } from '#shared/document/schema';
import { writeEffect } from '#shared/document/write';
import { ForeignFile } from '#shared/importers/foreign-file';
import { IMPORTERS } from '#shared/importers/index';
import { InputError } from '#shared/input-error';
import { namingFile, readTextFile, writeFileAtomically } from '../../host/files';
import { writeInside } from '../../host/write-inside';

export function registerImport(program: Command): void {
  program
    .command('import')
    .description("convert another tool's effect")
    .argument('<file>', 'the effect')
    .requiredOption('--out <file>', 'the .sparkloom file to write')
    .action(importFile);
}

async function importFile(file: string, { out }: { out: string }): Promise<void> {
  const source = new ForeignFile(basename(file), await readTextFile(file));
  const { effect, images, remarks } = await namingFile(file, async () => {
    const importer = IMPORTERS.find((each) => each.recognises(source));
    if (!importer) throw new InputError('this is no effect that can be imported');
    return importer.convert(source);
  });
  const textures: Record<string, Texture> = {};
  for (const [name, image] of Object.entries(images)) {
    const picture = 'image' in image ? image.image.find((each) => !('damaged' in each)) : undefined;
    let path = `textures/${name}.png`;
    if (picture && 'named' in picture) path = resolve(dirname(file), picture.named);
    if (picture && 'bytes' in picture) await writeInside(dirname(out), path, picture.bytes);
    if (picture && 'pixels' in picture) await writeInside(dirname(out), path, encodePng(picture.pixels));
    textures[name] = { file: path, ...image.settings };
  }
  await writeFileAtomically(out, writeEffect({ ...effect, textures }));
  for (const { system, message } of remarks)
    console.error([file, system, message].filter(Boolean).join(': '));
}
