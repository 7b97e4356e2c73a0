import type { FileSink, Output } from '../../bake/targets/target';
import type { Vec2 } from '../../document/values';
import { digestOf } from '../digest';
import type { ListedEffect } from './effect-store';
import { printModule } from './print-module';
import { printTypes } from './print-types';
import { printText } from './print-value';
import { sharedAtlas } from './shared-atlas';

const DIGEST_DIGITS = 12;

export const modulePath = (packName: string): string => `runtime/${packName}.js`;

const readmeOf = (packName: string, effectName: string): string => `# Sparkloom runtime

These effects play live, with their knobs in the game's hands. Install the package \`sparkloom\` that exported
them, and keep the atlas beside the module. The \`.d.ts\` lists each effect's knobs, systems and presets.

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
    const atlas = sharedAtlas(
      listed.map(({ effect }) => effect),
      pageSize,
    );
    const pageFiles: string[] = [];
    for (const png of atlas.pages) {
      // Named by its bytes, so that no cache pairs a new module with an old page.
      const file = `atlas-${(await digestOf(png)).slice(0, DIGEST_DIGITS)}.png`;
      pageFiles.push(file);
      await files.write(`runtime/${file}`, png);
    }
    await files.write(modulePath(packName), printModule(listed, atlas, pageFiles));
    await files.write(`runtime/${packName}.d.ts`, printTypes(listed));
  };
  return [
    { inputs: [packName, pageSize, listed.map(({ key }) => key)], make },
    { inputs: readme, make: (files) => files.write('runtime/README.md', readme) },
  ];
}
