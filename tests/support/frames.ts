import { frameSetOf } from '#shared/atlas/frame-set';

/** Images or frame sets by their keys, as the engine takes them. */
export const framesOf = (images) =>
  new Map([...images].map(([key, each]) => [key, each.frames ? each : frameSetOf(each)]));
