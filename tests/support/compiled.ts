import { frameSetOf } from '#shared/atlas/frame-set';
import { finishProgram } from '#shared/engine/finish-program';
import { loadInThisThread } from '../../electron/cli/load-code';
import { asEffect, programOf } from './effects';

/** An effect, or a system or a list of them, as the runtime takes it. */
export function compiledOf(subject, images = new Map()) {
  const frames = new Map([...images].map(([key, image]) => [key, frameSetOf(image)]));
  const { program, sheets } = finishProgram(programOf(asEffect(subject)), frames);
  const code = () => program.systems.map((system) => loadInThisThread(system.js, system));
  return { name: 'test', program, code, sheets: () => sheets };
}
