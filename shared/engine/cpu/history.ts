import type { Group, ParticleLayout } from '../../compiler/layout';
import { present } from '../../lookup';
import type { Words } from '../words';

/** Writes each particle's head into its ring of points, as shaders/history.wgsl does. */
export function recordHeads(
  buffers: Readonly<Record<Group, Words>>,
  layout: ParticleLayout,
  used: number,
): void {
  // By the names that the shader reads too: see ribbon-layout.ts.
  const wordOf = (name: string): number =>
    present(
      layout.motion.fields.find(({ key }) => key === name),
      name,
    ).word;
  const [head, move] = [wordOf('ribbonHead'), wordOf('ribbonMove')];
  const [taken, pace] = [wordOf('ribbonTaken'), wordOf('ribbonPace')];
  const { floats, integers } = buffers.motion;
  const history = buffers.history.floats;
  const points = layout.history.fields.length;
  for (let slot = 0; slot < used; slot++) {
    const at = slot * layout.motion.strideWords;
    const newest = integers[at + taken] ?? 0;
    for (let nth = 0; nth < (newest === 0 ? points : 1); nth++) {
      const word = 2 * (slot * points + ((newest + points - nth) % points));
      const steps = nth * (floats[at + pace] ?? 0);
      history[word] = (floats[at + head] ?? 0) - (floats[at + move] ?? 0) * steps;
      history[word + 1] = (floats[at + head + 1] ?? 0) - (floats[at + move + 1] ?? 0) * steps;
    }
  }
}
