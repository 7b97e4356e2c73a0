import { type Diagnostic, pathOfPlace } from '#shared/compiler/diagnostic';
import { subgraphId } from '#shared/document/graphs';
import { quote } from '#shared/messages';

export interface Whereabouts {
  readonly systemId: string | undefined;
  readonly graphId: string | undefined;
  readonly path: readonly string[];
}

/** The problems of the graph that is shown, each on a node of that graph: one further in is on the use that leads there. */
export function problemsIn(
  all: readonly Diagnostic[],
  { systemId, graphId, path }: Whereabouts,
): Diagnostic[] {
  return all.flatMap((problem): Diagnostic[] => {
    if (problem.subgraph !== undefined) return subgraphId(problem.subgraph) === graphId ? [problem] : [];
    const steps = pathOfPlace(problem);
    if (
      systemId === undefined ||
      problem.system !== systemId ||
      path.some((id, depth) => id !== steps[depth])
    )
      return [];
    const [node, ...inside] = steps.slice(path.length);
    if (inside.length === 0) return [{ ...problem, node, inside: undefined }];
    const { severity, code, system, message } = problem;
    return [
      { severity, code, system, node, inside, message: `In ${inside.map(quote).join(' > ')}: ${message}` },
    ];
  });
}
