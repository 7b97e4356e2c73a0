import { evaluate } from '#shared/builder/evaluate';
import { finishProgram } from '#shared/engine/finish-program';
import { asEffect, programOf } from './effects';
import { framesOf } from './frames';

/** An effect, or a system or a list of them, as the runtime takes it. */
export function compiledOf(subject, images = new Map()) {
  const { program, sheets } = finishProgram(programOf(asEffect(subject)), framesOf(images));
  const code = () => program.systems.map(({ js }) => evaluate(js));
  return { name: 'test', program, code, sheets: () => sheets };
}
