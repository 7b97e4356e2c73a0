import { dotSystem, effectOf, livingFor } from './support/effects';
import { spyOnGpu } from './support/gpu-spy';
import { GraphDriver } from './support/graph';
import { expectIdle, expectIdleWhileHidden } from './support/idle';
import { type Machine, MACHINES } from './support/machines';
import { expect, type Studio, test, WEBGPU } from './support/studio';
import { WindowDriver } from './support/window';

async function open(studio: Studio, machine?: Machine, system = dotSystem()) {
  const ui = new WindowDriver((await studio.show(effectOf([system]), machine)).page);
  await expect(ui.figure('Time')).not.toHaveText('0.00 s');
  return ui;
}

for (const machine of ['with WebGPU', 'without WebGPU', 'without WebGPU or WebGL2'] as const) {
  test.describe(machine, machine === 'with WebGPU' ? WEBGPU : {}, () => {
    test('the preview plays, counts, pans and outlives an error', async ({ studio }) => {
      await test.step('steps are exact, and the figures count the living and the dropped', async () => {
        const ui = await open(
          studio,
          machine,
          dotSystem('dot', { capacity: 10, emitter: { mode: 'flow', rate: 60 } }),
        );
        await expect(ui.adapter).toHaveText(MACHINES[machine].adapter);
        await ui.showStep(30);
        await expect(ui.figure('Live')).toHaveText('10');
        await expect(ui.figure('Overflow')).toHaveText('20');
        await expect(ui.figure('Frame')).not.toHaveText('0.0 ms');
        await expect(ui.system('dot')).toContainText('10');

        await ui.page.keyboard.press('.');
        await expect(ui.figure('Overflow')).toHaveText('21');
        await ui.page.keyboard.press('Space');
        await expect(ui.figure('Overflow')).not.toHaveText('21');
      });

      await test.step('pan and zoom move the picture, and are no edit', async () => {
        const ui = await open(studio, machine);
        const box = (await ui.canvas.boundingBox())!;
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        await ui.page.mouse.move(x + 150, y - 50);
        await ui.page.mouse.down();
        await ui.page.mouse.move(x + 190, y - 80, { steps: 3 });
        await ui.page.mouse.up();
        await ui.expectSpotAt({ x: -60, y: -30 });

        await ui.page.mouse.move(x, y);
        await ui.page.mouse.wheel(0, -400);
        await expect(ui.figure('Zoom')).toHaveText('200%');
        await ui.expectSpotAt({ x: -120, y: -60 });

        await ui.button('Reset view').click();
        await ui.expectSpotAt({ x: -100, y: 0 });
        await expect(ui.button('Undo')).toBeDisabled();
      });

      await test.step("the ring carries the effect without an edit; a system's tag moves its emitter in one step", async () => {
        const ui = await open(
          studio,
          machine,
          dotSystem('dot', { emitter: { rate: 60, position: [-100, 0] } }, livingFor(0.1)),
        );
        await ui.drag(ui.page.getByTitle('Drag to try the effect in motion'), { x: 50, y: -40 });
        await ui.expectSpotAt({ x: -50, y: -40 });
        await expect(ui.button('Undo')).toBeDisabled();

        await ui.drag(ui.page.getByTitle("Drag to place this system's emitter"), { x: -30, y: 20 }, 20);
        await expect(ui.number('Position x')).toHaveValue('-130');
        await expect(ui.number('Position y')).toHaveValue('20');
        await ui.expectSpotAt({ x: -80, y: -20 });
        await ui.undo();
        await expect(ui.number('Position x')).toHaveValue('-100');
        await expect(ui.button('Undo')).toBeDisabled();
      });

      await test.step('the last good program plays on while the graph has an error', async () => {
        const ui = await open(studio, machine);
        await new GraphDriver(ui.page).select('life');
        await ui.page.keyboard.press('Delete');
        await expect(ui.panel('Problems')).toContainText('output.initLife');
        await expect(ui.panel('Preview')).toContainText('last working version');
        await expect(ui.figure('Time')).not.toHaveText((await ui.figure('Time').textContent())!);
        await ui.expectSpotAt({ x: -100, y: 0 });

        await ui.undo();
        await expect(ui.panel('Problems')).toContainText('No problems');
        await expect(ui.panel('Preview')).not.toContainText('last working version');
      });

      await test.step('an effect that ends plays again', async () => {
        const ui = await open(studio, machine, dotSystem('dot', {}, livingFor(1)));
        // The page notes each change, since the gap between two plays may fall between two looks from here.
        const counts = await ui.figure('Live').evaluateHandle((figure) => {
          const seen = [figure.textContent];
          const changes = { subtree: true, childList: true, characterData: true };
          new MutationObserver(() => seen.push(figure.textContent)).observe(figure, changes);
          return seen;
        });
        await expect.poll(async () => (await counts.jsonValue()).join('')).toMatch(/1\s*0\s*1/);
      });
    });

    test.describe('on a dense display', () => {
      test.use({ deviceScaleFactor: 2, viewport: { width: 1280, height: 720 } });

      test('the preview uses every pixel, and the effect keeps its size', async ({ studio }) => {
        const ui = await open(studio, machine);
        const ratio = await ui.page.evaluate(() => devicePixelRatio);
        const { width } = (await ui.canvas.boundingBox())!;
        await expect(ui.canvas).toHaveAttribute('width', String(Math.round(width * ratio)));
        await ui.expectSpotAt({ x: -100 * ratio, y: 0 });
      });
    });
  });
}

test('a hidden or paused preview does no work, yet shows an edit', WEBGPU, async ({ studio }) => {
  const ui = await open(studio);
  await ui.expectSpotAt({ x: -100, y: 0 });
  await expectIdleWhileHidden(ui.page);
  await ui.showStep(3);
  await expectIdle(ui.page);

  await new GraphDriver(ui.page).select('paint');
  await ui.typeColor('00ff00');
  await ui.expectSpotAt({ x: -100, y: 0 }, 'green');
  await expect(ui.figure('Time')).toHaveText('0.05 s');
});

test(
  'the preview rebuilds after its device is lost, with the edits and at the same instant',
  WEBGPU,
  async ({ studio }) => {
    const ui = await open(studio);
    const gpu = await spyOnGpu(ui.page);
    await ui.expectSpotAt({ x: -100, y: 0 });
    await ui.showStep(3);
    await ui.type(ui.number('Position y'), '-60');
    await gpu.loseDevice();
    await expect.poll(gpu.deviceCount).toBe(2);
    await expect(ui.figure('Time')).toHaveText('0.05 s');
    await ui.expectSpotAt({ x: -100, y: -60 });
  },
);
