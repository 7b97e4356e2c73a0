import { isRecord } from '../../lookup';
import { type Say, sayUnknownFields } from '../remarks';
import type { Config } from './config';
import { Fields } from './fields';
import { readBehaviours } from './read-behaviours';
import { readOldForm } from './read-old-form';
import { readEase } from './read-ramp';

const TELLING_FIELDS = ['lifetime', 'frequency', 'emitterLifetime', 'maxParticles', 'behaviors', 'spawnType'];

/** Two fields are enough, so that a file that lacks a third gets told what it lacks. */
export const isConfig = (json: unknown): boolean =>
  isRecord(json) && TELLING_FIELDS.filter((name) => Object.hasOwn(json, name)).length >= 2;

export function readConfig(json: unknown, say: Say): Config {
  const root = new Fields(json);
  const positive = (name: string, otherwise: number): number =>
    Math.max(root.number(name, 0), 0) || otherwise;
  const config: Config = {
    lifeSec: root.object('lifetime').range('min', 'max'),
    ease: readEase(root, say),
    intervalSec: positive('frequency', 1),
    perWave: Math.ceil(positive('particlesPerWave', 1)),
    chance: Math.min(positive('spawnChance', 1), 1),
    emitterLifeSec: positive('emitterLifetime', Infinity),
    maxParticles: Math.ceil(positive('maxParticles', 1000)),
    addsAtBack: root.flag('addAtBack'),
    position: root.object('pos').point(),
    ...(root.has('behaviors') ? readBehaviours(root, say) : readOldForm(root, say)),
  };
  if (!root.flag('emit', true)) {
    say('emit is false, so Pixi waits for the game to start it. Here it emits as soon as it is played.');
  }
  // It says who calls Pixi's update, and nothing about the effect.
  root.pass('autoUpdate');

  sayUnknownFields(root.unreadPaths(), say);
  return config;
}
