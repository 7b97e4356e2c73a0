import { own } from '../../lookup';
import { findSystem } from '../address';
import type { Edit } from '../history';
import type { Texture } from '../schema';
import { textureAt, textureFile } from '../texture-file';
import { setField, setGrouped } from './fields';
import { setTexture } from './systems';
import { dropUnusedTextures, listTexture } from './textures';

/** Puts a listed texture on a system. The one that it had stays in the library. */
export function putTexture(systemId: string, name: string): Edit {
  return (draft) => {
    const { textures } = draft;
    const [system, texture] = [findSystem(draft, systemId), own(textures, name)];
    if (!system || !texture || system.sprite?.texture === name) return;
    setTexture(systemId, textureAt(textureFile(texture)))(draft);
    setGrouped(system, 'sprite', 'texture', name);
    setField(draft, 'textures', textures);
  };
}

/** Lists a texture, unless its file is listed, and puts it on the system if one is given. */
export function addTexture(texture: Texture, systemId?: string): Edit {
  return (draft) => {
    const name = listTexture(draft, texture, undefined);
    if (systemId !== undefined) putTexture(systemId, name)(draft);
  };
}

/** Does nothing while a system uses it. */
export function removeTexture(name: string): Edit {
  return (draft) => dropUnusedTextures(draft, [name]);
}

/** Points the texture at another path. Its name, its cuts and its users stay, and from now on it is needed. */
export function relinkTexture(name: string, path: string): Edit {
  return (draft) => {
    const texture = own(draft.textures, name);
    if (!texture) return;
    const { file, atlas } = textureAt(path);
    setField(texture, 'file', file);
    setField(texture, 'atlas', atlas);
    setField(texture, 'optional', undefined);
  };
}
