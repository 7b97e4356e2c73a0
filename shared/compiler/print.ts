import { indent } from './print-body';
import type { EffectProgram } from './program';

export const CODE_TARGETS = ['wgsl', 'js'] as const;
export type CodeTarget = (typeof CODE_TARGETS)[number];

/**
 * The generated code of each system in turn; as JavaScript, a module that exports them as a list.
 * Systems are numbered, since no text from the file enters code.
 */
export function printEffect({ systems }: EffectProgram, target: CodeTarget): string {
  const heading = (index: number): string => `// System ${index + 1}`;
  if (target === 'wgsl') return systems.map(({ wgsl }, index) => `${heading(index)}\n\n${wgsl}`).join('\n');
  const lines = systems.flatMap(({ js }, index) => [heading(index), ...`${js},`.split('\n')]);
  return ['export default [', ...indent(lines), '];', ''].join('\n');
}
