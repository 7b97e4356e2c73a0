import { bakeClip } from '#shared/bake/bake-clip';
import { framesTarget } from '#shared/bake/targets/frames';
import { compileFile, requireImages } from '../../electron/cli/load-effect';
import { demand, interleave } from './measure';

const EXAMPLES = ['campfire', 'explosion', 'portal'].map((name) => `assets/effects/${name}.sparkloom`);
const SAMPLES = 3;

/** Decides what `--backend auto` takes where there is no hardware GPU. The CPU has one thread here, the GPU all. */
export async function measureSoftwarePaths({ cpu, gpu }) {
  const effects = await Promise.all(
    EXAMPLES.map(async (path) => {
      const program = await compileFile(path);
      return { program, images: await requireImages(path, program), options: {} };
    }),
  );
  const baked = new Map();
  const bakeAll = (backend) => async () => {
    baked.set(backend, 0);
    const onFrame = async () => void baked.set(backend, baked.get(backend) + 1);
    for (const effect of effects) {
      await bakeClip({
        reel: { ...effect, backend },
        settings: {},
        drawings: [framesTarget.drawing],
        onFrame,
      });
    }
  };
  const times = await interleave({ ours: bakeAll(cpu), baseline: bakeAll(gpu) }, SAMPLES);
  demand(baked.get(cpu) === baked.get(gpu), 'they baked different numbers of frames');
  return { oursMs: times.ours, baselineMs: times.baseline };
}
