import { quote } from '../../../messages';
import type { SheetBlend } from '../../sheets';
import type { BakedClip, BakedPack, ClipTarget, ClipTargetPlan, Layer } from '../target';
import { codeBlock, exampleName, literal, paragraphs, textOutput } from './files';
import { construct, printSections, readSections, type Section, valuesOf } from './godot-text';
import { checkFrameFitsPage, layOutPack, type Page, pageOutput } from './pages';
import { cutFrames, expected, fileEnding, type FoundFrame, readText } from './read-back';

const BLEND_MODES: Record<SheetBlend, number> = { normal: 0, add: 1, premultiplied: 4 };
const TEXTURE_FILTER_NEAREST = 1;
const NOT_IN_A_NODE_NAME = /[.:@/"%]/g;

/** By default Godot paints over the colour of clear pixels, which here is light. It fills in the other settings. */
const KEEP_PREMULTIPLIED = `[remap]

importer="texture"
type="CompressedTexture2D"

[params]

compress/mode=0
process/fix_alpha_border=false
process/premult_alpha=false
detect_3d/compress_to=0
`;

function printSpriteFrames({ layers, fps, loop }: BakedClip, pages: readonly Page[]): string {
  const frameId = (layer: Layer, frame: number): string => `frame_${layers.indexOf(layer)}_${frame}`;
  const images = pages.map(({ image }, index): Section => ({
    tag: 'ext_resource',
    attributes: { type: 'Texture2D', path: image, id: `page_${index}` },
  }));
  const textures = pages.flatMap(({ regions }, index) =>
    regions
      .filter(({ layer }) => layers.includes(layer))
      .map(({ layer, frame, at, size, offset, sourceSize }): Section => ({
        tag: 'sub_resource',
        attributes: { type: 'AtlasTexture', id: frameId(layer, frame) },
        properties: {
          atlas: construct('ExtResource', `page_${index}`),
          region: construct('Rect2', ...at, ...size),
          margin: construct('Rect2', ...offset, sourceSize[0] - size[0], sourceSize[1] - size[1]),
          filter_clip: true,
        },
      })),
  );
  const animations = layers.map((layer) => {
    const frames = layer.boxes.map(
      (_, frame) => `{"duration": 1.0, "texture": ${construct('SubResource', frameId(layer, frame))}}`,
    );
    const speed = Number.isInteger(fps) ? fps.toFixed(1) : fps;
    return `{\n"frames": [\n${frames.join(',\n')}\n],\n"loop": ${loop},\n"name": &${literal(layer.name)},\n"speed": ${speed}\n}`;
  });
  return printSections([
    { tag: 'gd_resource', attributes: { type: 'SpriteFrames', format: 3 } },
    ...images,
    ...textures,
    { tag: 'resource', properties: { animations: `[${animations.join(', ')}]` } },
  ]);
}

/** The first layer is the root, and the second its child, which draws after it. */
function printScene({ name, layers, size, pivot, pixelArt }: BakedClip): string {
  const materials = layers.map(({ blend }, index): Section => ({
    tag: 'sub_resource',
    attributes: { type: 'CanvasItemMaterial', id: `blend_${index}` },
    properties: { blend_mode: BLEND_MODES[blend] },
  }));
  const nodes = layers.map((layer, index): Section => ({
    tag: 'node',
    attributes: {
      name: layer.name.replace(NOT_IN_A_NODE_NAME, '_'),
      type: 'AnimatedSprite2D',
      ...(index > 0 && { parent: '.' }),
    },
    properties: {
      texture_filter: pixelArt ? TEXTURE_FILTER_NEAREST : undefined,
      material: construct('SubResource', `blend_${index}`),
      sprite_frames: construct('ExtResource', 'frames'),
      animation: `&${literal(layer.name)}`,
      autoplay: literal(layer.name),
      offset: construct('Vector2', (0.5 - pivot[0]) * size[0], (0.5 - pivot[1]) * size[1]),
    },
  }));
  return printSections([
    { tag: 'gd_scene', attributes: { format: 3 } },
    { tag: 'ext_resource', attributes: { type: 'SpriteFrames', path: `${name}.tres`, id: 'frames' } },
    ...materials,
    ...nodes,
  ]);
}

function plan(pack: BakedPack): ClipTargetPlan {
  const { pages, pagesOf, notes } = layOutPack(pack, { frameName: ({ name }) => name });
  const importNames = (some: readonly Page[]): string[] =>
    some.filter(({ isPremultiplied }) => isPremultiplied).map(({ image }) => `${image}.import`);
  return {
    outputs: [
      // Before the pictures, which an open editor imports as soon as it sees them.
      ...importNames(pages).map((file) => textOutput(`godot/${file}`, KEEP_PREMULTIPLIED)),
      ...pages.map((page) => pageOutput('godot', page)),
      ...pack.clips.flatMap((clip) => [
        textOutput(`godot/${clip.name}.tres`, printSpriteFrames(clip, pagesOf(clip.layers))),
        textOutput(`godot/${clip.name}.tscn`, printScene(clip)),
      ]),
    ],
    entries: new Map(
      pack.clips.map(({ name, layers }) => {
        const own = pagesOf(layers);
        const files = [`${name}.tscn`, `${name}.tres`, ...importNames(own), ...own.map(({ image }) => image)];
        return [name, { files: files.map((file) => `godot/${file}`) }];
      }),
    ),
    notes,
  };
}

function framesIn(sections: readonly Section[], animationName: string): FoundFrame[] {
  const byId = new Map(sections.map((section) => [section.attributes?.id, section]));
  const resourceAt = (reference: unknown): Section =>
    expected(byId.get(valuesOf(reference)[0] ?? ''), String(reference));
  const animations = String(sections.find(({ tag }) => tag === 'resource')?.properties?.animations);
  const [, frames = ''] = expected(
    [...animations.matchAll(/"frames": \[(.*?)\].*?"name": &"([^"]*)"/gs)].find(
      ([, , name]) => name === animationName,
    ),
    `the animation ${quote(animationName)}`,
  );
  return [...frames.matchAll(/SubResource\(.*?\)/g)].map(([reference]) => {
    const { atlas, region, margin } = resourceAt(reference).properties ?? {};
    const [x = 0, y = 0, width = 0, height = 0] = valuesOf(region).map(Number);
    const [left = 0, top = 0, extraWidth = 0, extraHeight = 0] = valuesOf(margin).map(Number);
    return {
      image: String(resourceAt(atlas).attributes?.path),
      region: {
        ...{ name: reference, page: 0, turn: 'none', at: [x, y], size: [width, height] },
        ...{ offset: [left, top], sourceSize: [width + extraWidth, height + extraHeight] },
      },
    };
  });
}

const loader = (pack: BakedPack): string =>
  `var effect: AnimatedSprite2D = load(${literal(`res://godot/${exampleName(pack)}.tscn`)}).instantiate()
effect.position = Vector2(100, 100)
effect.animation_finished.connect(effect.queue_free) # A loop never finishes.
add_child(effect)`;

export const godotTarget: ClipTarget = {
  title: 'Godot',
  effort: 0.3,
  drawing: { blends: ['normal', 'add', 'premultiplied'], light: 'srgb' },
  check: checkFrameFitsPage,
  plan,
  howToLoad: (pack) =>
    paragraphs(
      "Copy this folder anywhere in a Godot 4 project, and drag a clip's `.tscn` into a scene: it plays by " +
        'itself, with its pivot and blend mode. Or, with the folder at the top of the project:',
      codeBlock('gdscript', loader(pack)),
      "A clip's `.tres` is its SpriteFrames. Copy any `.import` files too: they keep the glow of premultiplied pages.",
    ),
  async readBack(clip, read) {
    const sections = readSections(await readText(read, fileEnding(clip, '.tres')));
    const layers = clip.layers.map(({ name }) => framesIn(sections, name));
    return cutFrames('godot', layers, read);
  },
};
