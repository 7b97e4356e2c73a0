import { isRecord } from '../../document/format-json';
import { figure, listed, quote } from '../../messages';
import type { Config, Remark } from './config';
import { Fields } from './fields';
import { readBehaviours } from './read-behaviours';
import { readOldForm } from './read-old-form';
import { readEase } from './read-ramp';

const MOST_LISTED_FIELDS = 50;
const TELLING_FIELDS = ['lifetime', 'frequency', 'emitterLifetime', 'maxParticles', 'behaviors', 'spawnType'];

/** Two fields are enough, so that a file that lacks a third gets told what it lacks. */
export const isConfig = (json: unknown): boolean =>
  isRecord(json) && TELLING_FIELDS.filter((name) => Object.hasOwn(json, name)).length >= 2;

export function readConfig(json: unknown, remark: Remark): Config {
  const root = new Fields(json);
  const positive = (name: string, otherwise: number): number =>
    Math.max(root.number(name, 0), 0) || otherwise;
  const config: Config = {
    lifeSec: root.object('lifetime').range('min', 'max'),
    ease: readEase(root, remark),
    intervalSec: positive('frequency', 1),
    perWave: Math.ceil(positive('particlesPerWave', 1)),
    chance: Math.min(positive('spawnChance', 1), 1),
    emitterLifeSec: positive('emitterLifetime', Infinity),
    maxParticles: Math.ceil(positive('maxParticles', 1000)),
    addsAtBack: root.flag('addAtBack'),
    position: root.object('pos').point(),
    ...(root.has('behaviors') ? readBehaviours(root, remark) : readOldForm(root, remark)),
  };
  if (!root.flag('emit', true)) {
    remark('emit is false, so Pixi waits for the game to start it. Here it emits as soon as it is played.');
  }
  // It says who calls Pixi's update, and nothing about the effect.
  root.pass('autoUpdate');

  const unknown = root.unreadPaths();
  const named = unknown.slice(0, MOST_LISTED_FIELDS).map(quote);
  if (unknown.length > named.length) named.push(`${figure(unknown.length - named.length)} more`);
  if (named.length > 0) remark(`Pixi's emitter does not read ${listed(named)}, and neither does the import.`);
  return config;
}
