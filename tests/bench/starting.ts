import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHROMIUM_SWITCHES } from '../../build/chromium-switches.js';
import { findChromium } from '../../electron/host/find-chromium';
import { COMMAND } from './command';
import { demand, interleave, median } from './measure';

const PATIENCE_MS = 120_000;

export async function measureHelp() {
  const run = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });
  const help = () => demand(run(COMMAND, '--help').includes('export'), 'the help lists no commands');
  const times = await interleave({ help, bare: () => run('--eval', '') }, 11);
  return { value: times.help, note: `Node alone starts in ${Math.round(times.bare)} ms` };
}

/** In the page: from the start of its navigation until the preview has finished a step, which its clock shows. */
function noteFirstFrame() {
  globalThis.firstFrameMs = new Promise((done) => {
    new MutationObserver(() => {
      if (parseFloat(document.querySelector('output[aria-label=Time]')?.textContent) > 0)
        done(performance.now());
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

async function inTime(promise, complaint) {
  const late = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => Promise.reject(new Error(complaint)));
  return Promise.race([promise, late]);
}

/** A new host and a new browser, so that neither scripts nor shaders are cached. */
async function openStudio(chromium, backendKind) {
  const config = mkdtempSync(join(tmpdir(), 'sparkloom-bench-'));
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_SWITCHES });
  const host = spawn(
    process.execPath,
    [COMMAND, 'studio', '--no-open', 'assets/effects/campfire.sparkloom'],
    {
      env: { ...process.env, SPARKLOOM_CONFIG: config },
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const closed = once(host, 'close');
  try {
    const [url] = await inTime(once(createInterface(host.stdout), 'line'), 'The studio did not start');
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.addInitScript(noteFirstFrame);
    if (backendKind === 'cpu') await page.addInitScript(() => delete Navigator.prototype.gpu);
    await page.goto(url);
    const noted = page.evaluate(async () => ({
      frameMs: await globalThis.firstFrameMs,
      paintMs: performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
      hasMonaco: 'MonacoEnvironment' in globalThis,
    }));
    const opening = await inTime(noted, 'The preview took no step');
    demand(!opening.hasMonaco, 'Monaco was loaded');
    return opening;
  } finally {
    await browser.close();
    host.kill();
    await closed;
    rmSync(config, { recursive: true });
  }
}

async function firstFrameOn(backendKind) {
  const { chromium } = await import('@playwright/test');
  const openings = [];
  for (let sample = 0; sample < 3; sample++) openings.push(await openStudio(chromium, backendKind));
  const medianOf = (name) => median(openings.map((opening) => opening[name]));
  return {
    value: medianOf('frameMs'),
    note: `Chromium draws on SwiftShader, whatever GPU there is; the window is painted after ${Math.round(medianOf('paintMs'))} ms`,
  };
}

export const measureFirstFrame = () => firstFrameOn('gpu');
export const measureFirstCpuFrame = () => firstFrameOn('cpu');
