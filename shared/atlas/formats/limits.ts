import { InputError } from '../../input-error';
import { figure } from '../../messages';

/** What an atlas may hold. `docs/limits.md` states the same figures. */
export const LISTING_LIMITS = {
  pages: 256,
  frames: 16_384,
  'steps of animation': 1_000_000,
  /** A gibibyte in memory, as is the next. */
  'pixels in its pages': 2 ** 28,
  'pixels in its frames': 2 ** 28,
} as const;

export function checkCount(count: number, what: keyof typeof LISTING_LIMITS): void {
  if (count <= LISTING_LIMITS[what]) return;
  throw new InputError(`the atlas has more than ${figure(LISTING_LIMITS[what])} ${what}, which is the limit`);
}
