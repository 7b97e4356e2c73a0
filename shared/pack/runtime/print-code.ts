import { minifyShader } from '../../engine/minify-shader';
import { mapValues } from '../../lookup';
import { extensionsOf } from './extensions-of';
import { Code, Constants } from './print-value';
import type { ShippedEffect, ShippedSystem } from './ship-effect';

/** Stages share their helpers and structs, so each block of WGSL is a constant. */
export function printShader(wgsl: string, constants: Constants): Code {
  const blocks = wgsl.split('\n\n').map((block) => constants.share(minifyShader(block)).text);
  return new Code(blocks.join('+'));
}

const shadersOf = ({ stages, layoutWgsl }: ShippedSystem, constants: Constants): Record<string, Code> =>
  mapValues({ ...stages, layout: { wgsl: layoutWgsl } }, ({ wgsl }) => printShader(wgsl, constants));

/** `js` is an object literal with a method for each stage. */
function methodsOf({ js }: ShippedSystem, constants: Constants): Record<string, Code> {
  const methods = [...js.matchAll(/^ {2}(\w+)(\([^]*?^ {2}\})/gm)].map(([, name = '', rest = '']) => [
    name,
    constants.share(new Code(`function${rest.replace(/^ +/gm, '')}`)),
  ]);
  return Object.fromEntries(methods) as Record<string, Code>;
}

/** The module that only one back end imports: see `ImportCode`. */
export function printCode(side: 'gpu' | 'cpu', effects: readonly ShippedEffect[]): string {
  const constants = new Constants();
  const codeOf = side === 'gpu' ? shadersOf : methodsOf;
  const code = effects.map(({ systems }) => systems.map((system) => codeOf(system, constants)));
  return constants.printModule({ parts: extensionsOf(side, effects), code });
}
