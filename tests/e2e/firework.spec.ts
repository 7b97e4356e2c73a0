import { effectOf } from './support/effects';
import { GraphDriver } from './support/graph';
import type { Picture, Point } from './support/pixels';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'firework.sparkloom';
const GRAVITY = 120;
const ROCKET = { from: { x: -40, y: 110 }, velocity: { x: 60, y: -200 }, lifeSteps: 60 };
const STARS = { count: 6, radius: 10, speed: 140, lifeSteps: 30 };
const CRACKLE = { count: 3, radius: 12 };

/** Each step adds g·dt to the velocity, and then moves by the velocity. */
const flown = (from: Point, velocity: Point, steps: number) => ({
  x: from.x + (velocity.x * steps) / 60,
  y: from.y + (velocity.y * steps) / 60 + (GRAVITY * steps * (steps + 1)) / 2 / 60 ** 2,
});

const ring = ({ x, y }: Point, radius: number, count: number) =>
  Array.from({ length: count }, (_, index) => ({
    x: x + radius * Math.cos((2 * Math.PI * index) / count),
    y: y + radius * Math.sin((2 * Math.PI * index) / count),
  }));

const rocketAt = (step: number) => flown(ROCKET.from, ROCKET.velocity, step);

function starsAt(step: number) {
  const velocities = ring({ x: 0, y: 0 }, STARS.speed, STARS.count);
  return ring(rocketAt(ROCKET.lifeSteps), STARS.radius, STARS.count).map((from, index) =>
    flown(from, velocities[index], step - ROCKET.lifeSteps),
  );
}

const crackle = starsAt(ROCKET.lifeSteps + STARS.lifeSteps).flatMap((star) =>
  ring(star, CRACKLE.radius, CRACKLE.count),
);

/** The middle of each patch of one primary colour, from the picture's centre. */
function dotsIn({ width, height, data }: Picture, channel: number): Point[] {
  const lit = new Set<number>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [own, other] = [data[pixel * 4 + channel], data[pixel * 4 + ((channel + 1) % 3)]];
    if (own - other > 80 && own - data[pixel * 4 + ((channel + 2) % 3)] > 80) lit.add(pixel);
  }
  const dots = [];
  for (const first of lit) {
    const patch = [first];
    lit.delete(first);
    for (const at of patch)
      patch.push(...[at - 1, at + 1, at - width, at + width].filter((p) => lit.delete(p)));
    const mean = (of: (pixel: number) => number) => patch.reduce((sum, at) => sum + of(at), 0) / patch.length;
    dots.push({
      x: mean((at) => at % width) + 0.5 - width / 2,
      y: mean((at) => Math.floor(at / width)) + 0.5 - height / 2,
    });
  }
  return dots;
}

test('a firework of three systems is built from an empty file, and flies as the maths says', async ({
  studio,
}) => {
  studio.write(FILE, effectOf([]));
  const page = await studio.start(FILE);
  const [ui, graph] = [new WindowDriver(page), new GraphDriver(page)];

  const set = (label: string, value: number) => ui.type(ui.number(label), String(value));

  async function setVector(label: string, { x, y }: Point) {
    await ui.number(`${label} x`).click();
    await page.keyboard.type(String(x));
    await page.keyboard.press('Tab');
    await page.keyboard.type(`${y}\n`);
  }

  async function select(id: string) {
    await graph.frameAll();
    await graph.select(id);
    await expect(graph.node(id)).toHaveAttribute('aria-current', 'true');
  }

  /** A new system is a small spray. This one has a name, a life and a colour, and does not move yet. */
  async function addSystem(name: string, lifeSec: number, hex: string) {
    await ui.button('Add system').click();
    await ui.system('particles').dblclick();
    await page.keyboard.type(`${name}\n`);
    await set('Size', 10);
    await select('life');
    await set('Life', lifeSec);
    await select('spread');
    await page.keyboard.press('Delete');
    await graph.addByTyping('colour', 'output.writeColor');
    await ui.typeColor(hex);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('textbox', { name: 'Hex' })).toBeHidden();
  }

  async function burstFromParent({ count, radius }: { count: number; radius: number }) {
    await ui.choose('Mode', 'child');
    await set('Count max', count);
    await set('Count min', count);
    const id = await graph.addByTyping('even ring', 'shape.evenRing');
    await set('Radius', radius);
    return id;
  }

  async function addGravity() {
    await graph.addByTyping('gravity', 'field.gravity');
    await setVector('G', { x: 0, y: GRAVITY });
  }

  /** Every dot is where it should be, within the half pixel that rounding its outline allows, and there is no other. */
  async function expectDots(step: number, wanted: { red?: Point[]; green?: Point[]; blue?: Point[] }) {
    await ui.type(ui.number('Go to', ui.panel('Timeline')), `${step}/60`);
    await expect(ui.figure('Time')).toHaveText(`${(step / 60).toFixed(2)} s`);
    await expect(async () => {
      const picture = await ui.picture();
      [wanted.red, wanted.green, wanted.blue].forEach((places = [], channel) => {
        const dots = dotsIn(picture, channel);
        const missed = places.filter(
          ({ x, y }) => !dots.some((dot) => Math.hypot(dot.x - x, dot.y - y) < 0.5),
        );
        expect(missed, `at step ${step} the picture has ${JSON.stringify(dots)}`).toEqual([]);
        expect(dots).toHaveLength(places.length);
      });
    }).toPass({ timeout: 30_000 });
  }

  await test.step('a rocket', async () => {
    await ui.button('Pause').click();
    await addSystem('rocket', ROCKET.lifeSteps / 60, 'ff0000');
    await ui.choose('Mode', 'once');
    await set('Count', 1);
    await setVector('Position', ROCKET.from);
    await select('launch');
    await setVector('Velocity', ROCKET.velocity);
    await addGravity();
    await expectDots(30, { red: [rocketAt(30)] });
  });

  await test.step('stars, where it dies', async () => {
    await addSystem('stars', STARS.lifeSteps / 60, '00ff00');
    const shape = await burstFromParent(STARS);
    const cone = await graph.addByTyping('cone', 'gen.cone');
    await set('Spread', 0);
    await set('Speed min', STARS.speed);
    await set('Speed max', STARS.speed);
    await graph.frameAll();
    await graph.wire(`${shape}.dir`, `${cone}.direction`);
    await addGravity();
    await expectDots(80, { green: starsAt(80) });
  });

  await test.step('crackle, where they die', async () => {
    await addSystem('crackle', 0.5, '0000ff');
    await burstFromParent(CRACKLE);
    await expectDots(100, { blue: crackle });
    await expect(ui.figure('Live')).toHaveText(String(crackle.length));
    await expect(ui.panel('Problems')).toContainText('No problems');
  });

  await test.step('the saved file plays the same, each system up to its last step', async () => {
    await ui.save();
    await ui.menu('File', 'Close tab');
    await studio.answerDialog(FILE, () => ui.menu('File', 'Open…'));
    await expect(page.getByRole('heading', { name: FILE })).toBeVisible();
    await expectDots(59, { red: [rocketAt(59)] });
    await expectDots(65, { green: starsAt(65) });
    await expectDots(89, { green: starsAt(89) });
    await expectDots(91, { blue: crackle });
    await expectDots(121, {});
  });
});
