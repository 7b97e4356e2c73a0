// `npm run bench [-- --json] [KEY…]`
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { OwnGpuBackend } from '#shared/engine/gpu/own-gpu-backend';
import { openDawn } from '../../electron/cli/dawn';
import { loadInThisThread } from '../../electron/cli/load-code';
import { measureAtlasPack } from './atlas-pack';
import { measureCpuStep } from './cpu-step';
import { measureGpuStep } from './gpu-step';
import { measureReexport } from './reexport';
import { measureSoftwarePaths } from './software-paths';

const { values: flags, positionals: keys } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
});
const cpu = new CpuBackend(loadInThisThread, new SoftwarePainter());
const gpu = await OwnGpuBackend.request(await openDawn());
if (!gpu) console.error('No WebGPU adapter was found, so the figures for the GPU are left out.');

const BENCHMARKS = {
  step: { what: '1M particles on the GPU ÷ an in-place kernel', most: 2, measure: gpu && measureGpuStep },
  cpuStep: { what: '75k particles on the CPU ÷ a flat loop', most: 1.5, measure: measureCpuStep },
  cpuExport: {
    what: 'three exports on the CPU ÷ on the software GPU',
    most: 1,
    measure: gpu?.isSoftware && measureSoftwarePaths,
  },
  atlasPack: { what: 'packing 2,000 frames ÷ 200', most: 12, measure: measureAtlasPack },
  reexport: { what: 'an unchanged 60-clip pack ÷ its first export', most: 0.05, measure: measureReexport },
};

const round = (value) => Number(value.toPrecision(3));
const rows = {};
for (const [key, { what, most, measure }] of Object.entries(BENCHMARKS)) {
  if (!measure || (keys.length > 0 && !keys.includes(key))) continue;
  const { oursMs, baselineMs, note } = await measure({ cpu, gpu });
  if (note) console.error(`${key}: ${note}`);
  const times = { 'ours, ms': round(oursMs), 'baseline, ms': round(baselineMs) };
  rows[key] = { what, ...times, ratio: round(oursMs / baselineMs), 'at most': most };
}

if (flags.json) {
  const ratios = Object.fromEntries(Object.entries(rows).map(([key, { ratio }]) => [key, ratio]));
  console.log(JSON.stringify({ ratios }));
} else {
  console.log(
    `${gpu?.adapterName ?? 'No GPU'}; ${cpus().length} ${process.arch} cores; Node ${process.version}`,
  );
  console.table(rows);
}
gpu?.destroy();
