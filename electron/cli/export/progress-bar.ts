import type { Progress } from '#shared/pack/job';
import { timeLeft } from '#shared/pack/time-left';
import { printable } from '../terminal';

const BAR_CELLS = 24;
const REDRAW_MS = 100;
/** A log gets a line this often, in place of a bar. */
const LOG_LINE_MS = 10_000;

export interface ProgressBar {
  show(progress: Progress): void;
  clear(): void;
}

export function startProgressBar(out: NodeJS.WriteStream): ProgressBar {
  const startMs = performance.now();
  let shownMs = out.isTTY ? -Infinity : startMs;
  const clear = (): void => void (out.isTTY && out.write('\r\x1b[K'));
  return {
    clear,
    show({ share, doing }) {
      const nowMs = performance.now();
      if (nowMs - shownMs < (out.isTTY ? REDRAW_MS : LOG_LINE_MS)) return;
      shownMs = nowMs;
      const bar = '█'.repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, '░');
      const facts = [`${Math.floor(share * 100)}%`, timeLeft(share, (nowMs - startMs) / 1000), doing];
      const line = printable(facts.filter(Boolean).join('  '));
      clear();
      // A line that wraps could not be drawn over.
      out.write(out.isTTY ? `${bar} ${line}`.slice(0, (out.columns || 80) - 1) : `${line}\n`);
    },
  };
}
