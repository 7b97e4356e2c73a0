import { clamp } from '#shared/clamp';
import { literalComponents, literalFrom, type Literal } from '#shared/document/values';
import { tidy } from './numbers';

/** A colour as a picker shows it. `hue` is in degrees; `intensity` is 1, or above it for glow. */
export interface PickedColor {
  hue: number;
  saturation: number;
  brightness: number;
  alpha: number;
  intensity: number;
}

export function toPicked(color: Literal): PickedColor {
  const [r = 0, g = 0, b = 0, alpha = 1] = literalComponents(color).map((part) => Math.max(part, 0));
  const peak = Math.max(r, g, b);
  const chroma = peak - Math.min(r, g, b);
  const intensity = Math.max(peak, 1);
  const sixths = peak === r ? (g - b) / chroma : peak === g ? (b - r) / chroma + 2 : (r - g) / chroma + 4;
  return {
    hue: chroma === 0 ? 0 : (sixths * 60 + 360) % 360,
    saturation: peak === 0 ? 0 : chroma / peak,
    brightness: peak / intensity,
    alpha,
    intensity,
  };
}

export function fromPicked({ hue, saturation, brightness, alpha, intensity }: PickedColor): Literal {
  const channel = (offset: number): number => {
    const sixths = (offset + hue / 60) % 6;
    return intensity * brightness * (1 - saturation * clamp(Math.min(sixths, 4 - sixths), 0, 1));
  };
  const components = [channel(5), channel(3), channel(1), alpha].map((part) => tidy(part, 4));
  return literalFrom('color', components);
}

/** The nearest colour that CSS can show, as hex. */
export function toHex(color: Literal): string {
  const picked = toPicked(color);
  return String(fromPicked({ ...picked, alpha: Math.min(picked.alpha, 1), intensity: 1 }));
}

/** Its hex, and its intensity where that makes it glow. */
export function colorText(color: Literal): string {
  const { intensity } = toPicked(color);
  return intensity > 1 ? `${toHex(color)} ×${tidy(intensity, 3)}` : toHex(color);
}
