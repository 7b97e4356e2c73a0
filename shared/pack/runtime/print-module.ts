import { mapValues, present } from '../../lookup';
import { PACK_FORMAT } from '../../runtime/pack-format';
import { extensionsOf } from './extensions-of';
import { printPlan } from './print-plan';
import { Code, Constants, printText, printValue } from './print-value';
import type { SharedAtlas } from './shared-atlas';
import type { ListedEffect, ShippedSystem } from './ship-effect';

/** The names of the files that lie beside a pack's module. */
export interface Siblings {
  readonly pages: readonly string[];
  readonly gpu: string;
  readonly cpu: string;
}

function systemOf(
  { js, layoutWgsl, ...system }: ShippedSystem,
  { places }: SharedAtlas,
  constants: Constants,
): unknown {
  const { sheet, stages, layout, birth, sprite, table, life } = system;
  return {
    ...system,
    layout: mapValues(layout, (group) => constants.share(group)),
    birth: constants.share(birth),
    sprite: constants.share(sprite),
    table: constants.share(table),
    life: typeof life === 'string' ? life : { ...life, plan: printPlan(life.plan) },
    stages: mapValues(stages, ({ values }) => ({ values: constants.share(printPlan(values)) })),
    // Systems with one sheet then have one texture.
    sheet: constants.share({
      ...sheet,
      frames: sheet.frames.map((png) => present(places.get(png), 'a frame')),
    }),
  };
}

/** The pack's ES module. It names its siblings in the one way that every bundler follows. */
export function printModule(listed: readonly ListedEffect[], atlas: SharedAtlas, siblings: Siblings): string {
  const constants = new Constants();
  const effects = listed.map(({ name, effect }): [string, unknown] => [
    name,
    { ...effect, systems: effect.systems.map((system) => systemOf(system, atlas, constants)) },
  ]);
  const pathOf = (file: string): string => printText(`./${file}`);
  const contents = {
    parts: extensionsOf(
      'both',
      listed.map(({ effect }) => effect),
    ),
    pages: siblings.pages.map((file) => new Code(`new URL(${pathOf(file)}, import.meta.url)`)),
    gpu: new Code(`() => import(${pathOf(siblings.gpu)})`),
    cpu: new Code(`() => import(${pathOf(siblings.cpu)})`),
    effects: Object.fromEntries(effects),
  };
  return constants.printModule({
    effects: new Code(`runtime.unpack(${PACK_FORMAT}, ${printValue(contents)})`),
    presets: Object.fromEntries(listed.map(({ name, presets }) => [name, presets])),
  });
}
