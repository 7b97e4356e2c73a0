import type { Turn } from '../atlas';

/** What a list of formats shows. It is kept from their readers and writers, whose XML libraries are large. */
export interface FormatEntry {
  readonly name: string;
  /** Other names that the command line takes. */
  readonly aliases?: readonly string[];
  readonly title: string;
  /** Of its data file, with the dot. */
  readonly extension: string;
  readonly turn: Turn;
}

const JSON_FRAMES = { extension: '.json', turn: 'clockwise' } as const;
const ATLAS_TEXT = { extension: '.atlas', turn: 'counterclockwise' } as const;
const PLIST = { extension: '.plist', turn: 'clockwise' } as const;

export const CATALOG = {
  jsonHash: {
    name: 'json-hash',
    aliases: ['pixi'],
    title: 'PixiJS (TexturePacker JSON hash)',
    ...JSON_FRAMES,
  },
  jsonArray: { name: 'json-array', title: 'TexturePacker JSON array', ...JSON_FRAMES },
  // Phaser 3 takes the flag for a turned frame, and then draws it wrongly.
  phaser: { name: 'phaser', title: 'Phaser multi-atlas', extension: '.json', turn: 'none' },
  starling: {
    name: 'starling',
    aliases: ['sparrow'],
    title: 'Starling and Sparrow XML',
    extension: '.xml',
    turn: 'clockwise',
  },
  libgdx: { name: 'libgdx', title: 'libGDX', ...ATLAS_TEXT },
  libgdxLegacy: { name: 'libgdx-legacy', title: 'libGDX before 1.9.13, and Spine 3', ...ATLAS_TEXT },
  spine: { name: 'spine', title: 'Spine 4', ...ATLAS_TEXT },
  cocos3: { name: 'cocos3', aliases: ['cocos'], title: 'Cocos plist, format 3', ...PLIST },
  cocos2: { name: 'cocos2', title: 'Cocos plist, format 2', ...PLIST },
} as const satisfies Record<string, FormatEntry>;

export const findFormat = <Entry extends FormatEntry>(
  entries: readonly Entry[],
  name: string,
): Entry | undefined => entries.find((known) => known.name === name || known.aliases?.includes(name));
