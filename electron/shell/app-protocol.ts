import { protocol } from 'electron';
import { readWindowFile } from '../host/window-files';

const SCHEME = 'app';
export const APP_ORIGIN = `${SCHEME}://sparkloom`;

/** Must run before `ready`. WebGPU needs a secure context, and modules need a standard scheme. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function serveWindowFiles(windowFolder: string): void {
  protocol.handle(SCHEME, async (request) => {
    const { body, status, headers } = await readWindowFile(windowFolder, new URL(request.url).pathname);
    return new Response(body, { status, headers });
  });
}
