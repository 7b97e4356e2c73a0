import type { BackendChoice, EngineCalls } from '#shared/stage/engine-api';
import type { World } from '#shared/stage/world';
import { startWithCode } from '../../workers/generated-code';
import type { OpenEngine } from './stage-player';
import workerUrl from './stage-worker?worker&url';

export interface StageWorker extends EngineCalls<ImageBitmap> {
  open(worlds: readonly World[], backend: BackendChoice): Promise<void>;
}

/** The studio's engine. Code that was generated a moment ago can run only in a worker that starts with it. */
export const openWorkerEngine: OpenEngine = async (worlds, backend) => {
  const sources = worlds.flatMap(({ program }) => program.systems.map(({ js }) => js));
  const { remote, crashed, stop } = startWithCode<StageWorker>(workerUrl, sources, {}, 'stage');
  try {
    await remote.open(worlds, backend);
  } catch (error) {
    stop();
    throw error;
  }
  return {
    take: (cue, motion) => remote.take(cue, motion),
    frame: (request) => remote.frame(request),
    countAlive: () => remote.countAlive(),
    untilLost: async () => void (await Promise.race([remote.untilLost(), crashed])),
    destroy: () => stop(),
  };
};
