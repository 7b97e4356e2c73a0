import { BROWSER_READER } from '#shared/builder/browser-reader';
import { own, present } from '#shared/lookup';
import type { PageGlobals } from '#shared/stage/page-data';
import { DECODERS } from '#shared/stage/page-decoders';
import { openLocalEngine } from '../player/local-engine';
import type { StageSource } from '../player/stage-player';

const { worlds, code, link } = (globalThis as unknown as PageGlobals).sparkloomStage(DECODERS);

/** The hash that counts while the address has none. */
export const FIRST_LINK = link;

/** The exported page has its worlds' code already, and so needs no worker. */
export const PAGE_SOURCE: StageSource = {
  worlds,
  openEngine: (shown, backend) => openLocalEngine(shown, backend, (js) => present(own(code, js), 'its code')),
  async drawText(text) {
    // A canvas does not wait for its font.
    await document.fonts.load('bold 1px "Inter Variable"', text);
    return BROWSER_READER.drawText(text);
  },
};
