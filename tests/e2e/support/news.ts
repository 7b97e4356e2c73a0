import { expect, type Page } from '@playwright/test';

/** From its next load on, the page keeps the text of each notice that it shows. */
export function keepNews(page: Page) {
  return page.addInitScript(() => {
    const news = (globalThis.news = new Set());
    new MutationObserver((_, search) => {
      const list = document.querySelector('.notices');
      if (!list) return;
      search.disconnect();
      const keep = () => [...list.children].forEach((notice) => news.add(notice.textContent));
      new MutationObserver(keep).observe(list, { childList: true });
    }).observe(document, { childList: true, subtree: true });
  });
}

/** News leaves after some seconds, which on a busy machine may pass between two looks from here. */
export const expectNews = (page: Page, words: string) =>
  expect.poll(() => page.evaluate(() => [...globalThis.news].join('\n'))).toContain(words);
