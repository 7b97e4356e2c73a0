import { dotSystem, effectOf, livingFor } from './support/effects';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'dot.sparkloom';
const EFFECT = effectOf(
  [
    dotSystem(
      'dot',
      { emitter: { mode: 'once', count: 1, position: { knob: 'place' } } },
      { launch: { kind: 'output.initVelocity', in: { vel: [60, 0] } } },
    ),
    dotSystem(
      'mist',
      { emitter: { rate: 30, duration: { knob: 'lasts' } }, sprite: { size: 0 } },
      livingFor(10),
    ),
  ],
  { knobs: { place: { type: 'vec2', value: [-200, 40] }, lasts: { type: 'f32', value: 2, min: 0, max: 5 } } },
);

test('scrub, drag a bar, key a knob and loop a range', async ({ studio }) => {
  studio.write(FILE, EFFECT);
  const ui = new WindowDriver(await studio.start(FILE));
  const { page } = ui;
  const timeline = ui.panel('Timeline');
  const slider = (name: string, lane?: string) =>
    (lane ? timeline.getByRole('group', { name: lane }) : timeline).getByRole('slider', {
      name,
      exact: true,
    });
  const goTo = (sec: number) => ui.type(ui.number('Go to', timeline), String(sec));
  const ruler = (await slider('Playhead').boundingBox())!;
  const pxPerSec = (await slider('Delay', 'mist').boundingBox())!.width / 2;
  const pointAt = (sec: number) => [ruler.x + sec * pxPerSec, ruler.y + 10] as const;

  await test.step('scrubbing lands both ways, and an edit shows at the same instant', async () => {
    await page.mouse.move(...pointAt(3));
    await page.mouse.down();
    await page.mouse.move(...pointAt(1), { steps: 3 });
    await page.mouse.up();
    await expect(ui.figure('Time')).toHaveText(/^(0\.9|1\.0)\d s$/);
    await goTo(1.5);
    await page.keyboard.press(',');
    await expect(ui.figure('Time')).toHaveText('1.48 s');
    await ui.expectSpotAt({ x: -200 + 89, y: 40 });

    await slider('Delay', 'dot').focus();
    for (let press = 0; press < 5; press++) await page.keyboard.press('Shift+ArrowRight');
    await expect(ui.number('Delay')).toHaveValue('0.5');
    await ui.expectSpotAt({ x: -200 + 59, y: 40 });
    await expect(ui.figure('Time')).toHaveText('1.48 s');
  });

  await test.step("a bar moves its knob within that one's range, in one undo step, and the counts follow", async () => {
    const peak = timeline.getByRole('group', { name: 'mist' }).getByTitle('The most that are alive');
    await expect(peak).toHaveText('60');
    await ui.drag(slider('Duration', 'mist'), { x: 4 * pxPerSec, y: 0 });
    await expect(ui.number('lasts', ui.panel('Knobs'))).toHaveValue('5');
    await expect(peak).toHaveText('150');
    await ui.undo();
    await expect(slider('Duration', 'mist')).toHaveAttribute('aria-valuenow', '2');
  });

  await test.step('a keyed knob gets a key where it is changed, and its keys move and go', async () => {
    await goTo(0);
    await ui.knob('place').getByRole('button', { name: 'Add a key' }).click();
    await goTo(2);
    // Not entered: a press on the ruler applies it, before the playhead moves.
    await ui.number('place y', ui.panel('Knobs')).fill('-40');
    await page.mouse.click(...pointAt(4));
    await goTo(0.5);
    await expect(ui.number('place y', ui.panel('Knobs'))).toHaveValue('20');
    await ui.button('Step').click({ clickCount: 3 });
    await ui.expectSpotAt({ x: -197, y: 20 });

    await ui.drag(slider('Key 2'), { x: pxPerSec, y: 0 });
    await slider('Key 1').click({ button: 'right' });
    await ui.menu('Ease to the next key', 'hold');
    await ui.expectSpotAt({ x: -197, y: 40 });
    const key = (await slider('Key 1').boundingBox())!;
    await page.mouse.dblclick(pointAt(6)[0], key.y + 10);
    await slider('Key 3').press('Delete');
    await ui.save();
    expect(studio.readJson(FILE).knobs.place.keys).toEqual([
      { time: 0, value: [-200, 40], ease: 'hold' },
      { time: 3, value: [-200, -40] },
    ]);
  });

  await test.step('playing stays within the loop range, and a seed is no edit', async () => {
    await goTo(1);
    await page.keyboard.press('I');
    await goTo(1.25);
    await page.keyboard.press('O');
    await goTo(5);
    await expect(ui.figure('Time')).toHaveText('5.00 s');
    await page.keyboard.press('Space');
    await expect(ui.figure('Time')).toHaveText(/^1\.[012]\d s$/);
    await ui.button('Roll a new seed').click();
    await expect(ui.number('Preview seed', timeline)).not.toHaveValue('1');
    await expect(ui.unsaved).toBeHidden();
  });
});
