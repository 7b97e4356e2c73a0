import { expect, onTestFinished, test } from 'vitest';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { minifyShader } from '#shared/engine/minify-shader';
import { Player } from '#shared/engine/player';
import { accessTo } from '#shared/engine/pool-access';
import { LoadedEffect } from '#shared/pack/loaded-effect';
import { stemOf } from '#shared/pack/variants';
import { createRuntime } from '#shared/runtime/index';
import { benchOn, cpu, gpu } from '../support/backends';
import { effectsOnDisk, EXAMPLE_FILES, exportForRuntime, importPack } from '../support/runtime-pack';
import { tempFolder } from '../unit/support/temp-folder';

const VIEW = { center: [0, 0], scale: 0.1, background: [0, 0, 0, 1] };
const SIZE = [48, 48];

async function compare(files, backend, runtime) {
  onTestFinished(() => runtime.destroy());
  const folder = tempFolder();
  await exportForRuntime(folder.root, { effects: files.map((file) => ({ file })) });
  const { effects } = await importPack(folder.path('runtime/fx.js'));
  for (const file of files) {
    const { program, images } = await (await LoadedEffect.load(effectsOnDisk, file)).compile({});
    const packed = effects[stemOf(file)];
    const shaders = ({ systems }) =>
      systems.flatMap(({ stages }) => Object.values(stages).map(({ wgsl }) => minifyShader(wgsl)));
    expect(shaders(packed.program), file).toEqual(shaders(program));

    const player = await Player.create(backend, program, images, { seed: 7 });
    const instance = (await runtime.load(packed)).play({ seed: 7 });
    const target = runtime.createTarget(...SIZE);
    let lit = 0;
    for (const steps of [12, 80]) {
      await player.advanceTo(steps);
      instance.playback.skip(steps - instance.playback.stepCount);
      const { lag } = instance.picture();
      const layers = instance.playback.layers(lag);
      const particles = layers.map(({ pool, inputs }) =>
        accessTo(runtime.backend).readParticles(pool, inputs.step),
      );
      const wordsOf = ({ groups }) => Object.values(groups).map(({ integers }) => integers.join());
      expect((await Promise.all(particles)).map(wordsOf), file).toEqual(
        (await player.save()).systems.map((saved) => wordsOf(saved.particles)),
      );
      const expected = await benchOn(backend).pictureOf(player, { size: SIZE, ...VIEW, lag });
      runtime.draw(target, VIEW, [instance]);
      expect((await target.read()).join(), file).toBe(expected.join());
      lit += expected.filter((value, at) => at % 4 < 3 && value > 0).length;
    }
    expect(lit, file).toBeGreaterThan(0);
    player.destroy();
  }
}

test('every example gives the same particles, picture and shaders from a pack as from its source', async () => {
  await compare(EXAMPLE_FILES, cpu, await createRuntime({ backend: 'cpu', painter: new SoftwarePainter() }));
});

test.skipIf(!gpu)('so does one with children and ribbons on the GPU', async () => {
  const files = EXAMPLE_FILES.filter((file) => stemOf(file) === 'fireworks');
  await compare(files, gpu, await createRuntime({ device: gpu.device }));
});
