import type { EffectProgram } from './program';

export const CODE_TARGETS = ['wgsl'] as const;
export type CodeTarget = (typeof CODE_TARGETS)[number];

/** The generated code of each system in turn. Systems are numbered, since no text from the file enters code. */
export function printEffect({ systems }: EffectProgram, target: CodeTarget): string {
  return systems.map((system, index) => `// System ${index + 1}\n\n${system[target]}`).join('\n');
}
