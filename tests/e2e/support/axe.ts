import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Gives the rules that were passed. Axe cannot judge the contrast of text on a canvas. */
export async function expectAccessible(page: Page) {
  // Preloading fetches the style sheets again, which a page on a disk may not.
  const axe = new AxeBuilder({ page }).options({ preload: false }).setLegacyMode();
  const { violations, passes } = await axe.analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  return passes.map(({ id }) => id);
}
