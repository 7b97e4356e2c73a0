import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { createCrewMember } from '#shared/bake/crew-member';
import { Stopwatch } from './stopwatch';

const member = createCrewMember();
const stopwatch = new Stopwatch();
stopwatch.watch('simulate and draw', member, ['paint']);
stopwatch.watch('finish frames', member, ['develop']);
stopwatch.watch('pack and encode', member, ['run'], { waits: true });

createBirpc(
  { ...member, spans: () => stopwatch.spans },
  { post: (message) => parentPort.postMessage(message), on: (receive) => parentPort.on('message', receive) },
);
