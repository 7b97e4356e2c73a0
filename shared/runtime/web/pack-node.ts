// `sparkloom/pack` in Node, whose `fetch` cannot read a file.
import * as pack from './pack';

export * from './pack';

interface NodeGlobals {
  process?: { getBuiltinModule?(name: 'fs'): { openAsBlob(path: URL): Promise<Blob> } };
}

async function request(url: URL): Promise<Response> {
  const fs = url.protocol === 'file:' && (globalThis as NodeGlobals).process?.getBuiltinModule?.('fs');
  if (!fs) return fetch(url);
  try {
    return new Response(await fs.openAsBlob(url));
  } catch {
    return new Response(null, { status: 404 });
  }
}

export const unpack: typeof pack.unpack = (format, contents) => pack.unpack(format, contents, request);
