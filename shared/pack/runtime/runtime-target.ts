import type { FileSink, Output } from '../../bake/targets/target';
import type { Vec2 } from '../../document/values';
import { bytesOf, digestOf } from '../digest';
import { printCode } from './print-code';
import { printModule } from './print-module';
import { printTypes } from './print-types';
import { printText } from './print-value';
import { sharedAtlas } from './shared-atlas';
import type { ListedEffect } from './ship-effect';

const DIGEST_DIGITS = 12;

export const modulePath = (packName: string): string => `runtime/${packName}.js`;

const readmeOf = (packName: string, effectName: string): string => `# Sparkloom runtime

These effects play live, with their knobs in the game's hands. Install the package \`sparkloom\` that exported
them, and keep this folder's files together. The \`.d.ts\` lists each effect's knobs, systems and presets.

\`\`\`js
import { createRuntime } from 'sparkloom';
import { effects } from ${printText(`./${packName}.js`)};

const runtime = await createRuntime();
const effect = await runtime.load(effects[${printText(effectName)}]);
effect.play({ position: [100, 200] });

// In each frame:
runtime.update(1 / 60);
\`\`\`

\`sparkloom/pixi\` and \`sparkloom/canvas\` draw them. With no bundler, name \`sparkloom\` and \`sparkloom/pack\` in an
import map.
`;

/** The files of the target `runtime`. */
export function runtimeOutputs(packName: string, listed: readonly ListedEffect[], pageSize: Vec2): Output[] {
  const [first] = listed;
  if (!first) return [];
  const readme = readmeOf(packName, first.name);
  const make = async (files: FileSink): Promise<void> => {
    const effects = listed.map(({ effect }) => effect);
    const atlas = sharedAtlas(effects, pageSize);
    // Named by its bytes, so that no cache pairs a new module with an old page or old code.
    const writeBeside = async (stem: string, extension: string, bytes: Uint8Array): Promise<string> => {
      const file = `${stem}-${(await digestOf(bytes)).slice(0, DIGEST_DIGITS)}.${extension}`;
      await files.write(`runtime/${file}`, bytes);
      return file;
    };
    const pages: string[] = [];
    for (const png of atlas.pages) pages.push(await writeBeside('atlas', 'png', png));
    const gpu = await writeBeside('gpu', 'js', bytesOf(printCode('gpu', effects)));
    const cpu = await writeBeside('cpu', 'js', bytesOf(printCode('cpu', effects)));
    await files.write(modulePath(packName), printModule(listed, atlas, { pages, gpu, cpu }));
    await files.write(`runtime/${packName}.d.ts`, printTypes(listed));
  };
  return [
    { inputs: [packName, pageSize, listed.map(({ key }) => key)], make },
    { inputs: readme, make: (files) => files.write('runtime/README.md', readme) },
  ];
}
