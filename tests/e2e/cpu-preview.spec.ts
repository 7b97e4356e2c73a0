import type { Page, Worker } from '@playwright/test';
import { dotSystem, effectOf } from './support/effects';
import { spyOnGpu } from './support/gpu-spy';
import { GraphDriver } from './support/graph';
import { type Machine, MACHINES, workersOf } from './support/machines';
import { expectNews } from './support/news';
import { expect, type Studio, test, WEBGPU } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'dot.sparkloom';
const START = { x: -100, y: -60 };

/** It moves 2 px right a step. Each force adds F·dt to its speed in a step, before it moves. */
const MOVING_DOT = dotSystem(
  'dot',
  { emitter: { mode: 'once', count: 1, position: [START.x, START.y] } },
  {
    launch: { kind: 'output.initVelocity', in: { vel: [120, 0] } },
    fall: { kind: 'output.addForce', in: { force: [0, 720] } },
  },
);

async function open(studio: Studio, system = dotSystem(), machine: Machine = 'without WebGPU') {
  studio.write(FILE, effectOf([system]));
  const page = await studio.start(FILE, machine);
  const workers = workersOf(page);
  const ui = new WindowDriver(page);
  await expect(ui.figure('Live')).toHaveText('1');
  return { ui, page, workers, graph: new GraphDriver(page) };
}

for (const machine of ['without WebGPU', 'without WebGPU or WebGL2'] as const) {
  test(`${machine}, a value edit shows on a paused frame and starts no worker`, async ({ studio }) => {
    const { ui, workers, graph } = await open(studio, dotSystem(), machine);
    await ui.showStep(3);
    const started = await workers.started();
    await graph.select('paint');
    await ui.typeColor('00ff00');
    await ui.expectSpotAt({ x: -100, y: 0 }, 'green');
    await expect(ui.figure('Time')).toHaveText('0.05 s');
    expect(await workers.started()).toBe(started);
  });
}

test('the old code plays until a recompile is ready, which then shows at the same instant', async ({
  studio,
}) => {
  const { ui, page, workers, graph } = await open(studio, MOVING_DOT);
  const fallen = (steps: number) => (720 * steps * (steps + 1)) / 2 / 60 ** 2;
  await ui.showStep(10);
  await workers.holdNewWorkers();
  await graph.select('fall');
  await page.keyboard.press('Delete');
  await expect(ui.cost).toHaveText('recompile');
  await ui.button('Step').click({ clickCount: 10 });
  await ui.expectSpotAt({ x: START.x + 40, y: START.y + fallen(20) });

  await workers.releaseWorkers();
  await workers.expectOne();
  await ui.expectSpotAt({ x: START.x + 40, y: START.y });
  await ui.button('Step').click({ clickCount: 10 });
  await ui.expectSpotAt({ x: START.x + 60, y: START.y });
  await expect(ui.figure('Time')).toHaveText('0.50 s');
  await expect(ui.figure('Live')).toHaveText('1');
});

test('a later edit overtakes one whose worker is not ready, and leaves nothing behind', async ({
  studio,
}) => {
  const { ui, page, workers, graph } = await open(studio, MOVING_DOT);
  await ui.showStep(0);
  const started = await workers.started();
  await workers.holdNewWorkers();
  const remove = async (node: string) => {
    await graph.select(node);
    await page.keyboard.press('Delete');
    await expect(graph.node(node)).toHaveCount(0);
  };
  await remove('launch');
  await expect.poll(workers.blobUrls).toBe(2);
  await ui.undo();
  await workers.expectOne();

  await remove('fall');
  await remove('launch');
  await ui.type(ui.number('Position x'), '80');
  expect(await workers.started()).toBe(started + 3);
  await workers.releaseWorkers();
  await workers.expectOne();
  await ui.showStep(20);
  await ui.expectSpotAt({ x: 80, y: START.y });
});

test(
  'a device that is lost again and again gives way to the CPU, with the edits',
  WEBGPU,
  async ({ studio }) => {
    studio.write(FILE, effectOf([dotSystem()]));
    const ui = new WindowDriver(await studio.start(FILE));
    const gpu = await spyOnGpu(ui.page);
    await ui.type(ui.number('Position y'), '-60');
    for (const devices of [1, 2, 3]) {
      await expect.poll(gpu.deviceCount).toBe(devices);
      await gpu.loseDevice();
    }
    await expect(ui.adapter).toHaveText(MACHINES['without WebGPU'].adapter);
    await ui.expectSpotAt({ x: -100, y: -60 });
  },
);

test('a device that is lost with no adapter left gives way to the CPU', WEBGPU, async ({ studio }) => {
  studio.write(FILE, effectOf([dotSystem()]));
  const ui = new WindowDriver(await studio.start(FILE));
  const gpu = await spyOnGpu(ui.page);
  await ui.expectSpotAt({ x: -100, y: 0 });
  await ui.page.evaluate(() => void (navigator.gpu.requestAdapter = async () => null));
  await gpu.loseDevice();
  await expectNews(ui.page, 'The graphics device was lost');
  await expect(ui.adapter).toHaveText(MACHINES['without WebGPU'].adapter);
  await ui.expectSpotAt({ x: -100, y: 0 });
});

test('a worker that crashes is replaced, at the same instant', async ({ studio }) => {
  const { ui, page, workers } = await open(studio);
  await ui.showStep(3);
  await workers.expectOne();
  const started = await workers.started();
  await page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error('a planted fault'))));
  await expect.poll(workers.started).toBe(started + 1);
  await expect(ui.figure('Time')).toHaveText('0.05 s');
  await expect(ui.figure('Live')).toHaveText('1');
  await ui.expectSpotAt({ x: -100, y: 0 });
  await workers.expectOne();
  for (const error of studio.errors.splice(0)) expect(error).toContain('a planted fault');
});

test('eval and new Function are refused in the page and in its workers', async ({ studio }) => {
  const { page, workers } = await open(studio);
  await workers.expectOne();
  const attemptsIn = (realm: Page | Worker) =>
    (realm as Page).evaluate(async () => {
      // The debugger lifts the policy for the task that it starts.
      await new Promise((resolve) => setTimeout(resolve));
      // eslint-disable-next-line no-eval, no-new-func
      return [() => eval('1'), () => new Function('return 1')()].map((attempt) => {
        try {
          return attempt();
        } catch (error) {
          return (error as Error).name;
        }
      });
    });

  await page.getByRole('button', { name: 'Export flipbook' }).click();
  await page.getByRole('spinbutton', { name: 'Frame rate' }).fill('30');
  await page.getByRole('spinbutton', { name: 'Length' }).fill('4000');
  await page.getByRole('checkbox', { name: 'Grid sheet' }).uncheck();
  await studio.answerDialog('out', () => page.getByRole('button', { name: 'Export', exact: true }).click());
  await expect.poll(() => page.workers().some((worker) => worker.url().includes('crew-worker'))).toBe(true);
  for (const realm of [page, ...page.workers()]) {
    expect(await attemptsIn(realm), realm.url()).toEqual(['EvalError', 'EvalError']);
  }
  await page.getByRole('button', { name: 'Stop', exact: true }).click();
  await workers.expectOne();
  for (const error of studio.errors.splice(0)) expect(error).toContain('unsafe-eval');
});
