import { readJson } from '../../document/read-json';
import { decodeForeignText } from '../../foreign/text';
import { readXml } from '../../foreign/xml';
import { InputError } from '../../input-error';
import { isRecord } from '../../lookup';
import { readCocos } from './cocos';
import type { Listing } from './format';
import { readPhaser } from './phaser';
import { looksLikeLibgdx, readLibgdx } from './read-libgdx';
import { readStarling } from './starling';
import { readTexturePacker } from './texture-packer';

/** Reads an atlas's data file in whichever format its content shows. */
export function readListing(bytes: Uint8Array): Listing {
  const text = decodeForeignText(bytes);
  if (text === undefined) throw new InputError('this is binary data, not an atlas');
  const start = text.trimStart();
  if (start === '') throw new InputError('the file is empty');
  if (looksLikeLibgdx(text)) return readLibgdx(text);
  if (start.startsWith('<')) {
    const root = readXml(text);
    if (root.tagName === 'TextureAtlas') return readStarling(root);
    if (root.tagName === 'plist') return readCocos(text);
  } else if (/^[{/]/.test(start)) {
    const data = readJson(text);
    if (isRecord(data) && 'frames' in data) return readTexturePacker(data, text);
    if (isRecord(data) && Array.isArray(data.textures)) return readPhaser(data);
  }
  throw new InputError(
    'this is not an atlas: TexturePacker, Phaser or Aseprite JSON, Starling XML, a libGDX or Spine .atlas, ' +
      'or a Cocos plist',
  );
}
