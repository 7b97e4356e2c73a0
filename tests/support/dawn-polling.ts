const isDawnPoll = (callback) => callback.name === '' && String(callback).includes('[native code]');

/**
 * While it waits, Dawn asks after its work on every turn of the event loop. That takes a whole core from the
 * software GPU that it is waiting for, so here it asks once a millisecond.
 */
export function pollDawnByTimer() {
  globalThis.setImmediate = new Proxy(setImmediate, {
    apply: (original, _, [callback, ...args]) =>
      isDawnPoll(callback) ? setTimeout(callback, 1) : original(callback, ...args),
  });
}
