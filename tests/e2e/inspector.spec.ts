import { dotSystem, effectOf } from './support/effects';
import { GraphDriver } from './support/graph';
import { workersOf } from './support/machines';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'inspector.sparkloom';

test('values are varied, knobs kept as presets, and a child system made and given room', async ({
  studio,
}) => {
  studio.write(FILE, effectOf([dotSystem()]));
  const page = await studio.start(FILE);
  const [ui, graph] = [new WindowDriver(page), new GraphDriver(page)];
  const [inspector, systems] = [ui.panel('Inspector'), ui.panel('Systems')];
  const saved = async () => {
    await ui.save();
    return studio.readJson(FILE);
  };
  const quickly = async (label: string, action: string) => {
    await inspector.getByText(label, { exact: true }).last().hover();
    await ui.button(action).click();
  };
  // Paused, or the curves would change the dot's size while it is measured.
  await ui.showStep(1);

  await test.step('hovering leaves a label whole, and the preview follows the focus', async () => {
    const label = inspector.getByText('Prewarm', { exact: true });
    const { width } = (await label.boundingBox())!;
    await label.hover();
    await expect(ui.button('Promote to knob')).toBeInViewport({ ratio: 1 });
    expect((await label.boundingBox())!.width).toBe(width);
    await ui.type(ui.number('Focus x'), '40');
    await ui.expectSpotAt({ x: -140, y: 0 });
    await ui.undo();
    await ui.expectSpotAt({ x: -100, y: 0 });
  });

  await test.step('a size becomes a curve over life in one click and one undo step', async () => {
    const before = await ui.spot();
    await quickly('Size', 'Make a curve over life');
    await expect(graph.node('curveOverLife')).toHaveAttribute('aria-current', 'true');
    await expect(graph.input('writeScale.scale')).toHaveAttribute('data-from', 'curveOverLife.out');
    await expect(ui.cost).toHaveText('recompile');
    await workersOf(page).expectOne();
    await ui.showStep(1);
    expect((await ui.spot()).area).toBe(before.area);
    await ui.undo();
    await expect(graph.nodes()).toHaveCount(3);
    await quickly('Size', 'Make a curve over life');
    await ui.button('Rise').click();
    await expect.poll(async () => (await ui.spot()).area).toBe(0);
    await inspector.getByRole('button', { name: 'Scale', exact: true }).click();
    await inspector.getByRole('button', { name: 'Curve over life' }).first().hover();
    await ui.button('Back to a plain value').click();
    await expect(graph.node('curveOverLife')).toHaveCount(0);
    await ui.expectSpotAt({ x: -100, y: 0 });
  });

  await test.step('a knob joins a group, leads to its use, and is kept in presets under a new name', async () => {
    await quickly('Count', 'Promote to knob');
    await ui.type(ui.knob('count').getByRole('textbox', { name: 'Group' }), 'Amounts');
    await ui.button('Save knobs as a preset').click();
    await page.keyboard.type('one\n');
    await ui.type(ui.number('count', ui.knob('count')), '2');
    await ui.button('Save knobs as a preset').click();
    await page.keyboard.type('two\n');
    await ui.type(ui.knob('count').getByRole('textbox', { name: 'Name' }), 'dots');
    await ui.button('Apply preset').click();
    await ui.menu('one');
    await expect(ui.number('dots', ui.knob('dots'))).toHaveValue('1');
    await ui.type(ui.number('dots', ui.knob('dots')), '0');
    await expect(ui.button('Apply preset')).toContainText('edited');
    await ui.button('Update preset').click();
    await ui.button('dot › Emitter › Count').click();
    await expect(inspector.getByRole('group', { name: 'Emitter', exact: true })).toBeInViewport();
    await ui.button('Group Amounts').click();
    await expect(ui.knob('dots')).toBeHidden();
    expect(await saved()).toMatchObject({
      knobs: { dots: { group: 'Amounts' } },
      presets: { one: { dots: 0 }, two: { dots: 2 } },
    });
    await ui.button('Apply preset').click();
    await ui.menu('two');
  });

  await test.step('a duplicate becomes a child, overflows, and is fixed in a click', async () => {
    await ui.button('Duplicate system').click();
    await ui.button('Where dot2 is born: once').click();
    const form = page.getByRole('dialog', { name: 'Where dot2 is born' });
    const choose = async (label: string, choice: string) => {
      await form.getByRole('combobox', { name: label }).click();
      await page.getByRole('option', { name: choice }).click();
    };
    await choose('Mode', 'child');
    await choose('Born', 'at its birth');
    await page.keyboard.press('Escape');
    await expect(ui.button('Where dot2 is born: dot · birth')).toBeVisible();
    await ui.type(ui.number('Capacity'), '5');
    await expect(systems.getByRole('button', { name: 'Raise capacity to 16' })).toBeVisible();
    const capped = page.getByRole('checkbox', { name: 'Capped' });
    await capped.click();
    await expect(page.getByRole('button', { name: 'Raise capacity' })).toHaveCount(0);
    await capped.click();
    await ui.panel('Problems').getByRole('button', { name: 'Raise capacity to 16', exact: true }).click();
    await ui.showStep(2);
    // Two parents, with eight children each.
    const gauge = systems.getByRole('meter', { name: 'Capacity used by dot2' });
    await expect(gauge).toHaveAttribute('aria-valuetext', '16 alive of 16');
    expect((await saved()).systems[1].nodes.fromParent).toMatchObject({ options: { on: 'birth' } });

    await ui.button('Solo dot').click();
    await ui.expectSpotAt({ x: -100, y: 0 });
    await ui.button('Solo dot').click();
    await ui.button('Mute dot').click();
    await ui.expectSpotAt({ x: -200, y: 0 });
  });

  await test.step('a list is typed, and a faulty one leaves it as it was', async () => {
    const list = { kind: 'gen.list', options: { values: [[0, 0]] } };
    const spawn = { kind: 'output.spawnPosition', in: { pos: { from: 'list.out' } } };
    await studio.show(effectOf([dotSystem('dot', {}, { list, spawn })]));
    await graph.select('list');
    const values = inspector.getByRole('textbox', { name: 'Values' });
    for (const text of ['[30 -20], [5, 5]', '1, two']) {
      await values.fill(text);
      await values.press('Enter');
    }
    await expect(values).toHaveValue('[30, -20]\n[5, 5]');
    await ui.showStep(1);
    await ui.expectSpotAt({ x: -70, y: -20 });
  });
});
