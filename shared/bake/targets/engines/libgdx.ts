import { printLibgdx } from '../../../atlas/formats/libgdx';
import { readLibgdx } from '../../../atlas/formats/read-libgdx';
import type { BakedPack, ClipTarget, ClipTargetPlan } from '../target';
import {
  clipListName,
  codeBlock,
  exampleName,
  literal,
  paragraphs,
  printClipList,
  textOutput,
} from './files';
import { checkFrameFitsPage, layOutPack, pageOutput } from './pages';
import { cutFrames, fileEnding, framesOfAnimation, readText } from './read-back';

const atlasName = (pack: BakedPack): string => `${pack.name}.atlas`;

function plan(pack: BakedPack): ClipTargetPlan {
  const { pages, pagesOf, notes } = layOutPack(pack, { frameName: ({ name }, frame) => `${name}_${frame}` });
  const atlas = printLibgdx(pages, () => true);
  return {
    outputs: [
      ...pages.map((page) => pageOutput('libgdx', page)),
      textOutput(`libgdx/${atlasName(pack)}`, atlas),
      textOutput(`libgdx/${clipListName(pack)}`, printClipList(pack)),
    ],
    entries: new Map(
      pack.clips.map(({ name, layers }) => {
        const files = [atlasName(pack), clipListName(pack), ...pagesOf(layers).map(({ image }) => image)];
        return [name, { files: files.map((file) => `libgdx/${file}`) }];
      }),
    ),
    notes,
  };
}

const loader = (pack: BakedPack): string => `TextureAtlas atlas;
JsonValue clip;
Array<Array<Sprite>> layers = new Array<>();

void loadEffect() {
  atlas = new TextureAtlas(${literal(`libgdx/${atlasName(pack)}`)});
  FileHandle list = Gdx.files.internal(${literal(`libgdx/${clipListName(pack)}`)});
  for (JsonValue each : new JsonReader().parse(list).get("clips"))
    if (each.getString("name").equals(${literal(exampleName(pack))})) clip = each;
  for (JsonValue layer : clip.get("layers")) layers.add(atlas.createSprites(layer.getString("name")));
}

void drawEffect(SpriteBatch batch, float x, float y, float seconds) {
  int frames = clip.getInt("frames"), frame = (int) (seconds * clip.getFloat("fps"));
  if (frame >= frames && !clip.getBoolean("loop")) return;
  float[] size = clip.get("size").asFloatArray(), pivot = clip.get("pivot").asFloatArray();
  for (int i = 0; i < layers.size; i++) {
    String blend = clip.get("layers").get(i).getString("blend");
    batch.setBlendFunction(
        blend.equals("premultiplied") ? GL20.GL_ONE : GL20.GL_SRC_ALPHA,
        blend.equals("add") ? GL20.GL_ONE : GL20.GL_ONE_MINUS_SRC_ALPHA);
    Sprite sprite = layers.get(i).get(frame % frames);
    sprite.setPosition(x - pivot[0] * size[0], y - (1 - pivot[1]) * size[1]);
    sprite.draw(batch);
  }
  batch.setBlendFunction(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
}`;

export const libgdxTarget: ClipTarget = {
  title: 'libGDX',
  effort: 0.3,
  drawing: { blends: ['normal', 'add', 'premultiplied'], light: 'srgb' },
  check: checkFrameFitsPage,
  plan,
  howToLoad: (pack) =>
    paragraphs(
      `Copy this folder into \`assets\` (libGDX 1.9.13 or later). \`${clipListName(pack)}\` lists the clips, ` +
        'and this plays one:',
      codeBlock('java', loader(pack)),
      'Draw sprites, not bare regions: only a sprite puts a trimmed frame back in its place. ' +
        'For names with accents, Java before 18 needs `-Dfile.encoding=UTF-8`.',
    ),
  async readBack(clip, read) {
    const listing = readLibgdx(await readText(read, fileEnding(clip, '.atlas')));
    const layers = clip.layers.map(({ name }) => framesOfAnimation(listing, name));
    return cutFrames('libgdx', layers, read);
  },
};
