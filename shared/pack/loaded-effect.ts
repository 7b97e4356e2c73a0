import { dequal } from 'dequal/lite';
import type { FrameSet } from '../atlas/frame-set';
import { compileEffect } from '../compiler/compile';
import { describePlace, type Diagnostic, isError } from '../compiler/diagnostic';
import { flatten } from '../compiler/flatten';
import type { EffectProgram } from '../compiler/program';
import { texturesOf } from '../document/named-textures';
import type { Effect, System } from '../document/schema';
import { textureFile } from '../document/texture-file';
import { ImageLoader } from '../engine/image-loader';
import { imageUses, spoilsPicture } from '../engine/image-uses';
import type { Images } from '../engine/images';
import { InputError } from '../input-error';
import { own } from '../lookup';
import { keysOfKnob } from '../ramps/keyed';
import { digestOf, keyOf } from './digest';
import type { EffectSource } from './job';
import { withKnobValues } from './knob-values';
import type { KnobValues } from './pack';

const describe = (diagnostic: Diagnostic): string =>
  [describePlace(diagnostic), diagnostic.message].filter(Boolean).join(': ');

/** With the mistakes that writing subgraphs out drops, so that a faulty effect never passes for a baked one. */
function nodesAsRun(effect: Effect, system: System): unknown {
  const { nodes, report } = flatten(effect, system);
  const essences = Object.entries(nodes)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, node]) => [id, { in: {}, ...node, at: undefined, runsAs: undefined }]);
  return [essences, report.diagnostics];
}

/** Less what only the studio shows, so that tidying a graph bakes nothing again. */
function essenceOf(effect: Effect): unknown {
  const { knobs = {}, systems, ...rest } = effect;
  return {
    ...rest,
    name: undefined,
    focus: undefined,
    presets: undefined,
    stage: undefined,
    knobs: Object.entries(knobs).map(([name, knob]) => [name, knob.type, knob.value, keysOfKnob(knob)]),
    subgraphs: undefined,
    systems: systems.map((system) => ({
      ...system,
      notes: undefined,
      nodes: nodesAsRun(effect, system),
    })),
  };
}

export async function keyOfFrames({ frames, ...rest }: FrameSet): Promise<string> {
  const pictures = frames.map(async ({ image, ...frame }) => [
    frame,
    image.width,
    await digestOf(image.data),
  ]);
  // Its warnings name paths, which differ from one machine to the next.
  return keyOf([await Promise.all(pictures), rest.animations, rest.isIncomplete]);
}

export interface Playable {
  readonly program: EffectProgram;
  readonly images: Images;
  readonly warnings: readonly string[];
}

/** An effect and its textures as they were at one moment. It is compiled only on request. */
export class LoadedEffect {
  private readonly textureKeys: (string | undefined)[] = [];
  private latest: { knobs: KnobValues; playable: Promise<Playable> } | undefined;

  private constructor(
    private readonly loader: ImageLoader,
    readonly effect: Effect,
  ) {}

  static async load(source: EffectSource, file: string): Promise<LoadedEffect> {
    const effect = await source.read(file);
    const loaded = new LoadedEffect(new ImageLoader((image) => source.loadImage(file, image)), effect);
    for (const name of new Set(effect.systems.flatMap((system) => texturesOf(system, effect)))) {
      const texture = own(effect.textures, name);
      const frames = texture && (await loaded.loader.load({ file: textureFile(texture) }));
      loaded.textureKeys.push(frames && (await keyOfFrames(frames)));
    }
    return loaded;
  }

  /** All that its pictures depend on, as data. */
  inputsWith(knobs: KnobValues): unknown {
    return [essenceOf(withKnobValues(this.effect, knobs)), this.textureKeys];
  }

  /** Clips that differ only in seed or scale follow each other, and share one program. */
  compile(knobs: KnobValues): Promise<Playable> {
    if (!this.latest || !dequal(this.latest.knobs, knobs))
      this.latest = { knobs, playable: this.compileAnew(knobs) };
    return this.latest.playable;
  }

  /** A dot in place of a texture would be a wrong result, so that is an error here too. */
  private async compileAnew(knobs: KnobValues): Promise<Playable> {
    const { program, diagnostics } = compileEffect(withKnobValues(this.effect, knobs));
    if (!program) throw new InputError(diagnostics.filter(isError).map(describe).join('\n'));
    const problems = await this.loader.loadFor(imageUses(program));
    const faults = problems.filter(spoilsPicture);
    if (faults.length > 0) throw new InputError(faults.map(describe).join('\n'));
    return { program, images: this.loader.images, warnings: [...diagnostics, ...problems].map(describe) };
  }
}
