import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, Route } from '@playwright/test';

/** Every request to it is answered by the test, and none leaves the browser. */
export const ORIGIN = 'http://localhost';

type Answer = Parameters<Route['fulfill']>[0];

export const fileAt = (path: string): Answer => (existsSync(path) ? { path } : { status: 404 });

export const html = (body: string): Answer => ({ contentType: 'text/html', body });

/** Answers each request by its path, in place of whatever did before. */
export async function serve(page: Page, answerTo: (path: string) => Answer, policy?: string) {
  const headers = policy ? { 'Content-Security-Policy': policy } : {};
  await page.unrouteAll();
  await page.route('**', (route) =>
    route.fulfill({ ...answerTo(decodeURIComponent(new URL(route.request().url()).pathname)), headers }),
  );
}

/** Opens a page of the folder, and gives the list that its errors and warnings go to. */
export async function openPage(page: Page, folder: string, path: string, policy?: string) {
  const complaints: string[] = [];
  page.removeAllListeners('console').removeAllListeners('pageerror');
  page.on('console', (message) => {
    // The software GPU remarks on its own speed.
    const isNoise = /GPU stall|software WebGL|CONTEXT_LOST_WEBGL/.test(message.text());
    if (['error', 'warning'].includes(message.type()) && !isNoise) complaints.push(message.text());
  });
  page.on('pageerror', (error) => complaints.push(error.stack ?? error.message));
  await serve(page, (asked) => fileAt(join(folder, asked)), policy);
  await page.goto(`${ORIGIN}/${path}`);
  return complaints;
}
