import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { createCrewMember } from '#shared/bake/crew-member';
import { KEEPING_INPUT_ERRORS } from '#shared/keep-input-errors';

createBirpc(createCrewMember(), {
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on('message', receive),
  ...KEEPING_INPUT_ERRORS,
});
