import { postorder } from '../../ir/traverse';
import { listed, quote } from '../../messages';
import type { Say } from '../remarks';
import { called, runningSources, type Vertex } from './wiring';

const isOutput = ({ node }: Vertex): boolean => node.kind.startsWith('output.');
const KEPT_DRAWS = new Set(['gen.random', 'gen.randomRange', 'gen.randomVec2']);

/** Why an output does nothing in Pylinka, or keeps it from running the system. */
function whyIdle(output: Vertex, outputs: readonly Vertex[], isChild: boolean): string | undefined {
  const { kind } = output.node;
  const setterAt = outputs.findIndex(({ node }) => node.kind === 'output.setVelocity');
  const isOverruled =
    kind === 'output.reflectInRect'
      ? outputs.indexOf(output) < setterAt
      : setterAt >= 0 && (kind === 'output.addForce' || kind === 'output.drag');
  if (isOverruled) return 'output.setVelocity overrules it';
  if (kind === 'output.deathBurst' && !isChild) return 'the system is born from no other';
  const isExtra = !output.kind.repeats && outputs.find(({ node }) => node.kind === kind) !== output;
  return isExtra ? 'a system takes only one of its kind' : undefined;
}

/** The outputs that have an effect, in order. Each of the others that is not muted gets a remark. */
export function workingOutputs(vertices: readonly Vertex[], isChild: boolean, say: Say): Vertex[] {
  const outputs = vertices.filter((vertex) => isOutput(vertex) && !vertex.isMuted);
  return outputs.filter((output) => {
    const cause = whyIdle(output, outputs, isChild);
    if (cause) say(`The node ${called(output.node)} is bypassed, as ${cause}.`);
    return !cause;
  });
}

export const isIdleAmong = (vertex: Vertex, outputs: readonly Vertex[]): boolean =>
  vertex.isMuted || (isOutput(vertex) && !outputs.includes(vertex));

/** Takes away each wire that would read a particle before it is born, on which Pylinka fails. */
export function cutUnbornReads(vertices: readonly Vertex[], say: Say): void {
  const living = new Set<Vertex>();
  for (const vertex of vertices.filter(({ isMuted }) => !isMuted)) {
    const early = [...vertex.sources].filter(([, source]) => living.has(source));
    if (vertex.kind.stage === 'step' || early.length > 0) living.add(vertex);
    for (const [port] of vertex.kind.stage === 'birth' ? early : []) {
      vertex.sources.delete(port);
      say(
        `The wire into ${quote(port)} of the node ${called(vertex.node)} is left out, as it has no value at birth.`,
      );
    }
  }
}

/** Pylinka numbers its draws afresh in each stage, so those of a step repeat those of the birth. */
export function remarkOnDraws(outputs: readonly Vertex[], say: Say): void {
  const inStep = postorder(
    outputs.filter(({ kind }) => kind.stage === 'step'),
    runningSources,
  );
  const draws = inStep.filter(({ node }) => KEPT_DRAWS.has(node.kind)).map(({ node }) => called(node));
  if (draws.length > 0)
    say(
      `The random numbers of ${listed(draws)} are their own. In Pylinka they repeat those that a particle drew at birth.`,
    );
}
