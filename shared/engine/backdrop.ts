import type { Rgba } from '../document/values';
import { decoded } from '../light';
import type { View } from './backend';

/** The background as a target holds it. */
export function backdropOf({
  background: [red, green, blue, alpha],
  light = 'srgb',
}: Pick<View, 'background' | 'light'>): Rgba {
  return [decoded(red, light) * alpha, decoded(green, light) * alpha, decoded(blue, light) * alpha, alpha];
}
