import { printJson } from '../../../atlas/formats/json-frames';
import { readListing } from '../../../atlas/formats/read-listing';
import { jsonFrameHash, jsonMeta } from '../../../atlas/formats/texture-packer';
import { quote } from '../../../messages';
import type { BakedPack, ClipTarget, ClipTargetPlan, Layer } from '../target';
import {
  CLIP_LIST_ENDING,
  clipListName,
  codeBlock,
  exampleName,
  frameNumber,
  literal,
  paragraphs,
  printClipList,
  textOutput,
} from './files';
import { checkFrameFitsPage, layOutPack, type Page, pageOutput } from './pages';
import { cutFrames, expected, fileEnding, framesOfAnimation } from './read-back';

const sheetName = (page: Page): string => `${page.name}.json`;

function plan(pack: BakedPack): ClipTargetPlan {
  // PixiJS keeps the frames of all sheets in one cache, so their names start with the pack's.
  const animationName = (layer: Layer): string => `${pack.name}/${layer.name}`;
  const { pages, pagesOf, notes } = layOutPack(pack, {
    frameName: (layer, frame) => `${animationName(layer)}/${frameNumber(frame)}`,
    keepsLayersWhole: true,
  });
  const printSheet = (page: Page): string => {
    const animations = new Map(page.regions.map(({ layer }) => [animationName(layer), [] as string[]]));
    for (const { layer, name } of page.regions) animations.get(animationName(layer))?.push(name);
    return printJson({ frames: jsonFrameHash(page), animations, meta: jsonMeta(page) }, 2);
  };
  const clipList = printClipList(pack, (layer) => ({
    animation: animationName(layer),
    sheets: pagesOf([layer]).map(sheetName),
  }));
  const divided = pack.clips.flatMap(({ layers }) => layers).filter((layer) => pagesOf([layer]).length > 1);
  return {
    outputs: [
      ...pages.map((page) => pageOutput('pixi', page)),
      ...pages.map((page) => textOutput(`pixi/${sheetName(page)}`, printSheet(page))),
      textOutput(`pixi/${clipListName(pack)}`, clipList),
    ],
    entries: new Map(
      pack.clips.map(({ name, layers }) => {
        const own = pagesOf(layers);
        const files = [...own.map(sheetName), clipListName(pack), ...own.map(({ image }) => image)];
        return [name, { files: files.map((file) => `pixi/${file}`) }];
      }),
    ),
    notes: [
      ...notes,
      ...divided.map(
        (layer) =>
          `${quote(layer.name)} is too large for any one page, so ${pagesOf([layer]).length} sheets each ` +
          "hold a part of its animation. The README's code joins them.",
      ),
    ],
  };
}

const loader = (pack: BakedPack): string => `import { AnimatedSprite, Assets, Container } from 'pixi.js';

async function loadEffect(folder, name) {
  const { clips } = await Assets.load(folder + ${literal(clipListName(pack))});
  const { layers, fps, loop, pixelArt } = clips.find((clip) => clip.name === name);
  const effect = new Container();
  for (const { sheets, animation, blend } of layers) {
    const textureOptions = { scaleMode: pixelArt ? 'nearest' : 'linear' };
    if (blend === 'premultiplied') textureOptions.alphaMode = 'premultiplied-alpha';
    const pages = await Promise.all(
      sheets.map((sheet) => Assets.load({ src: folder + sheet, data: { textureOptions } })),
    );
    const textures = pages.flatMap((page) => page.animations[animation]);
    const blendMode = blend === 'add' ? 'add' : 'normal';
    effect.addChild(new AnimatedSprite({ textures, blendMode, loop, animationSpeed: fps / 60 }));
  }
  for (const sprite of effect.children) sprite.play();
  return effect;
}

const effect = await loadEffect('pixi/', ${literal(exampleName(pack))});
effect.position.set(100, 100);
app.stage.addChild(effect);`;

export const pixiTarget: ClipTarget = {
  title: 'PixiJS',
  effort: 0.3,
  drawing: { blends: ['normal', 'add', 'premultiplied'], light: 'srgb' },
  check: checkFrameFitsPage,
  plan,
  howToLoad: (pack) =>
    paragraphs(
      `Serve this folder with your PixiJS 8 game. \`${clipListName(pack)}\` lists the clips, and this plays one:`,
      codeBlock('js', loader(pack)),
      "The container's position is the effect's origin. A clip that does not loop stops on its last frame.",
    ),
  async readBack(clip, read) {
    const listPath = fileEnding(clip, CLIP_LIST_ENDING);
    const packName = listPath.slice('pixi/'.length, -CLIP_LIST_ENDING.length);
    const sheetPaths = clip.files.slice(0, clip.files.indexOf(listPath));
    const sheets = await Promise.all(sheetPaths.map(async (path) => readListing(await read(path))));
    const layers = clip.layers.map((layer) => {
      const name = `${packName}/${layer.name}`;
      const parts = sheets.filter(({ animations }) => animations?.some((each) => each.name === name));
      expected(parts[0], `the animation ${quote(name)}`);
      return parts.flatMap((sheet) => framesOfAnimation(sheet, name));
    });
    return cutFrames('pixi', layers, read);
  },
};
