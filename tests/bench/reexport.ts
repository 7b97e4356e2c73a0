import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { demand, interleave } from './measure';

const EFFECTS = ['campfire', 'explosion', 'portal', 'fireworks', 'confetti', 'slash'];
const PACK = {
  sparkpack: 1,
  targets: ['pixi', 'godot'],
  defaults: { size: [128, 128], frames: 32, variants: { seeds: [1, 2, 3, 4, 5], scales: [1, 0.5] } },
  effects: EFFECTS.map((name) => ({ file: resolve(`assets/effects/${name}.sparkloom`) })),
};
const SAMPLES = 3;

/** Both sides are the whole command, from the start of its process. */
export async function measureReexport() {
  const folder = mkdtempSync(join(tmpdir(), 'sparkloom-bench-'));
  writeFileSync(join(folder, 'a.sparkpack'), JSON.stringify(PACK));
  const command = [
    resolve(import.meta.dirname, '../cli/main.js'),
    'export',
    'a.sparkpack',
    '--json',
    '--out',
  ];
  const exportTo = (out, status) => {
    const options = { cwd: folder, stdio: 'pipe', maxBuffer: 2 ** 26 };
    const { results } = JSON.parse(execFileSync(process.execPath, [...command, out], options));
    demand(results.filter((each) => each.status === status).length === 60, `not all 60 clips were ${status}`);
  };
  try {
    let out;
    const first = () => exportTo((out = `out${readdirSync(folder).length}`), 'baked');
    const times = await interleave({ first, again: () => exportTo(out, 'kept') }, SAMPLES);
    return { oursMs: times.again, baselineMs: times.first };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
