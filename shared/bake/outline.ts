import type { EffectProgram, SystemProgram } from '../compiler/program';
import { RUNG_LAYOUT, RUNG_WORDS } from '../compiler/ribbon-layout';
import { SPRITE_LAYOUT, SPRITE_WORDS } from '../compiler/sprite-layout';
import type { Glow } from '../engine/backend';
import { GLOW_REACH, GLOW_SIGMAS, glowOf } from '../engine/glow';
import { decoded, type Light } from '../light';
import { Bounds } from './bounds';

const FAINTEST_DRAWN = 0.5 / 255;

/** Those of one system's sprites and ribbons that are about equally thick. */
export interface Patch {
  readonly system: SystemProgram;
  readonly thickestPx: number;
  /** Around those that are strong enough to show alone, and their glow. */
  readonly bounds: Bounds;
}

/** Where an effect draws, going by its quads. */
export class Outline {
  /** Nothing shows outside it. */
  readonly reach = new Bounds();
  /** The brightest colour that any added particle has. */
  brightest = 0;
  private readonly bySystem = new Map<SystemProgram, Map<number, Bounds>>();
  private readonly glow: Glow | undefined;
  private readonly light: Light;

  /** `faintest` is the least change to a pixel that counts, in the effect's light. */
  constructor(
    program: EffectProgram,
    private readonly faintest: number,
  ) {
    this.glow = glowOf(program);
    this.light = program.light;
  }

  get patches(): Patch[] {
    return [...this.bySystem].flatMap(([system, byOctave]) =>
      [...byOctave].map(([octave, bounds]) => ({ system, thickestPx: 2 ** octave, bounds })),
    );
  }

  includeSprites(system: SystemProgram, sprites: Float32Array): void {
    const { color, center, size, rotation } = SPRITE_WORDS;
    for (let at = 0; at < sprites.length; at += SPRITE_LAYOUT.strideWords) {
      const width = Math.abs(sprites[at + size] ?? 0);
      const height = Math.abs(sprites[at + size + 1] ?? 0);
      const cos = Math.abs(Math.cos(sprites[at + rotation] ?? 0));
      const sin = Math.abs(Math.sin(sprites[at + rotation] ?? 0));
      const strength = this.strengthOf(system, sprites, at + color);
      const reachX = (width * cos + height * sin) / 2;
      const reachY = (width * sin + height * cos) / 2;
      this.include(
        system,
        sprites,
        at + center,
        reachX,
        reachY,
        Math.min(width, height),
        width * height,
        strength,
      );
    }
  }

  includeRibbons(system: SystemProgram, rungs: Float32Array): void {
    const { color, center, normal, halfWidth, cap } = RUNG_WORDS;
    const stride = RUNG_LAYOUT.strideWords;
    const strengthAt = (at: number): number =>
      (rungs[at + halfWidth] ?? 0) > 0 ? this.strengthOf(system, rungs, at + color) : 0;
    for (let at = 0; at < rungs.length; at += stride) {
      const word = (offset: number): number => rungs[at + offset] ?? 0;
      if (word(normal) === 0 && word(normal + 1) === 0) continue;
      // A rung that has faded or tapered away still ends a piece that shows.
      const strength = Math.max(strengthAt(at - stride), strengthAt(at), strengthAt(at + stride));
      const reach = (axis: number): number =>
        word(halfWidth) * (word(cap) === 0 ? Math.abs(word(normal + axis)) : 1);
      const widthPx = Math.max(2 * word(halfWidth), 0.1);
      // The piece of it that lights one place is about as long as the glow is wide.
      const areaPx = widthPx * (this.glow?.radiusPx ?? 0);
      this.include(system, rungs, at + center, reach(0), reach(1), widthPx, areaPx, strength);
    }
  }

  /** The most that it can change a pixel. */
  private strengthOf({ blend, sprite }: SystemProgram, records: Float32Array, colorAt: number): number {
    const [red, green, blue] = [records[colorAt] ?? 0, records[colorAt + 1] ?? 0, records[colorAt + 2] ?? 0];
    const opacity = records[colorAt + 3] ?? 0;
    // No drawer draws such a colour.
    if (!Number.isFinite(red + green + blue + opacity)) return 0;
    const alpha = Math.min(opacity, 1);
    if (blend === 'normal' || blend === 'multiply' || !(alpha > 0)) return alpha;
    const peak = Math.max(red, green, blue);
    if (blend === 'add') this.brightest = Math.max(this.brightest, peak * alpha);
    // A material may bring colours of its own.
    const hasMaterial = sprite.strideWords > SPRITE_LAYOUT.strideWords;
    return alpha * decoded(hasMaterial ? Math.max(peak, 1) : peak, this.light);
  }

  private include(
    system: SystemProgram,
    records: Float32Array,
    centerAt: number,
    reachX: number,
    reachY: number,
    thicknessPx: number,
    areaPx: number,
    strength: number,
  ): void {
    const x = records[centerAt] ?? 0;
    const y = records[centerAt + 1] ?? 0;
    const isDrawn = strength >= decoded(FAINTEST_DRAWN, this.light) && thicknessPx > 0;
    if (!isDrawn || !Number.isFinite(x + y + reachX + reachY + strength)) return;
    const marginPx = GLOW_REACH * (this.glow?.radiusPx ?? 0);
    this.reach.include(x, y, reachX + marginPx, reachY + marginPx);
    if (strength < this.faintest) return;

    const octave = Math.ceil(Math.log2(thicknessPx));
    const bounds = this.bySystem.get(system)?.get(octave) ?? this.beginPatch(system, octave);
    const haloPx = Math.min(this.haloPx(strength, areaPx), marginPx);
    bounds.include(x, y, reachX + haloPx, reachY + haloPx);
  }

  private beginPatch(system: SystemProgram, octave: number): Bounds {
    const bounds = new Bounds();
    this.bySystem.set(system, (this.bySystem.get(system) ?? new Map<number, Bounds>()).set(octave, bounds));
    return bounds;
  }

  /** How far the glow of one small thing shows. */
  private haloPx(strength: number, areaPx: number): number {
    const { glow } = this;
    if (!glow || strength <= glow.threshold) return 0;
    const light = ((strength - glow.threshold) * areaPx * glow.strength) / GLOW_SIGMAS.length;
    let mostPx = 0;
    for (const share of GLOW_SIGMAS) {
      const variance = (share * glow.radiusPx) ** 2;
      const peak = light / (2 * Math.PI * variance) / this.faintest;
      if (peak > 1) mostPx = Math.max(mostPx, Math.sqrt(2 * variance * Math.log(peak)));
    }
    return mostPx;
  }
}
