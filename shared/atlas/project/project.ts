import * as z from 'zod';
import { LIMITS } from '../../document/limits';
import { readDocument } from '../../document/read';
import type { Vec2 } from '../../document/values';
import { DEFAULT_PACK_SETTINGS, type PackSettings } from '../pack-settings';
import { type FrameOrigin, originShape } from './sources';

export const ATLAS_EXTENSION = '.sparkatlas';
export const ATLAS_VERSION = 1;
export const DEFAULT_FPS = 12;
export const CENTRE_PIVOT: Vec2 = [0.5, 0.5];
export const ATLAS_LIMITS = { gapPx: 64, scale: 8, scales: 8, fps: 240 } as const;

export interface ProjectFrame extends FrameOrigin {
  name: string;
  /** From 0 to 1 across the untrimmed frame, y down. Left out, it is the source's own. */
  pivot?: Vec2;
}

export interface ProjectAnimation {
  name: string;
  /** Names of frames, in the order shown. */
  frames: string[];
  fps?: number;
  /** One for each of `frames`, in place of `fps`. */
  durationsSec?: number[];
}

/** What a `.sparkatlas` file holds: no pixels, but where to find them and how to pack them. */
export interface AtlasProject {
  sparkatlas: number;
  frames: ProjectFrame[];
  animations?: ProjectAnimation[];
  pack?: Partial<PackSettings>;
  /** The name of the format that it is exported in. */
  format?: string;
}

const name = z.string().min(1);
const gapPx = z.int().min(0).max(ATLAS_LIMITS.gapPx);
const sidePx = z.int().min(1).max(LIMITS.imageSidePx);

const packSchema = z.object({
  trim: z.boolean(),
  padding: gapPx,
  extrude: gapPx,
  bleed: z.boolean(),
  merge: z.boolean(),
  rotate: z.boolean(),
  powerOfTwo: z.boolean(),
  maxSize: z.tuple([sidePx, sidePx]),
  scales: z.array(z.number().positive().max(ATLAS_LIMITS.scale)).min(1).max(ATLAS_LIMITS.scales),
});

const frameSchema = z.object({ name, ...originShape, pivot: z.tuple([z.number(), z.number()]).optional() });

const animationSchema = z
  .object({
    name,
    frames: z.array(name),
    fps: z.number().positive().max(ATLAS_LIMITS.fps).optional(),
    durationsSec: z.array(z.number().nonnegative()).optional(),
  })
  .refine(({ frames, durationsSec = frames }) => durationsSec.length === frames.length, {
    path: ['durationsSec'],
    message: 'expected one time for each frame',
  });

function refuseTwins(members: readonly { name: string }[], context: z.RefinementCtx): void {
  const taken = new Set<string>();
  members.forEach(({ name: input }, index) => {
    if (taken.has(input)) {
      context.addIssue({ code: 'custom', path: [index, 'name'], input, message: `"${input}" is taken` });
    }
    taken.add(input);
  });
}

export const atlasSchema = z.object({
  sparkatlas: z.literal(ATLAS_VERSION),
  frames: z.array(frameSchema).max(LIMITS.frames).superRefine(refuseTwins),
  animations: z.array(animationSchema).superRefine(refuseTwins).optional(),
  pack: packSchema.partial().optional(),
  format: z.string().optional(),
});

export function readAtlasProject(fileText: string): AtlasProject {
  const format = { noun: 'atlas', versionField: 'sparkatlas', version: ATLAS_VERSION, schema: atlasSchema };
  return readDocument(fileText, format) as AtlasProject;
}

export const newAtlasProject = (): AtlasProject => ({ sparkatlas: ATLAS_VERSION, frames: [] });

export const packSettingsOf = ({ pack }: AtlasProject): PackSettings => ({
  ...DEFAULT_PACK_SETTINGS,
  ...pack,
});

export const durationsOf = ({ frames, fps = DEFAULT_FPS, durationsSec }: ProjectAnimation): number[] =>
  durationsSec ?? frames.map(() => 1 / fps);
