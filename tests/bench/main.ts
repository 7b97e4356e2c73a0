import { cpus } from 'node:os';
import { openGpu } from '../../electron/cli/dawn';
import { measureGpuStep } from './gpu-step';

const gpu = await openGpu();
if (!gpu) console.error('No WebGPU adapter was found, so the figures for the GPU are left out.');

const BENCHMARKS = [
  {
    key: 'step',
    what: '1M particles, gravity and drag ÷ an in-place kernel',
    most: 2,
    measure: gpu && measureGpuStep,
  },
];

const rows = {};
for (const { key, what, most, measure } of BENCHMARKS) {
  if (!measure) continue;
  const { oursMs, baselineMs } = await measure(gpu);
  const round = (value) => Number(value.toPrecision(3));
  rows[key] = {
    what,
    'ours, ms': round(oursMs),
    'baseline, ms': round(baselineMs),
    ratio: round(oursMs / baselineMs),
    'at most': most,
  };
}

if (process.argv.includes('--json')) {
  const ratios = Object.fromEntries(Object.entries(rows).map(([key, { ratio }]) => [key, ratio]));
  console.log(JSON.stringify({ ratios }));
} else {
  console.log(
    `${gpu?.adapterName ?? 'No GPU'}; ${cpus().length} ${process.arch} cores; Node ${process.version}`,
  );
  console.table(rows);
}
gpu?.destroy();
