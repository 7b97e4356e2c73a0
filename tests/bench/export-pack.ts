import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { COMMAND } from './command';
import { demand } from './measure';

export const GALLERY = ['campfire', 'explosion', 'portal', 'fireworks', 'confetti', 'slash'];
const SCALES = [1, 0.5];
/** Sampled, because on Linux a process's `maxRSS` starts at that of its parent. */
const TELL_PEAK = `data:text/javascript,import { writeSync } from 'node:fs';
  let peak = 0;
  setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 10).unref();
  process.on('exit', () => writeSync(3, peak + ' '));`;

/** A pack of `clips` clips of the gallery's `effects`, in a folder of its own. */
export function createPack(clips, { effects, sidePx, frames }) {
  const folder = mkdtempSync(join(tmpdir(), 'sparkloom-bench-'));
  const seeds = Array.from({ length: clips / effects.length / SCALES.length }, (_, index) => index + 1);
  const pack = {
    sparkpack: 1,
    targets: ['pixi', 'godot'],
    defaults: { size: [sidePx, sidePx], frames, variants: { seeds, scales: SCALES } },
    effects: effects.map((name) => ({ file: resolve(`assets/effects/${name}.sparkloom`) })),
  };
  const path = join(folder, 'a.sparkpack');
  writeFileSync(path, JSON.stringify(pack));
  let exports = 0;

  /** The whole command, from the start of its process. It gives that process's peak memory in bytes. */
  function run(status) {
    const command = [
      '--import',
      TELL_PEAK,
      COMMAND,
      'export',
      'a.sparkpack',
      '--json',
      '--out',
      `out${exports}`,
    ];
    const options = { cwd: folder, stdio: Array(4).fill('pipe'), maxBuffer: 2 ** 26, encoding: 'utf8' };
    const { status: code, output } = spawnSync(process.execPath, command, options);
    const [, printed, complaint, peaks] = output;
    if (code !== 0) throw new Error(`The export failed: ${complaint}`);
    const done = JSON.parse(printed).results.filter((each) => each.status === status);
    demand(done.length === clips, `not all ${clips} clips were ${status}`);
    return Math.max(...peaks.split(' ').map(Number));
  }

  return {
    path,
    exportAnew() {
      exports++;
      return run('baked');
    },
    exportAgain: () => run('kept'),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
