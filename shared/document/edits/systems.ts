import { dequal } from 'dequal/lite';
import type { Light } from '../../light';
import { own } from '../../lookup';
import { findSystem } from '../address';
import type { Edit } from '../history';
import { texturesOf } from '../named-textures';
import { freeName } from '../names';
import { newSystem } from '../new-effect';
import type {
  BlendMode,
  Effect,
  Emitter,
  EmitterMode,
  FramePick,
  OnTop,
  PlayMode,
  Sprite,
  System,
  Texture,
} from '../schema';
import {
  DEFAULT_BLEND,
  DEFAULT_CAPACITY,
  DEFAULT_LIGHT,
  DEFAULT_ON_TOP,
  DEFAULT_PLAY_MODE,
  EMITTER_DEFAULTS,
  SPRITE_DEFAULTS,
} from '../settings';
import { cutOf } from '../texture-cut';
import { textureFile } from '../texture-file';
import type { Vec2 } from '../values';
import { copyOf, setField, setGrouped } from './fields';
import { dropUnusedTextures, listTexture } from './textures';

function editSystem(id: string, change: (system: System, draft: Effect) => void): Edit {
  return (draft) => {
    const system = findSystem(draft, id);
    if (system) change(system, draft);
  };
}

export function renameEffect(name: string): Edit {
  return (draft) => setField(draft, 'name', name || undefined);
}

export function setLight(light: Light): Edit {
  return (draft) => setField(draft, 'light', light === DEFAULT_LIGHT ? undefined : light);
}

export function setFocus([x, y]: Vec2): Edit {
  return (draft) => setField(draft, 'focus', x === 0 && y === 0 ? undefined : [x, y]);
}

export function freeSystemId(effect: Effect, base = 'particles'): string {
  const ids = effect.systems.map(({ id }) => id);
  return freeName(base, ids);
}

export function addSystem(id: string): Edit {
  return (draft) => void draft.systems.push(newSystem(id));
}

/** The copy draws just in front of the original, and shares its parent, knobs and textures. */
export function duplicateSystem(id: string, copyId: string): Edit {
  return editSystem(id, (system, { systems }) => {
    systems.splice(systems.indexOf(system) + 1, 0, { ...copyOf(system), id: copyId });
  });
}

export function removeSystem(id: string): Edit {
  return editSystem(id, (system, draft) => {
    draft.systems.splice(draft.systems.indexOf(system), 1);
    dropUnusedTextures(draft, texturesOf(system, draft));
  });
}

export function renameSystem(from: string, to: string): Edit {
  return editSystem(from, (system, { systems }) => {
    system.id = to;
    for (const { emitter } of systems) if (emitter?.parent === from) emitter.parent = to;
  });
}

export function moveSystem(id: string, toIndex: number): Edit {
  return editSystem(id, (system, { systems }) => {
    systems.splice(systems.indexOf(system), 1);
    systems.splice(toIndex, 0, system);
  });
}

export function setCapacity(id: string, capacity: number): Edit {
  const stored = capacity === DEFAULT_CAPACITY ? undefined : capacity;
  return editSystem(id, (system) => setField(system, 'capacity', stored));
}

export function setCapped(id: string, capped: boolean): Edit {
  return editSystem(id, (system) => setField(system, 'capped', capped || undefined));
}

export function setBlend(id: string, blend: BlendMode): Edit {
  return editSystem(id, (system) => setField(system, 'blend', blend === DEFAULT_BLEND ? undefined : blend));
}

export function setOnTop(id: string, onTop: OnTop): Edit {
  return editSystem(id, (system) => setField(system, 'onTop', onTop === DEFAULT_ON_TOP ? undefined : onTop));
}

/** The other modes' numbers stay, so that switching back finds them again. */
export function setEmitterMode(id: string, mode: EmitterMode): Edit {
  return editSystem(id, (system) => {
    setGrouped(system, 'emitter', 'parent', undefined);
    setGrouped(system, 'emitter', 'mode', mode);
  });
}

export function setParent(id: string, parent: string): Edit {
  return editSystem(id, (system) => {
    setGrouped(system, 'emitter', 'mode', undefined);
    setGrouped(system, 'emitter', 'parent', parent);
  });
}

export function setEmitterChoice<Name extends keyof typeof EMITTER_DEFAULTS>(
  id: string,
  name: Name,
  value: Emitter[Name],
): Edit {
  const stored = dequal(value, EMITTER_DEFAULTS[name]) ? undefined : value;
  return editSystem(id, (system) => setGrouped(system, 'emitter', name, stored));
}

export function setPlayMode(id: string, play: PlayMode): Edit {
  const stored = play === DEFAULT_PLAY_MODE ? undefined : play;
  return editSystem(id, (system) => setGrouped(system, 'sprite', 'play', stored));
}

export function setSpriteChoice<Name extends keyof typeof SPRITE_DEFAULTS>(
  id: string,
  name: Name,
  value: Sprite[Name],
): Edit {
  const stored = value === SPRITE_DEFAULTS[name] ? undefined : value;
  return editSystem(id, (system) => setGrouped(system, 'sprite', name, stored));
}

/** With no names, the system shows what its texture lists. */
export function setFrames(id: string, pick: FramePick, names: readonly string[]): Edit {
  return editSystem(id, (system, draft) => {
    setGrouped(system, 'sprite', 'frames', names.length > 1 ? [...names] : names[0]);
    setSpriteChoice(id, 'pick', pick)(draft);
  });
}

/** Points the system at a texture. An image is listed once, so its grid changes for all who use it. */
export function setTexture(id: string, texture: Texture | undefined): Edit {
  return editSystem(id, (system, draft) => {
    const previous = system.sprite?.texture;
    const source = (): unknown => {
      const listed = own(draft.textures, system.sprite?.texture ?? '');
      return listed && [textureFile(listed), { ...cutOf(listed), margin: 0, spacing: 0 }];
    };
    const before = source();
    setGrouped(system, 'sprite', 'texture', texture && listTexture(draft, texture, previous));
    // The names were those of other frames.
    if (!dequal(before, source())) setGrouped(system, 'sprite', 'frames', undefined);
    dropUnusedTextures(draft, [previous]);
  });
}
