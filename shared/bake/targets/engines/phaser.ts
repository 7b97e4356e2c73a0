import { printJson } from '../../../atlas/formats/json-frames';
import { animationFileName, printMultiAtlas, readPhaserAnimations } from '../../../atlas/formats/phaser';
import { readListing } from '../../../atlas/formats/read-listing';
import type { BakedPack, ClipTarget, ClipTargetPlan, Layer } from '../target';
import {
  clipListName,
  codeBlock,
  exampleName,
  frameNumber,
  literal,
  paragraphs,
  printClipList,
  textOutput,
} from './files';
import { checkFrameFitsPage, layOutPack, pageOutput } from './pages';
import { cutFrames, fileEnding, framesOfAnimation, readText } from './read-back';

const ATLAS_ENDING = '.atlas.json';

const frameName = (layer: Layer, frame: number): string => `${layer.name}/${frameNumber(frame)}`;

/** A game has one list of animations for all its packs. */
const animationKey = (packName: string, layerName: string): string => `${packName}/${layerName}`;

function plan(pack: BakedPack): ClipTargetPlan {
  const { pages, pagesOf, notes } = layOutPack(pack, { frameName });
  const anims = pack.clips.flatMap(({ layers, fps, loop }) =>
    layers.map((layer) => ({
      key: animationKey(pack.name, layer.name),
      type: 'frame',
      frameRate: fps,
      repeat: loop ? -1 : 0,
      frames: layer.boxes.map((_, frame) => ({ key: pack.name, frame: frameName(layer, frame) })),
    })),
  );
  const data = new Map([
    [pack.name + ATLAS_ENDING, printMultiAtlas(pages)],
    [animationFileName(pack.name), printJson({ anims }, 4)],
    [clipListName(pack), printClipList(pack, ({ name }) => ({ animation: animationKey(pack.name, name) }))],
  ]);
  return {
    outputs: [
      ...pages.map((page) => pageOutput('phaser', page)),
      ...[...data].map(([file, text]) => textOutput(`phaser/${file}`, text)),
    ],
    entries: new Map(
      pack.clips.map(({ name, layers }) => {
        const files = [...data.keys(), ...pagesOf(layers).map(({ image }) => image)];
        return [name, { files: files.map((file) => `phaser/${file}`) }];
      }),
    ),
    notes,
  };
}

const loader = (pack: BakedPack): string => `const PACK = ${literal(pack.name)};

function addEffect(scene, x, y, name) {
  const { layers, pixelArt } = scene.cache.json.get(PACK + '.clips').clips.find((clip) => clip.name === name);
  const sprites = layers.map(({ animation, blend }) => {
    for (const { frame } of scene.anims.get(animation).frames) {
      if (pixelArt) frame.source.setFilter(Phaser.Textures.FilterMode.NEAREST);
    }
    return scene.add.sprite(0, 0, PACK).setBlendMode(blend === 'add' ? 'ADD' : 'NORMAL').play(animation);
  });
  return scene.add.container(x, y, sprites);
}

class Example extends Phaser.Scene {
  preload() {
    this.load.setPath('phaser/');
    this.load.multiatlas(PACK, PACK + '.atlas.json');
    this.load.animation(PACK + '.anims', PACK + '.anims.json');
    this.load.json(PACK + '.clips', PACK + '.clips.json');
    this.load.setPath();
  }

  create() {
    addEffect(this, 100, 100, ${literal(exampleName(pack))});
  }
}`;

export const phaserTarget: ClipTarget = {
  title: 'Phaser',
  effort: 0.3,
  // It premultiplies every image as it uploads it.
  drawing: { blends: ['normal', 'add'], light: 'srgb' },
  check: checkFrameFitsPage,
  plan,
  howToLoad: (pack) =>
    paragraphs(
      `Serve this folder with your Phaser game. \`${clipListName(pack)}\` lists the clips, and this plays one:`,
      codeBlock('js', loader(pack)),
      "The container's position is the effect's origin. A clip that does not loop stops on its last frame. " +
        "The animations name the atlas by its key, so keep that. Phaser's `ADD` needs an opaque background.",
    ),
  async readBack(clip, read) {
    const atlasPath = fileEnding(clip, ATLAS_ENDING);
    const packName = atlasPath.slice('phaser/'.length, -ATLAS_ENDING.length);
    const listing = {
      ...readListing(await read(atlasPath)),
      animations: readPhaserAnimations(await readText(read, `phaser/${animationFileName(packName)}`)),
    };
    const layers = clip.layers.map(({ name }) => framesOfAnimation(listing, animationKey(packName, name)));
    return cutFrames('phaser', layers, read);
  },
};
