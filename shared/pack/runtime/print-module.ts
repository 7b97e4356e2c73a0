import type { StageProgram, ValuePlan } from '../../compiler/program';
import { minifyShader } from '../../engine/minify-shader';
import { present } from '../../lookup';
import { PACK_FORMAT, type PackedOperation } from '../../runtime/pack-format';
import type { ListedEffect } from './effect-store';
import { extensionsOf } from './extensions-of';
import { Code, Constants, printText, printValue } from './print-value';
import type { SharedAtlas } from './shared-atlas';
import type { ShippedSystem } from './ship-effect';

export const BANNER = '// Written by Sparkloom, and written over by the next export.';

const mapValues = <From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From) => To,
): Record<string, To> => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));

function planOf({ loads, operations, floats, integers }: ValuePlan): unknown {
  const packed = operations.map(({ name, args }, at): PackedOperation => [
    name,
    ...args.map((register) => loads.length + at - register),
  ]);
  const call = `runtime.unpackOperations(${[loads.length, ...packed].map(printValue).join()})`;
  return { loads, operations: new Code(call), floats, integers };
}

/** Stages share their helpers and structs, so each block of WGSL is a constant. */
function stageOf({ values, wgsl }: StageProgram, constants: Constants): unknown {
  const blocks = wgsl.split('\n\n').map((block) => constants.share(minifyShader(block)).text);
  return { values: constants.share(planOf(values)), wgsl: new Code(blocks.join('+')) };
}

/** `js` is an object literal with a method for each stage. */
function methodsOf(js: string, constants: Constants): Record<string, Code> {
  const methods = [...js.matchAll(/^ {2}(\w+)(\([^]*?^ {2}\})/gm)].map(([, name = '', rest = '']) => [
    name,
    constants.share(new Code(`function${rest.replace(/^ +/gm, '')}`)),
  ]);
  return Object.fromEntries(methods) as Record<string, Code>;
}

function systemOf(system: ShippedSystem, { places }: SharedAtlas, constants: Constants): unknown {
  const { sheet, stages, layout, birth, sprite, table, code } = system;
  return {
    ...system,
    layout: mapValues(layout, (group) => constants.share(group)),
    birth: constants.share(birth),
    sprite: constants.share(sprite),
    table: constants.share(table),
    stages: mapValues(stages, (stage) => stageOf(stage, constants)),
    code: methodsOf(code, constants),
    // Systems with one sheet then have one texture.
    sheet: constants.share({
      ...sheet,
      frames: sheet.frames.map((png) => present(places.get(png), 'a frame')),
    }),
  };
}

/** The pack's ES module. `pageFiles` lie beside it, and are named in the one way that every bundler follows. */
export function printModule(
  listed: readonly ListedEffect[],
  atlas: SharedAtlas,
  pageFiles: readonly string[],
): string {
  const constants = new Constants();
  const effects = listed.map(({ name, effect }) => [
    name,
    {
      ...effect,
      systems: effect.systems.map((system) => systemOf(system, atlas, constants)),
    },
  ]);
  const pages = pageFiles.map((file) => `new URL(${printText(`./${file}`)}, import.meta.url)`);
  const extensions = extensionsOf(listed.map(({ effect }) => effect)).map((name) => `runtime.${name}`);
  const presets = listed.map(({ name, presets }) => [name, presets]);
  return [
    BANNER,
    // As a namespace, so that a runtime of another format gets as far as saying so.
    "import * as runtime from 'sparkloom/pack';",
    ...constants.declarations,
    `export const effects = runtime.unpack(${PACK_FORMAT}, [${extensions.join(', ')}], [${pages.join(', ')}], ${printValue(Object.fromEntries(effects))});`,
    `export const presets = ${printValue(Object.fromEntries(presets))};`,
    '',
  ].join('\n');
}
