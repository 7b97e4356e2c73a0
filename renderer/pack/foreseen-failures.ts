import { counted, figure } from '#shared/messages';
import type { Outline } from '#shared/pack/outline';
import { bakesClips, type Pack, shipsEffects } from '#shared/pack/pack';

/** Says how much of a pack is known to fail, before it is exported. `isBroken` tells of an effect's file. */
export function foreseenFailures(
  pack: Pack,
  { clips, entries }: Outline,
  isBroken: (file: string) => boolean,
): string | undefined {
  const badClips = bakesClips(pack) ? clips.filter(({ problem, file }) => problem ?? isBroken(file)) : [];
  const badEffects = shipsEffects(pack)
    ? entries.filter(({ liveProblem, file }) => liveProblem ?? isBroken(file))
    : [];
  const shares = [shareOf(badClips, clips, 'clip'), shareOf(badEffects, entries, 'live effect')].flat();
  return shares.length > 0 ? `${shares.join(' and ')} cannot be exported` : undefined;
}

const shareOf = (some: readonly unknown[], all: readonly unknown[], noun: string): string[] =>
  some.length > 0 ? [`${figure(some.length)} of ${counted(all.length, noun)}`] : [];
