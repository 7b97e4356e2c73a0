import { dequal } from 'dequal/lite';
import type { Edit } from '../../document/history';
import { LIMITS } from '../../document/limits';
import { freeName } from '../../document/names';
import type { Vec2 } from '../../document/values';
import { InputError } from '../../input-error';
import type { FrameSet } from '../frame-set';
import { DEFAULT_PACK_SETTINGS, type PackSettings } from '../pack-settings';
import { type AtlasProject, DEFAULT_FPS, type ProjectAnimation } from './project';
import { originIn, type Source } from './sources';

export type AtlasEdit = Edit<AtlasProject>;

export const namesOf = (members: readonly { name: string }[] = []): string[] =>
  members.map(({ name }) => name);

/** Lists every frame and animation of each source. A name that is taken gets a number. */
export function addSources(sources: readonly { source: Source; set: FrameSet }[]): AtlasEdit {
  return (project) => {
    const taken = new Set(namesOf(project.frames));
    const count = sources.reduce((sum, { set }) => sum + set.frames.length, taken.size);
    if (count > LIMITS.frames) {
      throw new InputError(`That makes ${count} frames, and an atlas holds up to ${LIMITS.frames}.`);
    }
    for (const { source, set } of sources) {
      const names = set.frames.map((frame, index) => {
        const wanted = suggestedName(source, frame.name, index);
        let name = wanted;
        for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
        taken.add(name);
        project.frames.push({ name, ...originIn(source, frame.name, index) });
        return name;
      });
      for (const { name, frames, durationsSec } of set.animations) {
        const steps = frames.flatMap((index) => names[index] ?? []);
        addAnimation(name, steps, durationsSec)(project);
      }
    }
  };
}

function suggestedName({ file, as }: Source, nameInSource: string, index: number): string {
  const stem = file.replace(/^.*\/|\.[^./]*$/g, '') || 'frame';
  if (as === 'atlas') return nameInSource || stem;
  return as === 'image' ? stem : `${stem}_${index}`;
}

/** They leave the animations that show them too, and an animation left with none goes. */
export function removeFrames(names: readonly string[]): AtlasEdit {
  const gone = new Set(names);
  return (project) => {
    project.frames = project.frames.filter(({ name }) => !gone.has(name));
    for (const { name, frames } of project.animations ?? []) {
      const kept = frames.flatMap((frame, step) => (gone.has(frame) ? [] : step));
      if (kept.length < frames.length) arrangeSteps(name, kept)(project);
    }
  };
}

export function renameFrame(from: string, to: string): AtlasEdit {
  return ({ frames, animations = [] }) => {
    for (const frame of frames) if (frame.name === from) frame.name = to;
    for (const each of animations) each.frames = each.frames.map((name) => (name === from ? to : name));
  };
}

/** Gathers the frames, in their order, so that the first of them is at `index`. */
export function moveFrames(names: readonly string[], index: number): AtlasEdit {
  const moved = new Set(names);
  return (project) => {
    const { frames } = project;
    project.frames = frames
      .filter(({ name }) => !moved.has(name))
      .toSpliced(Math.max(index, 0), 0, ...frames.filter(({ name }) => moved.has(name)));
  };
}

/** No pivot goes back to the source's own. */
export function setPivots(names: readonly string[], pivot: Vec2 | undefined): AtlasEdit {
  const chosen = new Set(names);
  return ({ frames }) => {
    for (const frame of frames.filter(({ name }) => chosen.has(name))) {
      if (pivot) frame.pivot = pivot;
      else delete frame.pivot;
    }
  };
}

export function relinkFile(from: string, to: string): AtlasEdit {
  return ({ frames }) => {
    for (const frame of frames) if (frame.file === from) frame.file = to;
  };
}

export function addAnimation(
  wantedName: string,
  frames: readonly string[],
  durationsSec?: readonly number[],
): AtlasEdit {
  return (project) => {
    const name = freeName(wantedName || 'animation', namesOf(project.animations));
    const timing = durationsSec && { durationsSec: [...durationsSec] };
    (project.animations ??= []).push({ name, frames: [...frames], ...timing });
  };
}

export function removeAnimation(name: string): AtlasEdit {
  return (project) => {
    project.animations = project.animations?.filter((each) => each.name !== name) ?? [];
    if (project.animations.length === 0) delete project.animations;
  };
}

function editAnimation(name: string, edit: (animation: ProjectAnimation) => void): AtlasEdit {
  return ({ animations = [] }) => animations.filter((each) => each.name === name).forEach(edit);
}

export const renameAnimation = (from: string, to: string): AtlasEdit =>
  editAnimation(from, (animation) => (animation.name = to));

/** Replaces any times that the frames had of their own. */
export const setFps = (name: string, fps: number): AtlasEdit =>
  editAnimation(name, (animation) => {
    delete animation.durationsSec;
    if (fps === DEFAULT_FPS) delete animation.fps;
    else animation.fps = fps;
  });

export const appendSteps = (name: string, added: readonly string[]): AtlasEdit =>
  editAnimation(name, ({ frames, durationsSec }) => {
    frames.push(...added);
    durationsSec?.push(...added.map(() => durationsSec.at(-1) ?? 1 / DEFAULT_FPS));
  });

/** Keeps the steps with these indexes, in this order, each with its time. */
export function arrangeSteps(name: string, steps: readonly number[]): AtlasEdit {
  if (steps.length === 0) return removeAnimation(name);
  const arranged = <T>(values: T[]): T[] => steps.flatMap((step) => values[step] ?? []);
  return editAnimation(name, (animation) => {
    animation.frames = arranged(animation.frames);
    if (animation.durationsSec) animation.durationsSec = arranged(animation.durationsSec);
  });
}

/** A default is left out of the file. */
export function setPackSetting<Key extends keyof PackSettings>(
  key: Key,
  value: PackSettings[Key],
): AtlasEdit {
  return (project) => {
    const pack = (project.pack ??= {});
    if (dequal(value, DEFAULT_PACK_SETTINGS[key])) delete pack[key];
    else pack[key] = value;
    if (Object.keys(pack).length === 0) delete project.pack;
  };
}
