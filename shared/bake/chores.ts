import { encodePng } from './png';
import { drawPage } from './targets/engines/draw-page';
import { encodeGif } from './targets/gif';
import { drawGrid } from './targets/grid';
import { onHeldClip } from './targets/held-clip';
import { drawTile, encodePreviews } from './targets/showcase';
import { shrinkLayer } from './targets/thumbnails';
import { encodeWebp } from './targets/webp';

/** What targets do with pixels. Each takes and gives plain data, so that any thread can do it. */
const CHORES = {
  encodePng,
  drawPage,
  drawGrid,
  drawTile: onHeldClip(drawTile),
  encodeGif: onHeldClip(encodeGif),
  encodeWebp: onHeldClip(encodeWebp),
  encodePreviews: onHeldClip(encodePreviews),
  shrinkLayer: onHeldClip(shrinkLayer),
};

export type ChoreName = keyof typeof CHORES;
export type ChoreArgs<Name extends ChoreName> = Parameters<(typeof CHORES)[Name]>;
export type ChoreResult<Name extends ChoreName> = Awaited<ReturnType<(typeof CHORES)[Name]>>;

/** A `Crew`, or this thread. */
export interface Workforce {
  /** How many chores it can usefully have under way at once. */
  readonly concurrency: number;
  run<Name extends ChoreName>(name: Name, ...args: ChoreArgs<Name>): Promise<ChoreResult<Name>>;
}

export const doChore = async <Name extends ChoreName>(
  name: Name,
  args: readonly unknown[],
): Promise<ChoreResult<Name>> => Reflect.apply(CHORES[name], undefined, args);

export const THIS_THREAD: Workforce = { concurrency: 1, run: (name, ...args) => doChore(name, args) };
