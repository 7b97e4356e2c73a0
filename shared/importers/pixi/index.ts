import { BLEND_MODES, type BlendMode, FORMAT_VERSION, type System } from '../../document/schema';
import { DEFAULT_BLEND } from '../../document/settings';
import { quote } from '../../messages';
import { GraphDraft, tidied } from '../graph-draft';
import type { Conversion, Importer } from '../importer';
import type { Say } from '../remarks';
import { birthplaceOf } from './birthplace';
import type { Config } from './config';
import { emissionOf } from './emission';
import { writeMotion } from './motion';
import { isConfig, readConfig } from './read-config';
import { appearanceOf, TEXTURE } from './sprite';
import { Values } from './values';

const SYSTEM_ID = 'particles';

function blendOf({ blendMode = DEFAULT_BLEND }: Config, say: Say): BlendMode {
  // The variants for textures that are not premultiplied give the same picture.
  const name = blendMode.toLowerCase().replace(/[_ ]npm$/, '');
  const blend = BLEND_MODES.find((mode) => mode === name);
  if (!blend) say(`The blendMode ${quote(blendMode)} has no match here, so particles blend normally.`);
  return blend ?? DEFAULT_BLEND;
}

function writeLife(values: Values): void {
  const { graph, config } = values;
  graph.add('life', 'output.initLife', { life: values.lifeSec });
  if (config.chance < 1)
    graph.add('skip', 'output.killIf', { cond: values.chance('unlucky', 1 - config.chance) });
}

function writeLook(values: Values): void {
  const { graph, config } = values;
  const color = config.color && values.color(config.color);
  if (color && color !== '#ffffff') graph.add('tint', 'output.writeColor', { color });
  const alpha = config.alpha ? values.number('alpha', config.alpha) : 1;
  if (alpha !== 1) graph.add('fade', 'output.writeAlpha', { alpha });
  const scale = config.scale ? values.number('scale', config.scale) : 1;
  if (scale !== 1) graph.add('size', 'output.writeScale', { scale });
}

function convert(json: unknown, name: string): Conversion {
  const messages = new Set<string>();
  const say: Say = (message) => void messages.add(message);
  const config = readConfig(json, say);
  const graph = new GraphDraft();
  const values = new Values(graph, config, say);

  const { emitter, capacity, capped } = emissionOf(config, say);
  const place = birthplaceOf(values, emitter);
  graph.add('spawn', 'output.spawnPosition', { pos: place.offset });
  writeLife(values);
  writeMotion(values, place);
  writeLook(values);
  const { sprite, image } = appearanceOf(values, emitter);

  const position = tidied(config.position.map((part, axis) => part + (place.center?.[axis] ?? 0)));
  const blend = blendOf(config, say);
  const system: System = {
    id: SYSTEM_ID,
    capacity,
    ...(capped && { capped }),
    ...(blend !== DEFAULT_BLEND && { blend }),
    ...(config.addsAtBack && { onTop: 'oldest' }),
    emitter: { ...emitter, ...(position.some(Boolean) && { position }) },
    sprite: { texture: TEXTURE, ...sprite },
    nodes: graph.finish(),
  };
  return {
    effect: { sparkloom: FORMAT_VERSION, name, systems: [system] },
    images: { [TEXTURE]: image },
    remarks: [...messages].map((message) => ({ system: SYSTEM_ID, message })),
  };
}

export const PIXI: Importer = {
  name: 'PixiJS particle-emitter',
  recognises: ({ json }) => isConfig(json),
  convert: ({ json, stem }) => convert(json, stem),
};
