import { compileEffect } from '../compiler/compile';
import { describePlace, isError } from '../compiler/diagnostic';
import { LIMITS } from '../document/limits';
import { freeName } from '../document/names';
import { readEffect } from '../document/read';
import type { Effect, System, Texture } from '../document/schema';
import { writeEffect } from '../document/write';
import { InputError, refusalOf } from '../input-error';
import { tidied } from './graph-draft';
import type { Remark } from './importer';

const NOTE_WIDTH_PX = 380;
const NOTE_LEAST_HEIGHT_PX = 40;

/** A graph shows only so much of a note, so a long list goes on in another. */
function pagesOf(heading: string, messages: readonly string[]): string[] {
  const pages = [heading];
  for (const message of messages) {
    const longer = `${pages.at(-1)}\n\n• ${message}`;
    if (longer.length <= LIMITS.noteCharacters) pages[pages.length - 1] = longer;
    else pages.push(`• ${message}`);
  }
  return pages;
}

function withNote(system: System, heading: string, messages: readonly string[]): System {
  if (messages.length === 0) return system;
  const { nodes, notes: others, ...settings } = system;
  const notes: System['notes'] = {};
  for (const text of pagesOf(heading, messages)) {
    const id = freeName('import', Object.keys({ ...nodes, ...others, ...notes }));
    notes[id] = { text, color: 'yellow', size: [NOTE_WIDTH_PX, NOTE_LEAST_HEIGHT_PX] };
  }
  // The first note is where a graph opens.
  return { ...settings, notes: { ...notes, ...others }, nodes };
}

/** Puts each remark in a note on its system's graph, or on the first graph if it has no system there. */
export function withNotes(effect: Effect, remarks: readonly Remark[], format: string): Effect {
  const ids = new Set(effect.systems.map(({ id }) => id));
  const heading = `Imported from ${format}. What did not carry over exactly:`;
  const systems = effect.systems.map((system, index) => {
    const messages = remarks.flatMap(({ system: id, message }) => {
      if (id !== undefined && ids.has(id)) return id === system.id ? message : [];
      return index === 0 ? [id, message].filter(Boolean).join(': ') : [];
    });
    return withNote(system, heading, messages);
  });
  return { ...effect, systems };
}

export function withTextures({ systems, ...rest }: Effect, textures: Record<string, Texture>): Effect {
  return { ...rest, ...(Object.keys(textures).length > 0 && { textures }), systems };
}

/** Gives a height to each sprite that shows `texture` and has only a width. */
export function withProportions(effect: Effect, texture: string, heightPerWidth: number): Effect {
  const systems = effect.systems.map((system) => {
    const { sprite } = system;
    if (sprite?.texture !== texture || typeof sprite.size !== 'number') return system;
    return { ...system, sprite: { ...sprite, size: tidied([sprite.size, sprite.size * heightPerWidth]) } };
  });
  return { ...effect, systems };
}

/** Values that no engine could play, such as a count of a trillion, must not give a file that looks imported. */
export function refuseUnplayable(effect: Effect): void {
  const text = writeEffect(effect);
  const unreadable = refusalOf(() => readEffect(text))?.replace(/^line \d+, column \d+: /, '');
  const faults = unreadable
    ? [unreadable]
    : compileEffect(readEffect(text))
        .diagnostics.filter(isError)
        .map((fault) => [describePlace(fault), fault.message].filter(Boolean).join(': '));
  if (faults.length > 0) throw new InputError(`it gives an effect that cannot play: ${faults.join(' ')}`);
}
