import { expect, onTestFinished, test } from 'vitest';
import { useAllExtensions } from '#shared/engine/all-extensions';
import { extensions } from '#shared/engine/extensions';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { minifyShader } from '#shared/engine/minify-shader';
import { Player } from '#shared/engine/player';
import { accessTo } from '#shared/engine/pool-access';
import { stemOfPath } from '#shared/file-names';
import { LoadedEffect } from '#shared/pack/loaded-effect';
import { createRuntime } from '#shared/runtime/index';
import { benchOn, cpu, gpu } from '../support/backends';
import { EVERY_PART } from '../support/every-part';
import { EXAMPLE_FILES } from '../support/examples';
import { effectsOnDisk, exportForRuntime, importPack } from '../support/runtime-pack';
import { tempFolder } from '../support/temp-folder';

const VIEW = { center: [0, 0], scale: 0.1, background: [0, 0, 0, 1] };
const SIZE = [48, 48];

const STEPS = [12, 80];

const wordsOf = ({ groups }) => Object.values(groups).map(({ integers }) => integers.join());
const shadersOf = ({ systems }) =>
  systems.flatMap(({ stages }) => Object.values(stages).map(({ wgsl }) => minifyShader(wgsl)));

async function fromSource(file, backend) {
  const { program, images } = await (await LoadedEffect.load(effectsOnDisk, file)).compile({});
  const player = await Player.create(backend, program, images, { seed: 7 });
  const moments = [];
  for (const steps of STEPS) {
    await player.advanceTo(steps);
    const picture = await benchOn(backend).pictureOf(player, { size: SIZE, ...VIEW });
    moments.push({
      particles: (await player.save()).systems.map((each) => wordsOf(each.particles)),
      picture: picture.join(),
    });
  }
  player.destroy();
  return { shaders: shadersOf(program), moments };
}

/** With only those parts of the engine that the pack itself names. */
async function fromPack(file, runtime) {
  const folder = tempFolder();
  await exportForRuntime(folder.root, { effects: [{ file }] });
  for (const name of Object.keys(extensions)) delete extensions[name];
  const packed = (await importPack(folder.path('runtime/fx.js'))).effects[stemOfPath(file)];
  const instance = (await runtime.load(packed)).play({ seed: 7 });
  const { playback } = instance;
  const target = runtime.createTarget(...SIZE);
  const moments = [];
  for (const steps of STEPS) {
    playback.skip(steps - playback.stepCount);
    const layers = playback.layers(0);
    const { glow, light } = instance.picture();
    runtime.backend.draw(target, { ...VIEW, glow, light }, layers);
    const picture = await target.read();
    const particles = layers.map(({ pool, inputs }) =>
      accessTo(runtime.backend).readParticles(pool, inputs.step),
    );
    moments.push({ particles: (await Promise.all(particles)).map(wordsOf), picture: picture.join() });
  }
  return { shaders: shadersOf(await packed.gpuProgram()), moments };
}

async function compare(files, backend, runtime) {
  onTestFinished(() => (runtime.destroy(), useAllExtensions()));
  for (const file of files) {
    const expected = await fromSource(file, backend);
    expect(expected.moments[0].picture, file).not.toBe(expected.moments[1].picture);
    expect(await fromPack(file, runtime), file).toEqual(expected);
  }
}

test('each of eight examples gives the same particles, picture and shaders from a pack as from its source', async () => {
  await compare(
    [...EXAMPLE_FILES, tempFolder().write('unusual.sparkloom', JSON.stringify(EVERY_PART))],
    cpu,
    await createRuntime({ backend: 'cpu', painter: new SoftwarePainter() }),
  );
});

test.skipIf(!gpu)('on the GPU, an example with children and ribbons is the same from a pack', async () => {
  const files = EXAMPLE_FILES.filter((file) => stemOfPath(file) === 'fireworks');
  await compare(files, gpu, await createRuntime({ device: gpu.device }));
});
