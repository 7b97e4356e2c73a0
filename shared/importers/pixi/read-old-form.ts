import { quote } from '../../messages';
import type { Say } from '../remarks';
import type { Behaviours, Motion, Ramp } from './config';
import { type Fields, rangeOf } from './fields';
import { COLOR, constantRamp, NUMBER, readRamp } from './read-ramp';
import { readChains, readRect } from './read-shape';

/** Editors keep the settings of the spawn types that are not chosen. */
const SPAWN_FIELDS = ['spawnRect', 'spawnCircle', 'spawnPolygon', 'particleSpacing', 'angleStart'];

/** The least factor lies beside `start` and `end`, or for a list at the top of the file. */
function readWithFactor(root: Fields, name: string, leastName: string, say: Say): Ramp | undefined {
  const atTop = root.number(leastName, 1);
  if (!root.has(name)) return undefined;
  const fields = root.object(name);
  const inside = fields.number(leastName, atTop);
  const least = fields.has('list') && root.has(leastName) ? atTop : inside;
  return readRamp(fields, NUMBER, say, rangeOf(least, 1));
}

function readMotion(root: Fields, say: Say): Motion {
  const speed = readWithFactor(root, 'speed', 'minimumSpeedMultiplier', say) ?? constantRamp([0]);
  const acceleration = root.object('acceleration').point();
  const maxSpeed = root.number('maxSpeed', 0);
  const formula = root.object('extraData').text('path', '');
  if (acceleration.every((part) => part === 0)) {
    if (maxSpeed !== 0) say('maxSpeed is left out: Pixi, too, heeds it only under an acceleration.');
    return formula ? { kind: 'path', speed, formula } : { kind: 'speed', speed };
  }
  if (formula) say('extraData.path is left out: Pixi, too, follows no path under an acceleration.');
  if (speed.keys.length > 1) {
    say('Only the first speed is used: Pixi, too, heeds no later one under an acceleration.');
  }
  const [first = 0] = speed.keys[0][1];
  const startSpeed = rangeOf(first * speed.factor[0], first * speed.factor[1]);
  return { kind: 'acceleration', startSpeed, acceleration, maxSpeed, aligns: !root.flag('noRotation') };
}

function readSpawn(root: Fields, say: Say): Behaviours {
  const type = root.text('spawnType', 'point');
  root.pass(...SPAWN_FIELDS);
  switch (type) {
    case 'point':
      return {};
    case 'rect':
      return { shape: readRect(root.object('spawnRect')) };
    case 'polygonalChain':
      return { shape: readChains(root, 'spawnPolygon') };
    case 'circle':
    case 'ring': {
      const circle = root.object('spawnCircle');
      const [innerPx, aims] = [circle.number('minR', 0), type === 'ring'];
      const radii = rangeOf(aims ? innerPx : 0, circle.number('r', 0));
      return { shape: { kind: 'torus', center: circle.point(), radii, aims } };
    }
    case 'burst': {
      const [startDeg, spacingDeg] = [root.number('angleStart', 0), root.number('particleSpacing', 0)];
      return { fan: { startDeg, spacingDeg, distancePx: 0 } };
    }
    default:
      say(`The spawnType ${quote(type)} is not one of Pixi's own, so particles are born at a point.`);
      return {};
  }
}

/** Reads a file from before version 5, as that version's `upgradeConfig` does. */
export function readOldForm(root: Fields, say: Say): Behaviours {
  return {
    alpha: root.has('alpha') ? readRamp(root.object('alpha'), NUMBER, say) : undefined,
    color: root.has('color') ? readRamp(root.object('color'), COLOR, say) : undefined,
    scale: readWithFactor(root, 'scale', 'minimumScaleMultiplier', say),
    motion: readMotion(root, say),
    headingsDeg: [root.object('startRotation').range('min', 'max', 0)],
    spin: {
      degPerSec: root.object('rotationSpeed').range('min', 'max', 0),
      degPerSec2: root.number('rotationAcceleration', 0),
    },
    facingDeg: root.flag('noRotation') ? 0 : undefined,
    blendMode: root.text('blendMode', 'normal'),
    art: { kind: root.flag('orderedArt') ? 'ordered' : 'random' },
    ...readSpawn(root, say),
  };
}
