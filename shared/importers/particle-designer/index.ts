import { stemOf } from '../../atlas/atlas-files';
import { LIMITS } from '../../document/limits';
import { nameProblem } from '../../document/names';
import type { System } from '../../document/schema';
import { DEFAULT_BLEND } from '../../document/settings';
import { figure, quote, short } from '../../messages';
import type { ForeignFile } from '../foreign-file';
import { GraphDraft, tidied } from '../graph-draft';
import type { Conversion, Importer } from '../importer';
import { readBlend } from './blend';
import { asksForFlip, type Design, readDesign } from './design';
import { emissionOf } from './emission';
import { type Fields, fieldsOf } from './fields';
import { addColor, addRotation, addSize } from './look';
import { addMotion } from './motion';
import { picturesOf } from './texture';

const TELLING_KEYS = ['maxParticles', 'particleLifespan', 'emitterType', 'startParticleSize'];

const firstName = (...names: string[]): string => names.find((name) => !nameProblem(name, [])) ?? 'particles';

/** Comes last, when all that is known has been read. */
function remarksOn(fields: Fields, { engine, maxParticles }: Design): string[] {
  const place = ['x', 'y'].map((axis) => short(fields.number(`sourcePosition${axis}`)));
  return [
    place.some(Boolean) &&
      `"sourcePosition" (${place.join(', ')}) is a place on the designer's screen. The emitter is at the origin here.`,
    asksForFlip(fields) &&
      (engine === 'cocos2d'
        ? '"yCoordFlipped" is -1, on which engines disagree. Particles move as they do in cocos2d-x 3 and later.'
        : '"yCoordFlipped" is -1, and is passed over, as Starling passes over it.'),
    fields.flag('absolutePosition') && `"absolutePosition" is passed over, as ${engine} passes over it.`,
    maxParticles === 0 && '"maxParticles" is not above zero, so nothing is born.',
    maxParticles > LIMITS.capacity && `"maxParticles" is lowered to the limit of ${figure(LIMITS.capacity)}.`,
    ...fields.unread.map((name) => `${quote(name)} is unknown, and is left out.`),
  ].filter((remark) => remark !== false);
}

async function convert(source: ForeignFile): Promise<Conversion> {
  const fields = fieldsOf(source);
  const [design, blend, pictures] = [readDesign(fields), readBlend(fields), await picturesOf(fields)];
  const id = firstName(fields.text('configName'), source.stem);
  const texture = firstName(stemOf(fields.text('textureFileName').split(/[\\/]/).at(-1) ?? ''), id);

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

  // cocos2d draws every texture on a square.
  const keepsProportions = design.engine === 'Starling';
  return {
    effect: { sparkloom: 1, name: source.stem, systems: [system] },
    images:
      pictures.length > 0
        ? { [texture]: { image: pictures, ...(keepsProportions && { keepsProportions }) } }
        : {},
    remarks: [...blend.remarks, ...remarksOn(fields, design)].map((message) => ({ system: id, message })),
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
