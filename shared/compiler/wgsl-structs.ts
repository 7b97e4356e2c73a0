import type { IrType } from '../ir/types';
import type { ParticleLayout, StructLayout } from './layout';

/** Where generated code expects its values, in bind group 0. No shader has both `look` and `ribbon`. */
export const VALUE_BINDINGS = { spawn: 0, update: 1, look: 2, ribbon: 2, table: 3, event: 5 } as const;

export const TYPE_NAMES: Record<IrType, string> = {
  f32: 'f32',
  u32: 'u32',
  bool: 'bool',
  vec2: 'vec2f',
  vec4: 'vec4f',
  color: 'vec4f',
};

export function printStruct(name: string, { fields }: StructLayout): string {
  return [
    `struct ${name} {`,
    ...fields.map((field) => `  ${field.name}: ${TYPE_NAMES[field.type]},`),
    '}',
  ].join('\n');
}

export function printLayout(layout: ParticleLayout, prefix = ''): string {
  return [
    printStruct(`${prefix}Motion`, layout.motion),
    printStruct(`${prefix}Traits`, layout.traits),
    printStruct(`${prefix}Fate`, layout.fate),
    `struct ${prefix}Particle {\n  motion: ${prefix}Motion,\n  traits: ${prefix}Traits,\n  fate: ${prefix}Fate,\n}`,
  ].join('\n\n');
}
