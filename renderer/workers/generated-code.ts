import type { CodeLoader, SystemCode } from '#shared/engine/cpu/system-code';
import { present } from '#shared/lookup';
import { type Connection, connectToWorker } from './connect';

declare global {
  /** In a worker that `startWithCode` started: each `SystemProgram.js`, and what it evaluates to. */
  var generatedCode: ReadonlyMap<string, SystemCode>;
}

/**
 * Starts the worker at `entryUrl` with generated code in it. The page's policy forbids `eval`, and a blob
 * as a script, but lets a worker start from a blob: so code can enter a worker only at its start.
 */
export function startWithCode<Remote extends object>(
  entryUrl: string,
  sources: Iterable<string>,
  local: object,
  name?: string,
): Connection<Remote> {
  const script = [
    `import ${JSON.stringify(new URL(entryUrl, location.href))};`,
    'globalThis.generatedCode = new Map([',
    ...Array.from(new Set(sources), (js) => `[${JSON.stringify(js)}, ${js}],`),
    ']);',
  ];
  const url = URL.createObjectURL(new Blob([script.join('\n')], { type: 'text/javascript' }));
  return connectToWorker(new Worker(url, { type: 'module', name }), local, () => URL.revokeObjectURL(url));
}

/** For use inside such a worker. */
export const loadStartingCode: CodeLoader = (js) => present(generatedCode.get(js), "a system's code");
