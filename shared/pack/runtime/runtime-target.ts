import type { FileSink } from '../../bake/targets/target';
import { present } from '../../lookup';
import { bytesOf, digestOf } from '../digest';
import type { EffectPack, EffectTarget } from '../effect-target';
import { printCode } from './print-code';
import { printModule } from './print-module';
import { printTypes } from './print-types';
import { printText } from './print-value';
import { sharedAtlas } from './shared-atlas';

const DIGEST_DIGITS = 12;

const modulePath = ({ name }: EffectPack): string => `runtime/${name}.js`;

const howToLoad = ({ name, effects: [first] }: EffectPack): string => `
These effects play live, with their knobs in the game's hands. Install the package \`sparkloom\` that exported
them, and keep this folder's files together. The \`.d.ts\` lists each effect's knobs, systems and presets.

\`\`\`js
import { createRuntime } from 'sparkloom';
import { effects } from ${printText(`./${name}.js`)};

const runtime = await createRuntime();
const effect = await runtime.load(effects[${printText(present(first, 'an effect').name)}]);
effect.play({ position: [100, 200] });

// In each frame:
runtime.update(1 / 60);
\`\`\`

\`sparkloom/pixi\` and \`sparkloom/canvas\` draw them. With no bundler, name \`sparkloom\` and \`sparkloom/pack\` in an
import map.
`;

async function writeModule(pack: EffectPack, files: FileSink): Promise<void> {
  const effects = pack.effects.map(({ effect }) => effect);
  const atlas = sharedAtlas(effects, pack.pageSize);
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
  await files.write(modulePath(pack), printModule(pack.effects, atlas, { pages, gpu, cpu }));
  await files.write(`runtime/${pack.name}.d.ts`, printTypes(pack.effects));
}

export const runtimeTarget: EffectTarget = {
  title: 'Live runtime',
  effort: 0.02,
  plan: (pack) => ({
    outputs: [
      {
        inputs: [pack.name, pack.pageSize, pack.effects.map(({ key }) => key)],
        make: (files) => writeModule(pack, files),
      },
    ],
    module: modulePath(pack),
  }),
  howToLoad,
};
