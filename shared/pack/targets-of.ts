import type { Drawing } from '../bake/sheets';
import {
  CLIP_TARGET_NAMES,
  type ClipTargetName,
  DEFAULT_TARGETS,
  TARGET_NAMES,
  type TargetName,
} from '../bake/targets/names';
import { CONTACT_SHEET_DRAWING } from './contact-sheet';
import type { PackJob } from './job';
import { bakesClips, type Pack } from './pack';
import { TARGETS } from './targets';

type Named<Name extends TargetName> = [Name, (typeof TARGETS)[Name]];

/** Those of `names` that a pack has, each once, in an order that does not depend on how it lists them. */
export const targetsAmong = <Name extends TargetName>(
  names: readonly Name[],
  { targets = [...DEFAULT_TARGETS] }: Pack,
): Named<Name>[] => names.filter((name) => targets.includes(name)).map((name) => [name, TARGETS[name]]);

export const clipTargetsOf = (pack: Pack): Named<ClipTargetName>[] => targetsAmong(CLIP_TARGET_NAMES, pack);

/** The groups of files that a job neither writes nor removes. */
export function groupsLeftAlone({ pack, keepsOtherTargets }: PackJob): Set<string> {
  const { targets = DEFAULT_TARGETS } = pack;
  const others = TARGET_NAMES.filter((name) => !targets.includes(name));
  return new Set(keepsOtherTargets ? [...others, ...(bakesClips(pack) ? [] : ['contact sheet'])] : []);
}

/** All the ways in which a job's clips will be drawn. */
export const drawingsOf = ({ pack, kind }: Pick<PackJob, 'pack' | 'kind'>): Drawing[] => [
  ...clipTargetsOf(pack).map(([, { drawing }]) => drawing),
  ...(kind === 'pack' ? [CONTACT_SHEET_DRAWING] : []),
];
