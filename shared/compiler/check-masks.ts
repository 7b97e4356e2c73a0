import { LIMITS } from '../document/limits';
import { namedTextures } from '../document/named-textures';
import type { Effect, System } from '../document/schema';
import { own } from '../lookup';
import { quote, suggest } from '../messages';
import { MASK_SHAPE_NODES } from '../nodes/mask-shapes';
import type { Reporter } from './diagnostic';

const MASK_KINDS = new Set<string>(MASK_SHAPE_NODES.map(({ kind }) => kind));

export function checkMasks(system: System, { textures = {} }: Effect, report: Reporter): void {
  const count = Object.values(system.nodes).filter(({ kind }) => MASK_KINDS.has(kind)).length;
  if (count > LIMITS.masks) {
    const cause = `The system has ${count} image and text masks, past the limit of ${LIMITS.masks}.`;
    report.error('limit', `${cause} Move some to another system.`);
  }
  for (const [id, node] of Object.entries(system.nodes)) {
    const here = report.at({ node: id });
    for (const name of namedTextures(node)) {
      if (name === '') {
        here.warning(
          'no-image',
          'It has no image yet, so it is a single point. Choose one in the inspector.',
        );
      } else if (!own(textures, name)) {
        const fix = suggest(name, Object.keys(textures), 'Add it under "textures".');
        here.error('unknown-texture', `It uses the unknown texture ${quote(name)}. ${fix}`);
      }
    }
  }
}
