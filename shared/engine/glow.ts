import type { EffectProgram } from '../compiler/program';
import type { BlendMode } from '../document/schema';
import type { GlowSetting } from '../document/settings';
import type { Rgba, Vec2 } from '../document/values';
import { decoded } from '../light';
import { backdropOf } from './backdrop';
import type { Glow, RenderTarget, View } from './backend';
import { savedComponents } from './value-sources';

/** A bright halo and a wide haze, each a Gaussian that carries half of the light. In radii. */
export const GLOW_SIGMAS = [1 / 9, 1 / 3] as const;
/** Past this many radii, even a very bright glow does not show. */
export const GLOW_REACH = 1.2;
/** A picture is halved until a Gaussian is between once and twice this wide, so the cost is the same at any zoom. */
const LEAST_SIGMA_TEXELS = 1.5;
const REACH_SIGMAS = 4;
/** Brighter light would overflow a 16-bit float on its way. */
export const BRIGHTEST_SOURCE = 1024;

export function glowOf({ glow, knobs, light }: EffectProgram): Glow | undefined {
  const valueOf = (name: GlowSetting): number => savedComponents(glow[name], knobs)[0] ?? 0;
  const [strength, radiusPx, threshold] = [valueOf('strength'), valueOf('radius'), valueOf('threshold')];
  return strength > 0 ? { strength, radiusPx, threshold: decoded(threshold, light) } : undefined;
}

/** Fills a scratch picture from another. */
export interface GlowPass {
  /** `halve` averages the light of four pixels, and `blur` works along one axis. */
  readonly kind: 'halve' | 'blur';
  /** An earlier pass, or -1 for the target. */
  readonly from: number;
  readonly size: Vec2;
  readonly threshold: number;
  /** Premultiplied. It is taken off wherever it shows through. */
  readonly backdrop: Rgba;
  readonly axis: Vec2;
  /** In texels, as is how far it reads on each side. */
  readonly sigmaTexels: number;
  readonly reachTexels: number;
}

/** A scratch picture that is stretched over the target and added to it. */
export interface Lobe {
  readonly from: number;
  readonly pixelsPerTexel: number;
}

/** Clear to `firstClear`, draw, run the passes, draw again on the backdrop if `redraws`, and add the lobes. */
export interface GlowPlan {
  readonly firstClear: Rgba;
  readonly passes: readonly GlowPass[];
  readonly redraws: boolean;
  readonly lobes: readonly Lobe[];
  readonly weight: number;
  /** Laid under the target's alpha along with the lobes. */
  readonly backdropAlpha: number;
}

const CLEAR: Rgba = [0, 0, 0, 0];
const PLAIN = { threshold: 0, backdrop: CLEAR, axis: [0, 0], sigmaTexels: 0, reachTexels: 0 } as const;

/** What every drawer does for a glow. */
export function planGlow(
  view: View,
  { width, height }: Pick<RenderTarget, 'width' | 'height'>,
  layers: readonly { readonly blend: BlendMode }[],
): GlowPlan | undefined {
  const { glow, scale } = view;
  if (!glow) return undefined;
  // Drawn from an alpha of 0, the target tells how much backdrop shows. Screen and multiply hide that.
  const [red, green, blue, alpha] = backdropOf(view);
  const redraws =
    red + green + blue > 0 && layers.some(({ blend }) => blend === 'screen' || blend === 'multiply');
  const firstClear: Rgba = redraws ? CLEAR : [red, green, blue, 0];

  const sigmasPx = GLOW_SIGMAS.map((share) => share * glow.radiusPx * scale);
  const halvingsFor = (sigmaPx: number): number =>
    Math.max(Math.floor(Math.log2(sigmaPx / LEAST_SIGMA_TEXELS)), 1);
  const sizeAfter = (halvings: number): Vec2 => [
    Math.ceil(width / 2 ** halvings),
    Math.ceil(height / 2 ** halvings),
  ];
  const passes = Array.from({ length: Math.max(...sigmasPx.map(halvingsFor)) }, (_, index): GlowPass => ({
    ...PLAIN,
    ...(index === 0 && { threshold: glow.threshold, backdrop: firstClear }),
    kind: 'halve',
    from: index - 1,
    size: sizeAfter(index + 1),
  }));
  const lobes = sigmasPx.map((sigmaPx): Lobe => {
    const halvings = halvingsFor(sigmaPx);
    // Halving and stretching back blur too, by these variances.
    const variance = (sigmaPx / 2 ** halvings) ** 2 - (1 - 4 ** -halvings) / 12 - 1 / 6;
    const sigmaTexels = Math.sqrt(Math.max(variance, 0.01));
    const blur = {
      ...PLAIN,
      kind: 'blur',
      size: sizeAfter(halvings),
      sigmaTexels,
      reachTexels: Math.ceil(REACH_SIGMAS * sigmaTexels),
    } as const;
    passes.push({ ...blur, from: halvings - 1, axis: [1, 0] });
    passes.push({ ...blur, from: passes.length - 1, axis: [0, 1] });
    return { from: passes.length - 1, pixelsPerTexel: 2 ** halvings };
  });
  return {
    firstClear,
    passes,
    redraws,
    lobes,
    weight: glow.strength / lobes.length,
    backdropAlpha: redraws ? 0 : alpha,
  };
}
