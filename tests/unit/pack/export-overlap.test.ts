import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { CLIP_TARGET_NAMES } from '#shared/bake/targets/names';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { InputError } from '#shared/input-error';
import { exportPack } from '#shared/pack/export-pack';
import { MemoryFolder } from '#shared/pack/memory-folder';
import { loadInThisThread } from '../../../electron/cli/load-code';
import { localCrew } from '../../support/crew';
import { WHITE_SQUARE } from '../../support/images';
import { puff } from '../support/pack-folder';
import { unorderedCrew } from '../support/unordered-crew';

/** Each clip has a width of its own, by which a call tells its clip. */
const clipsOf = (...widths) => widths.map((width) => ({ file: 'a', name: `w${width}`, size: [width, 16] }));

async function run(pack, { crew, folder = new MemoryFolder(), effect = puff(), ...job } = {}) {
  const report = await exportPack({
    name: 'fx',
    kind: 'pack',
    pack: { sparkpack: 1, targets: ['grid'], ...pack },
    effects: { read: async () => effect, loadImage: async () => frameSetOf(WHITE_SQUARE) },
    openBackend: async () => new CpuBackend(loadInThisThread, crew ?? new SoftwarePainter()),
    ...{ crew, folder, ...job },
  });
  return { ...report, folder };
}

function gate() {
  let open;
  return { opened: new Promise((resolve) => (open = resolve)), open };
}

test("a clip is drawn while the last one's frames are encoded, and sheets are drawn side by side", async () => {
  const events = [];
  const gates = { develop: gate(), run: gate() };
  const crew = localCrew(2, async (name, first, second) => {
    const width = { paint: () => first[0], develop: () => second.size[0], run: () => second[1][0] }[name]();
    events.push(`${name} ${width}`);
    // Work on the first clip cannot end before the same work on the second has begun.
    if (width === 18) gates[name]?.open();
    else await gates[name]?.opened;
    events.push(`${name} ${width} ended`);
  });
  await run({ effects: clipsOf(16, 18) }, { crew });
  const inOrder = (...wanted) => [...new Set(events)].filter((event) => wanted.includes(event));
  expect(inOrder('paint 18 ended', 'develop 16 ended')).toEqual(['paint 18 ended', 'develop 16 ended']);
  expect(inOrder('run 18', 'run 16 ended')).toEqual(['run 18', 'run 16 ended']);
});

test('every file has the same bytes with a crew that answers out of order, and progress only grows', async () => {
  const twin = { ...clipsOf(16)[0], name: 'twin' };
  const pack = { targets: [...CLIP_TARGET_NAMES], effects: [...clipsOf(16, 18), twin] };
  const [calls, shares] = [[], []];
  const crew = unorderedCrew(3, calls);
  const shared = await run(pack, { crew, onProgress: ({ share }) => shares.push(share.toFixed(9)) });
  const alone = await run(pack);
  const textOf = ({ folder }) =>
    [...folder.files].map(([path, bytes]) => `${path} ${Buffer.from(bytes).toString('base64')}`).sort();
  expect(textOf(shared)).toEqual(textOf(alone));
  expect(shared.results).toEqual(alone.results);
  expect(shares).toEqual(shares.toSorted());
  // Three frames each, and the twin shares its bake.
  expect(calls.filter(([name]) => name === 'develop')).toHaveLength(6);
});

test('clips of millions of particles are baked one at a time', async () => {
  const effect = puff();
  effect.systems[0].capacity = 3_000_000;
  const widths = [];
  const crew = localCrew(2, (name, _, recipe) => void (name === 'develop' && widths.push(recipe.size[0])));
  await run({ effects: clipsOf(16, 18) }, { crew, effect });
  expect(widths).toEqual([16, 16, 16, 18, 18, 18]);
});

test('a full disk ends all the bakes under way, and leaves no draft', async () => {
  const folder = new MemoryFolder();
  const write = folder.write.bind(folder);
  let writes = 0;
  folder.write = async (...args) => {
    if (++writes === 1) throw new InputError('The disk is full.');
    await write(...args);
  };
  const crew = localCrew(2, () => nextTask());
  await expect(run({ effects: clipsOf(16, 18, 20, 22) }, { crew, folder })).rejects.toThrow('disk is full');
  expect([...folder.files.keys()].filter((path) => !path.includes('/clips/'))).toEqual([]);
});

test('a cancel ends eight bakes under way, starts no ninth, and leaves no draft', async () => {
  const [folder, stop, eighth, widths] = [new MemoryFolder(), new AbortController(), gate(), new Set()];
  const crew = localCrew(15, async (name, _, recipe) => {
    if (name !== 'develop') return;
    if (widths.add(recipe.size[0]).size === 8) {
      stop.abort(new Error('Cancelled'));
      eighth.open();
    }
    await eighth.opened;
  });
  const effects = clipsOf(16, 18, 20, 22, 24, 26, 28, 30, 32);
  await expect(run({ effects }, { crew, folder, signal: stop.signal })).rejects.toThrow('Cancelled');
  expect(widths.size).toBe(8);
  expect([...folder.files.keys()]).toEqual([]);
});

test('a clip that fails in its bake leaves those beside it to finish', async () => {
  const crew = localCrew(3, (name, _, recipe) => {
    if (name === 'develop' && recipe.size[0] === 18) throw new InputError('Too bright.');
  });
  const { results } = await run({ effects: clipsOf(16, 18, 20) }, { crew });
  expect(results.map(({ status, error }) => error ?? status)).toEqual(['baked', 'Too bright.', 'baked']);
});

test('with `only`, each stored bake is hashed once', async () => {
  const pack = { effects: clipsOf(16, 18) };
  const { folder } = await run(pack);
  const hashed = [];
  const digests = folder.digests.bind(folder);
  folder.digests = (paths) => (hashed.push(...paths), digests(paths));
  await run(pack, { folder, only: ({ name }) => name === 'w16' });
  expect(hashed.filter((path) => path.endsWith('.frames'))).toHaveLength(2);
});

test('a slow target leaves more of the progress bar for writing', async () => {
  const bakingShare = async (target) => {
    let last;
    const onProgress = ({ share, doing }) => doing.startsWith('Baking') && (last = share);
    await run({ targets: [target], effects: clipsOf(16) }, { onProgress });
    return last;
  };
  expect(await bakingShare('frames')).toBeGreaterThan(0.9);
  expect(await bakingShare('showcase')).toBeLessThan(0.7);
});
