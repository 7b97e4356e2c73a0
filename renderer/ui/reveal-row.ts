import { clamp } from '#shared/clamp';

/** Scrolls no further than it must to show a row, in a list that makes only the rows in view. */
export function revealRow(scroller: Element, row: number, rowPx: number): void {
  const topPx = row * rowPx;
  scroller.scrollTop = clamp(scroller.scrollTop, topPx + rowPx - scroller.clientHeight, topPx);
}
