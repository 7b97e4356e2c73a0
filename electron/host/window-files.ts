import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { isInside } from './paths';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // The WebP encoder is WASM.
  "script-src 'self' 'wasm-unsafe-eval'",
  // Monaco writes its theme into style elements.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export interface WindowFile {
  status: 200 | 404;
  headers: Record<string, string>;
  body?: Uint8Array<ArrayBuffer>;
}

/** Answers a request for part of the built window, alike for `app://` and for loopback. */
export async function readWindowFile(windowFolder: string, urlPath: string): Promise<WindowFile> {
  // The build gives its files plain names, so an address is never percent-decoded.
  const path = join(windowFolder, urlPath === '/' ? 'index.html' : urlPath);
  const body = isInside(windowFolder, path) ? await readFile(path).catch(() => undefined) : undefined;
  if (!body) return { status: 404, headers: {} };
  return {
    status: 200,
    body,
    headers: {
      'Content-Type': lookup(path) ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
      // The loopback address holds the token.
      'Referrer-Policy': 'no-referrer',
    },
  };
}
