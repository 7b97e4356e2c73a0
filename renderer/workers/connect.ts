import { type BirpcReturn, createBirpc } from 'birpc';
import { KEEPING_INPUT_ERRORS } from '#shared/keep-input-errors';

export interface Connection<Remote extends object> {
  readonly remote: BirpcReturn<Remote, object>;
  /** Settles if the worker cannot start, or throws outside a call. It has been stopped by then. */
  readonly crashed: Promise<Error>;
  /** Ends the worker at once, with the workers that it started, and fails the calls under way. */
  stop(reason?: Error): void;
}

/** Calls a worker's functions, and offers it `local`. */
export function connectToWorker<Remote extends object>(
  worker: Worker,
  local: object = {},
  onStop?: () => void,
): Connection<Remote> {
  const remote = createBirpc<Remote, object>(local, {
    post: (message) => worker.postMessage(message),
    on: (receive) => worker.addEventListener('message', ({ data }) => receive(data)),
    timeout: -1,
    ...KEEPING_INPUT_ERRORS,
  });
  function stop(reason?: Error): void {
    worker.terminate();
    remote.$close(reason);
    onStop?.();
  }
  const crashed = new Promise<Error>((resolve) =>
    worker.addEventListener('error', ({ message }) => {
      const error = new Error(message || 'A worker could not start.');
      stop(error);
      resolve(error);
    }),
  );
  return { remote, crashed, stop };
}

/** The other end, inside the worker. The `picture` of a result is moved, not copied. */
export function connectToOwner<Remote extends object>(local: object): BirpcReturn<Remote, object> {
  return createBirpc<Remote, object>(local, {
    post(message: { r?: { picture?: unknown } }) {
      const picture = message.r?.picture;
      postMessage(message, { transfer: picture instanceof ImageBitmap ? [picture] : [] });
    },
    on: (receive) => addEventListener('message', ({ data }) => receive(data)),
    timeout: -1,
    ...KEEPING_INPUT_ERRORS,
  });
}
