import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { createCrewMember } from '#shared/bake/crew-member';

createBirpc(createCrewMember(), {
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on('message', receive),
});
