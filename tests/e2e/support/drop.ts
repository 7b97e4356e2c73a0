import { expect, type Page } from '@playwright/test';

/** Drags files or folders from the desktop onto the window, which only the browser's own protocol can do. */
export async function drop(page: Page, paths: string[]) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  const drag = (type) => browser.send('Input.dispatchDragEvent', { type, x: 600, y: 500, data });
  await drag('dragEnter');
  await expect(page.getByRole('region', { name: 'Drop files' })).toBeVisible();
  for (const type of ['dragOver', 'dragOver', 'drop']) await drag(type);
}
