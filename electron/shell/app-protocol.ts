import { protocol } from 'electron';
import { builtPath } from '../host/paths';
import { readWindowFile } from '../host/window-files';

const SCHEME = 'app';
const HOST = 'sparkloom';
export const APP_ORIGIN = `${SCHEME}://${HOST}`;

/** Must run before `ready`. WebGPU needs a secure context, and modules need a standard scheme. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function serveWindowFiles(): void {
  protocol.handle(SCHEME, async (request) => {
    const { host, pathname } = new URL(request.url);
    if (host !== HOST) return new Response(null, { status: 404 });
    const { body, status, headers } = await readWindowFile(builtPath('window'), pathname);
    return new Response(body, { status, headers });
  });
}
