// `npm run bench [-- --json] [--full] [KEY…]`
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { OwnGpuBackend } from '#shared/engine/gpu/own-gpu-backend';
import { openDawn } from '../../electron/cli/dawn';
import { loadInThisThread } from '../../electron/cli/load-code';
import { findChromium } from '../../electron/host/find-chromium';
import { measureAtlasPack, measureMoreFrames } from './atlas-pack';
import { measureBabylon } from './babylon';
import { measureCompile, measureMoreNodes, measureMoreSystems, measureValueEdit } from './compiling';
import { measureCpuStep, measurePixiEmitter } from './cpu-step';
import { measureCpuPhases, measureGpuPhases } from './export-phases';
import { measureFirstStep } from './first-step';
import { measureFrame } from './gpu-frame';
import { measureFourMillion, measureParticleBytes } from './gpu-size';
import { measureGpuStep, measureSparse } from './gpu-step';
import { measureCpuHeap, measureGpuHeap } from './heap';
import { measureInstances } from './instances';
import { measureReexport } from './reexport';
import {
  measureMoreClips,
  measureMoreCpuNodes,
  measureMoreCpuParticles,
  measureMoreGpuParticles,
  measureMoreGpuSystems,
} from './scale';
import { measureSoftwarePaths } from './software-paths';
import { measureFirstCpuFrame, measureFirstFrame, measureHelp } from './starting';

const { values: flags, positionals: keys } = parseArgs({
  options: { json: { type: 'boolean' }, full: { type: 'boolean' } },
  allowPositionals: true,
});
const cpu = new CpuBackend(loadInThisThread, new SoftwarePainter());
// A driver would keep the kernels of `firstStep` on disk from the last run. The exports may use its cache, as users' do.
const NO_SHADER_CACHE = { __GL_SHADER_DISK_CACHE: '0', MESA_SHADER_CACHE_DISABLE: 'true' };
Object.assign(process.env, NO_SHADER_CACHE);
const gpu = await OwnGpuBackend.request(await openDawn());
for (const name of Object.keys(NO_SHADER_CACHE)) delete process.env[name];
if (!gpu) console.error('No WebGPU adapter was found, so the figures for the GPU are left out.');
const hasBrowser = findChromium() !== undefined;
if (!hasBrowser) console.error("No Chromium was found, so the studio's first frame is left out.");

/** `measure` gives `{ oursMs, baselineMs, note }`. */
const BENCHMARKS = {
  step: { what: '1M particles on the GPU ÷ an in-place kernel', most: 1.5, measure: gpu && measureGpuStep },
  sparse: { what: '10k particles in a pool of 1M ÷ of 16k', most: 1.3, measure: gpu && measureSparse },
  frame: { what: 'a frame of 100k sprites ÷ a hand-written one', most: 1.25, measure: gpu && measureFrame },
  instances: { what: '200 instances of 500 ÷ one of 100k', most: 2, measure: gpu && measureInstances },
  firstStep: {
    what: 'a new force to its first step ÷ a new kernel',
    most: 4,
    measure: gpu && measureFirstStep,
  },
  cpuStep: { what: '75k particles on the CPU ÷ a flat loop', most: 1.5, measure: measureCpuStep },
  babylon: { what: "a frame of 100k sprites ÷ Babylon's", most: 1, measure: gpu && measureBabylon },
  pixiEmitter: {
    what: '75k particles on the CPU ÷ in @pixi/particle-emitter',
    most: 0.2,
    measure: measurePixiEmitter,
  },
  cpuExport: {
    what: 'three exports on the CPU ÷ on the software GPU',
    most: 1,
    measure: gpu?.isSoftware && measureSoftwarePaths,
  },
  atlasPack: { what: 'packing 2,000 frames ÷ 200', most: 12, measure: measureAtlasPack },
  reexport: { what: 'an unchanged 60-clip pack ÷ its first export', most: 0.05, measure: measureReexport },
};

/** Figures that are no ratio, for `--full`. `measure` gives `{ value, note }`, and not all have a `most`. */
const REPORTS = {
  particleBytes: {
    what: 'GPU memory a particle of `step`',
    unit: 'bytes',
    most: 80,
    measure: gpu && measureParticleBytes,
  },
  step4M: { what: 'a step of 4M particles on the GPU', unit: 'ms', measure: gpu && measureFourMillion },
  compile: { what: 'compiling a system of 200 nodes', unit: 'ms', most: 10, measure: measureCompile },
  valueEdit: { what: 'compiling it after an edit of a value', unit: 'ms', measure: measureValueEdit },
  moreNodes: { what: 'compiling 2,000 nodes ÷ 200', unit: '×', most: 12, measure: measureMoreNodes },
  moreCpuNodes: {
    what: 'a CPU step of 2,000 nodes ÷ of 200',
    unit: '×',
    most: 12,
    measure: measureMoreCpuNodes,
  },
  moreSystems: { what: 'compiling 60 systems ÷ 6', unit: '×', most: 12, measure: measureMoreSystems },
  moreGpuSystems: {
    what: 'a GPU step of 60 systems ÷ of 6',
    unit: '×',
    most: 12,
    measure: gpu && measureMoreGpuSystems,
  },
  moreGpuParticles: {
    what: 'a GPU step of 1M particles ÷ of 100k',
    unit: '×',
    most: 12,
    measure: gpu && measureMoreGpuParticles,
  },
  moreCpuParticles: {
    what: 'a CPU step of 750k particles ÷ of 75k',
    unit: '×',
    most: 12,
    measure: measureMoreCpuParticles,
  },
  moreFrames: { what: 'packing 2,000 atlas frames ÷ 200', unit: '×', most: 12, measure: measureMoreFrames },
  moreClips: { what: 'exporting 600 clips ÷ 60', unit: '×', most: 12, measure: measureMoreClips },
  gpuPhases: { what: 'exporting 24 clips on the GPU', unit: 'ms', measure: gpu && measureGpuPhases },
  cpuPhases: { what: 'exporting 24 clips on the CPU', unit: 'ms', measure: measureCpuPhases },
  gpuHeap: {
    what: "the heap's growth a frame, playing on the GPU",
    unit: 'bytes',
    most: 16,
    measure: gpu && measureGpuHeap,
  },
  cpuHeap: {
    what: "the heap's growth a frame, playing on the CPU",
    unit: 'bytes',
    most: 16,
    measure: measureCpuHeap,
  },
  help: { what: 'the command `sparkloom --help`', unit: 'ms', measure: measureHelp },
  firstFrame: {
    what: "from loading the studio to its preview's first step",
    unit: 'ms',
    measure: hasBrowser && measureFirstFrame,
  },
  firstCpuFrame: { what: 'the same with no WebGPU', unit: 'ms', measure: hasBrowser && measureFirstCpuFrame },
};

const unknown = keys.find((key) => !Object.hasOwn({ ...BENCHMARKS, ...REPORTS }, key));
if (unknown) {
  console.error(`There is no "${unknown}". Use ${Object.keys({ ...BENCHMARKS, ...REPORTS }).join(', ')}.`);
  process.exit(2);
}

/** A row for each entry that was named or, with none named, for all or none. */
async function measureRows(entries, byDefault, rowOf) {
  const rows = {};
  for (const [key, entry] of Object.entries(entries)) {
    if (!entry.measure || !(keys.length > 0 ? keys.includes(key) : byDefault)) continue;
    const result = await entry.measure({ cpu, gpu });
    if (result.note) console.error(`${key}: ${result.note}`);
    rows[key] = { what: entry.what, ...rowOf(result, entry), ...(entry.most && { 'at most': entry.most }) };
  }
  return rows;
}

const round = (value) => Number(value.toPrecision(3));
const ratios = await measureRows(BENCHMARKS, true, ({ oursMs, baselineMs }) => ({
  'ours, ms': round(oursMs),
  'baseline, ms': round(baselineMs),
  ratio: round(oursMs / baselineMs),
}));
const reports = await measureRows(REPORTS, flags.full, ({ value }, { unit }) => ({
  value: round(value),
  unit,
}));
const hasRows = (rows) => Object.keys(rows).length > 0;

if (flags.json) {
  const column = (rows, name) =>
    Object.fromEntries(Object.entries(rows).map(([key, row]) => [key, row[name]]));
  const rest = hasRows(reports) && { reports: column(reports, 'value') };
  console.log(JSON.stringify({ ratios: column(ratios, 'ratio'), ...rest }));
} else {
  console.log(
    `${gpu?.adapterName ?? 'No GPU'}; ${cpus().length} ${process.arch} cores; Node ${process.version}`,
  );
  for (const rows of [ratios, reports].filter(hasRows)) console.table(rows);
}
gpu?.destroy();
