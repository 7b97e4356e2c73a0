import { LIMITS } from '../../document/limits';
import { nameProblem } from '../../document/names';
import { FORMAT_VERSION, type System } from '../../document/schema';
import { DEFAULT_BLEND } from '../../document/settings';
import { stemOfPath } from '../../file-names';
import { figure, short } from '../../messages';
import type { ForeignFile } from '../foreign-file';
import { GraphDraft, tidied } from '../graph-draft';
import type { Conversion, Importer } from '../importer';
import { type Say, sayUnknownFields } from '../remarks';
import { readBlend } from './blend';
import { type Design, isFlipped, readDesign } from './design';
import { emissionOf } from './emission';
import { type Fields, fieldsOf } from './fields';
import { addColor, addRotation, addSize } from './look';
import { addMotion } from './motion';
import { picturesOf } from './texture';

const TELLING_KEYS = ['maxParticles', 'particleLifespan', 'emitterType', 'startParticleSize'];

const firstName = (...names: string[]): string => names.find((name) => !nameProblem(name, [])) ?? 'particles';

/** Comes last, when all that is known has been read. */
function sayWhatIsLeft(fields: Fields, { engine, maxParticles }: Design, say: Say): void {
  const place = ['x', 'y'].map((axis) => short(fields.number(`sourcePosition${axis}`)));
  if (place.some(Boolean))
    say(
      `"sourcePosition" (${place.join(', ')}) is a place on the designer's screen. The emitter is at the origin here.`,
    );
  if (isFlipped(fields))
    say(
      '"yCoordFlipped" is -1, on which engines disagree. Particles move as they do in cocos2d-x 3 and later.',
    );
  if (engine === 'Starling' && fields.number('yCoordFlipped') === 1)
    say(
      '"yCoordFlipped" is 1, which Starling passes over, so y points down. An engine that heeds it plays this upside down.',
    );
  if (engine !== 'Solar2D' && fields.flag('absolutePosition'))
    say(`"absolutePosition" is passed over, as ${engine} passes over it.`);
  if (maxParticles === 0) say('"maxParticles" is not above zero, so nothing is born.');
  if (maxParticles > LIMITS.capacity)
    say(`"maxParticles" is lowered to the limit of ${figure(LIMITS.capacity)}.`);
  sayUnknownFields(fields.unread, say);
}

async function convert(source: ForeignFile): Promise<Conversion> {
  const fields = fieldsOf(source);
  const [design, blend, pictures] = [readDesign(fields), readBlend(fields), await picturesOf(fields)];
  const id = firstName(fields.text('configName'), source.stem);
  const texture = firstName(stemOfPath(fields.text('textureFileName')), id);

  const graph = new GraphDraft();
  const velocity = addMotion(graph, design);
  addColor(graph, design, blend.usesAlpha);
  const size = addSize(graph, design);
  addRotation(graph, design, velocity);
  const { emitter, ...pool } = emissionOf(design);
  const system: System = {
    id,
    ...pool,
    ...(blend.mode !== DEFAULT_BLEND && { blend: blend.mode }),
    emitter: tidied(emitter),
    sprite: { size: tidied(size), ...(pictures.length > 0 && { texture }) },
    nodes: graph.finish(),
  };

  const messages = [...blend.remarks];
  sayWhatIsLeft(fields, design, (message) => void messages.push(message));
  // The others draw every texture on a square.
  const keepsProportions = design.engine === 'Starling';
  return {
    effect: { sparkloom: FORMAT_VERSION, name: source.stem, systems: [system] },
    images:
      pictures.length > 0
        ? { [texture]: { image: pictures, ...(keepsProportions && { keepsProportions }) } }
        : {},
    remarks: messages.map((message) => ({ system: id, message })),
  };
}

export const PARTICLE_DESIGNER: Importer = {
  name: 'Particle Designer',
  recognises(source) {
    const fields = fieldsOf(source);
    // PixiJS has a `maxParticles` too.
    return fields.engine === 'Starling' || TELLING_KEYS.filter((key) => fields.has(key)).length > 1;
  },
  convert,
};
