import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onExit } from 'signal-exit';
import { escapeMarkup } from '#shared/markup';
import { namingFile } from './files';
import type { LoopbackServer } from './loopback-server';

const OWNER_ONLY = 0o600;

const pageLeadingTo = (url: string): string => `<!doctype html>
<meta charset="utf-8" />
<meta http-equiv="refresh" content="0; url=${escapeMarkup(url)}" />
<title>Sparkloom</title>
<a href="${escapeMarkup(url)}">Open the studio</a>
`;

/**
 * Gives an address that is safe as a browser's argument, which every user of the machine can read: that of a page
 * which only this user can read, and which leads to the studio. A one-use code would go to whoever is quickest.
 */
export async function writeLaunchPage({ url, visited }: LoopbackServer): Promise<string> {
  // A browser in a snap can read neither the temporary folder nor a hidden one.
  const path = join(homedir(), `sparkloom-launch-${randomUUID()}.html`);
  await namingFile(path, () => writeFile(path, pageLeadingTo(url), { mode: OWNER_ONLY, flag: 'wx' }));
  onExit(() => rmSync(path, { force: true }));
  // Windows refuses while the browser holds it open, and then it goes at the end.
  visited.then(() => rm(path)).catch(() => {});
  return pathToFileURL(path).href;
}
