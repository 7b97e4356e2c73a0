import type { Drawing } from '../bake/sheets';
import { TARGETS } from '../bake/targets';
import { DEFAULT_TARGETS, PACK_TARGET_NAMES, TARGET_NAMES, type TargetName } from '../bake/targets/names';
import type { Target } from '../bake/targets/target';
import { CONTACT_SHEET_DRAWING } from './contact-sheet';
import type { PackJob } from './job';
import { bakesClips, type Pack } from './pack';

/** Those that take clips, each once, in an order that does not depend on how they were listed. */
export const targetsOf = ({ targets = [...DEFAULT_TARGETS] }: Pack): [TargetName, Target][] =>
  TARGET_NAMES.filter((name) => targets.includes(name)).map((name) => [name, TARGETS[name]]);

/** The groups of files that a job neither writes nor removes. */
export function groupsLeftAlone({ pack, keepsOtherTargets }: PackJob): Set<string> {
  const { targets = DEFAULT_TARGETS } = pack;
  const others = PACK_TARGET_NAMES.filter((name) => !targets.includes(name));
  return new Set(keepsOtherTargets ? [...others, ...(bakesClips(pack) ? [] : ['contact sheet'])] : []);
}

/** All the ways in which a job's clips will be drawn. */
export const drawingsOf = ({ pack, kind }: Pick<PackJob, 'pack' | 'kind'>): Drawing[] => [
  ...targetsOf(pack).map(([, { drawing }]) => drawing),
  ...(kind === 'pack' ? [CONTACT_SHEET_DRAWING] : []),
];
