import type { Region } from '../../../atlas/atlas';
import { tidy } from '../../../atlas/formats/format';
import { chooseGrid } from '../grid';
import type { BakedPack, ClipTarget } from '../target';
import { clipListName, codeBlock, literal, paragraphs, stableId } from './files';
import { type GridSheet, planGridSheets } from './grid-sheets';
import { cutFrames, expected, type FoundFrame, readText } from './read-back';

const SPRITE_CLASS = 213;
const SMALLEST_SIZE_LIMIT_PX = 32;
const CUSTOM_ALIGNMENT = 9;

/** Unity's own numbering of a sheet's sprites. A scene refers to a sprite by this and its sheet's guid. */
const fileIdOf = (frame: number): number => SPRITE_CLASS * 100_000 + 2 * frame;

/** It starts with a letter, so that no YAML reader takes it for a number. */
const guidOf = (...parts: readonly unknown[]): string => `f${stableId('unity', ...parts).slice(0, 31)}`;

function printMeta({ clip, layer, size, regions }: GridSheet, packName: string): string {
  const sizeLimitPx = 2 ** Math.ceil(Math.log2(Math.max(...size, SMALLEST_SIZE_LIMIT_PX)));
  const each = (print: (region: Region, frame: number) => string): string => regions.map(print).join('\n');
  // Unity's y points up.
  const pivot = `{x: ${tidy(clip.pivot[0])}, y: ${tidy(1 - clip.pivot[1])}}`;
  const sprite = ({ name, at, size: [width, height] }: Region, frame: number): string => `\
    - serializedVersion: 2
      name: ${literal(name)}
      rect:
        serializedVersion: 2
        x: ${at[0]}
        y: ${size[1] - at[1] - height}
        width: ${width}
        height: ${height}
      alignment: ${CUSTOM_ALIGNMENT}
      pivot: ${pivot}
      border: {x: 0, y: 0, z: 0, w: 0}
      spriteID: ${guidOf(packName, layer.name, frame)}
      internalID: ${fileIdOf(frame)}`;
  // A tight mesh (spriteMeshType 1) follows alpha, and would cut off faint edges and light.
  return `fileFormatVersion: 2
guid: ${guidOf(packName, layer.name)}
TextureImporter:
  internalIDToNameTable:
${each(({ name }, frame) => `  - first:\n      ${SPRITE_CLASS}: ${fileIdOf(frame)}\n    second: ${literal(name)}`)}
  externalObjects: {}
  serializedVersion: 11
  mipmaps:
    enableMipMap: 0
    sRGBTexture: 1
  maxTextureSize: ${sizeLimitPx}
  textureSettings:
    serializedVersion: 2
    filterMode: ${clip.pixelArt ? 0 : 1}
    wrapU: 1
    wrapV: 1
    wrapW: 1
  nPOTScale: 0
  spriteMode: 2
  spriteMeshType: 0
  spritePixelsToUnits: 100
  spriteGenerateFallbackPhysicsShape: 0
  alphaUsage: 1
  alphaIsTransparency: ${layer.blend === 'premultiplied' ? 0 : 1}
  textureType: 8
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: ${sizeLimitPx}
    textureFormat: -1
    textureCompression: 0
  spriteSheet:
    serializedVersion: 2
    sprites:
${each(sprite)}
    nameFileIdTable:
${each(({ name }, frame) => `      ${literal(name)}: ${fileIdOf(frame)}`)}
`;
}

const SPRITE_RECT = /name: (.*)\s+rect:\s+.*\s+x: (\d+)\s+y: (\d+)\s+width: (\d+)\s+height: (\d+)/g;

function spritesIn(meta: string, image: string): FoundFrame[] {
  const sprites = [...meta.matchAll(SPRITE_RECT)].map(([, name = '', ...rect]): FoundFrame => {
    const [x = 0, y = 0, width = 0, height = 0] = rect.map(Number);
    const size = [width, height] as const;
    const region: Region = {
      name,
      page: 0,
      turn: 'none',
      at: [x, y],
      size,
      offset: [0, 0],
      sourceSize: size,
    };
    return { image, region, isFromBottom: true };
  });
  expected(sprites[0], `the sprites of ${literal(image)}`);
  return sprites;
}

const PLAYER = `using UnityEngine;

[RequireComponent(typeof(SpriteRenderer))]
public class Flipbook : MonoBehaviour {
  public Sprite[] frames;
  public float fps = 30;
  public bool loop;
  float seconds;

  void Update() {
    int frame = (int)(seconds * fps);
    seconds += Time.deltaTime;
    if (frame >= frames.Length && !loop) Destroy(gameObject);
    else GetComponent<SpriteRenderer>().sprite = frames[frame % frames.Length];
  }
}`;

const howToLoad = (pack: BakedPack): string =>
  paragraphs(
    'Copy this folder, with its `.meta` files, into `Assets`. Each sheet arrives cut into sprites with their pivot. ' +
      `\`${clipListName(pack)}\` gives each clip's \`fps\` and \`loop\`, and each layer's \`blend\` and \`grid\`.`,
    "As sprites: add this script to an object, and drag a sheet's sprites onto Frames.",
    codeBlock('csharp', PLAYER),
    'As particles: turn on Texture Sheet Animation in Grid mode, with Tiles set to the columns and rows. ' +
      'If there are more cells than frames, end Frame over Time at the last frame.',
    'The shader for `normal` is `Sprites/Default`; for `add`, `Legacy Shaders/Particles/Additive`; for ' +
      '`premultiplied`, `Legacy Shaders/Particles/Alpha Blended Premultiply`. Draw a second layer over the first.',
  );

export const unityTarget: ClipTarget = {
  title: 'Unity',
  effort: 0.3,
  drawing: { blends: ['normal', 'add', 'premultiplied'], light: 'linear' },
  check: ({ frames, size }) => void chooseGrid(frames, size),
  plan: (pack) =>
    planGridSheets(pack, {
      folder: 'unity',
      chooseGrid: ({ frames, size }) => chooseGrid(frames, size),
      dataEnding: '.png.meta',
      printData: (sheet) => printMeta(sheet, pack.name),
      isDataFirst: true,
    }),
  howToLoad,
  async readBack(clip, read) {
    const layers = clip.layers.map(async ({ name }) =>
      spritesIn(await readText(read, `unity/${name}.png.meta`), `${name}.png`),
    );
    return cutFrames('unity', await Promise.all(layers), read);
  },
};
