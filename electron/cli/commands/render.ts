import type { Command } from 'commander';
import { toStraightAlpha } from '#shared/bake/picture';
import { encodePng } from '#shared/bake/png';
import { playing } from '#shared/bake/reel';
import type { Rgba, Vec2 } from '#shared/document/values';
import { encodePicture } from '#shared/light';
import { writeFileAtomically } from '../../host/files';
import { refuseNewerAt } from '../../host/newer-file';
import { compileFile, requireImages } from '../load-effect';
import { parseColor, parseSize, type RunOptions, stepsOption, withRunOptions } from '../options';
import { printJson } from '../output';
import { withBackend } from '../with-backend';

interface RenderOptions extends RunOptions {
  readonly steps: number;
  readonly out: string;
  readonly size?: Vec2;
  readonly background?: Rgba;
}

export function registerRender(command: Command): void {
  command
    .argument('<file>', 'the effect')
    .requiredOption('--out <file.png>', 'where to write it')
    .addOption(stepsOption())
    .option('--size <WxH>', 'in pixels (default: 512x512)', parseSize)
    .option('--background <color>', 'such as "#202020" (default: transparent)', parseColor);
  withRunOptions(command).action(render);
}

async function render(file: string, options: RenderOptions): Promise<void> {
  const { steps, out, size = [512, 512], background = [0, 0, 0, 0] } = options;
  await refuseNewerAt(out);
  const program = await compileFile(file, options);
  const images = await requireImages(file, program);
  const { kind, pixels } = await withBackend(options, file, (backend) =>
    playing({ backend, program, images, options }, async (player) => {
      await player.advanceTo(steps);
      const target = backend.createTarget(...size);
      player.draw(target, { center: [0, 0], scale: 1, background });
      return { kind: backend.kind, pixels: encodePicture(await target.read(), program.light) };
    }),
  );
  await writeFileAtomically(out, encodePng(toStraightAlpha(pixels, size)));
  if (options.json) printJson({ backend: kind, file: out, size });
  else console.log(`Wrote ${out}`);
}
