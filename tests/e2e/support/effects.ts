export { effectOf } from '../../support/effects';

/** As `nodes` of `dotSystem`, it takes the place of the red. */
export const painted = (color: unknown) => ({ paint: { kind: 'output.writeColor', in: { color } } });

export const livingFor = (life: unknown) => ({ life: { kind: 'output.initLife', in: { life } } });

/** One red dot that rests 100 px left of the origin, clear of the preview's handles. */
export function dotSystem(id = 'dot', changes: object = {}, nodes: object = {}) {
  return {
    id,
    emitter: { mode: 'once', count: 1, position: [-100, 0] },
    sprite: { size: 24 },
    nodes: { spawn: { kind: 'output.spawnPosition' }, ...livingFor(1000), ...painted('#ff0000'), ...nodes },
    ...changes,
  };
}

/** One sprite of 40 px, which rests at the origin. */
export const squareSystem = (texture: string, color: unknown, life: unknown) =>
  dotSystem(
    'square',
    { emitter: { mode: 'once', count: 1 }, sprite: { size: 40, texture } },
    { ...painted(color), ...livingFor(life) },
  );
