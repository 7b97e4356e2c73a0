import { ForeignFile } from '#shared/importers/foreign-file';
import { PIXI } from '#shared/importers/pixi/index';

export const importPixi = (config) => PIXI.convert(new ForeignFile('test.json', JSON.stringify(config)));

/** From `[time, value]` pairs. */
export const list = (keys, rest = {}) => ({ list: keys.map(([time, value]) => ({ time, value })), ...rest });

// prettier-ignore
export const fromTo = (start, end, rest = {}) => list([[0, start], [1, end]], rest);

const EMITTER = { lifetime: { min: 0.6, max: 1 }, frequency: 0.01, pos: { x: 0, y: 0 } };

/** A config of version 5, from each behaviour's config by its type. */
export const v5 = (behaviours = {}, rest = {}) => ({
  ...EMITTER,
  ...rest,
  behaviors: Object.entries(behaviours).map(([type, config]) => ({ type, config })),
});

export const old = (fields = {}) => ({ ...EMITTER, ...fields });
