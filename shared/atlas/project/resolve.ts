import type { RgbaImage } from '../../image';
import { remembering } from '../../lookup';
import type { Animation, Frame, FrameSet } from '../frame-set';
import { type AtlasProject, durationsOf, type ProjectAnimation, type ProjectFrame } from './project';
import { type LoadedSource, sourceKey, sourceOf } from './sources';

/** A project's frames with their pixels. Both maps go by name; a frame still being read is in neither. */
export interface FoundFrames {
  readonly frames: ReadonlyMap<string, Frame>;
  readonly problems: ReadonlyMap<string, string>;
}

export function findFrames(
  listed: readonly ProjectFrame[],
  sources: ReadonlyMap<string, LoadedSource>,
): FoundFrames {
  const frames = new Map<string, Frame>();
  const problems = new Map<string, string>();
  for (const entry of listed) {
    const source = sources.get(sourceKey(sourceOf(entry)));
    if (!source) continue;
    const { name, file, frame, cell = 0 } = entry;
    const found = 'frames' in source ? frameIn(source, entry) : undefined;
    const pivot = entry.pivot ?? found?.pivot;
    if (found) frames.set(name, { name, image: found.image, ...(pivot && { pivot }) });
    else if ('problem' in source) problems.set(name, source.problem);
    else problems.set(name, `${file} has no ${frame === undefined ? `cell ${cell}` : `frame "${frame}"`}`);
  }
  return { frames, problems };
}

/** Searching the list for each of thousands of frames would stall a drag. */
const framesByName = remembering(({ frames }: FrameSet) => new Map(frames.map((each) => [each.name, each])));

function frameIn(set: FrameSet, { frame, cell = 0 }: ProjectFrame): Frame | undefined {
  return frame === undefined ? set.frames[cell] : framesByName(set).get(frame);
}

/** A frame without pixels shows `standIn`, so that the others keep their places. Without one it is left out. */
export function projectFrameSet(project: AtlasProject, found: FoundFrames, standIn?: RgbaImage): FrameSet {
  const frames = project.frames.flatMap(
    ({ name }) => found.frames.get(name) ?? (standIn ? { name, image: standIn } : []),
  );
  const indexes = new Map(frames.map(({ name }, index) => [name, index]));
  const { animations = [] } = project;
  return {
    frames,
    animations: animations.map((each) => indexed(each, indexes)).filter((each) => each.frames.length > 0),
    warnings: [...new Set(found.problems.values()), ...unknownFrameWarnings(project)],
  };
}

function indexed(animation: ProjectAnimation, indexes: ReadonlyMap<string, number>): Animation {
  const { name, frames } = animation;
  return {
    name,
    frames: frames.flatMap((frame) => indexes.get(frame) ?? []),
    durationsSec: durationsOf(animation).filter((_, step) => indexes.has(frames[step] ?? '')),
  };
}

function unknownFrameWarnings({ frames, animations = [] }: AtlasProject): string[] {
  const known = new Set(frames.map(({ name }) => name));
  return animations.flatMap(({ name, frames: steps }) =>
    [...new Set(steps)]
      .filter((step) => !known.has(step))
      .map((step) => `the animation "${name}" names the frame "${step}", which the atlas does not list`),
  );
}
