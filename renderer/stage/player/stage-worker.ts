import { present } from '#shared/lookup';
import type { StageEngine } from '#shared/stage/engine-api';
import { connectToOwner } from '../../workers/connect';
import { loadStartingCode } from '../../workers/generated-code';
import { openLocalEngine } from './local-engine';
import type { StageWorker } from './worker-engine';

let opened: StageEngine<ImageBitmap> | undefined;
const engine = (): StageEngine<ImageBitmap> => present(opened, 'an engine');

connectToOwner({
  async open(worlds, backend) {
    opened = await openLocalEngine(worlds, backend, loadStartingCode);
  },
  take: (...args) => engine().take(...args),
  frame: (request) => engine().frame(request),
  countAlive: () => engine().countAlive(),
  untilLost: () => engine().untilLost(),
} satisfies StageWorker);
