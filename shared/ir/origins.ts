import type { Expr } from './expr';

// Which node each expression comes from, followed through every rewriting of the IR. Nothing is recorded outside
// `traceOrigins`, so an ordinary compile pays nothing, and an expression carries nothing that could reach code.
// A pass that rebuilds expressions without `substituter` calls `noteRewrite`, and one that writes a tape its `mark`.

/** A node `makes` an expression, `takes` it as an output does its input, or `hosts` the value of a uniform. */
export interface Origin {
  readonly node: string;
  readonly role: 'makes' | 'takes' | 'hosts';
}

let trace:
  { readonly systemId: string; readonly origins: Map<Expr, Set<Origin>>; tags: Origin[][] } | undefined;

/** Runs a compile that records the origins in one system. The `tagOf` any line is an index into `tags`. */
export function traceOrigins<T>(systemId: string, compile: () => T): { result: T; tags: Origin[][] } {
  const tags: Origin[][] = [];
  trace = { systemId, origins: new Map(), tags };
  try {
    return { result: compile(), tags };
  } finally {
    trace = undefined;
  }
}

export const isTracing = (): boolean => trace !== undefined;
export const originsOf = (expr: Expr): Origin[] => [...(trace?.origins.get(expr) ?? [])];

function mark(expr: Expr, origins: readonly Origin[]): void {
  // Constants are shared by formulas that have nothing else in common.
  if (!trace || origins.length === 0 || expr.op === 'constant') return;
  trace.origins.set(expr, new Set([...originsOf(expr), ...origins]));
}

/** `roots` and what lies under them, down to but without `floor`. */
function above(roots: readonly Expr[], floor: readonly Expr[]): Expr[] {
  const stops = new Set(floor);
  const found = new Set(roots.filter((root) => !stops.has(root)));
  for (const { args } of found) for (const arg of args) if (!stops.has(arg)) found.add(arg);
  return [...found];
}

export interface BuiltNode {
  readonly systemId: string;
  readonly node: string;
  readonly wiredIn: readonly Expr[];
  readonly results: readonly Expr[];
  readonly isOutput: boolean;
}

export function noteNode({ systemId, node, wiredIn, results, isOutput }: BuiltNode): void {
  if (trace?.systemId !== systemId) return;
  const [makes, takes] = [[{ node, role: 'makes' } as const], [{ node, role: 'takes' } as const]];
  for (const expr of above(results, wiredIn)) {
    // Any stage reads the particle, so such a leaf is a node's own only if it is all that the node gives.
    const isCommon = expr.args.length === 0 && expr.op !== 'tweakable' && !results.includes(expr);
    if (!isCommon) mark(expr, makes);
  }
  if (!isOutput) return;
  for (const result of results)
    for (const expr of result.op === 'vector' ? result.args : [result]) mark(expr, takes);
}

/** `result` stands for `source` from now on. */
export function noteRewrite(source: Expr, result: Expr): void {
  if (trace) mark(result, originsOf(source));
}

/** Finds each tag in traced code. No code holds this character. */
export const TAG = /§(\d+)§/g;

/** Text to put anywhere in a line of traced code, to say where that line comes from. Otherwise it is empty. */
export function tagOf(origins: readonly Origin[]): string {
  return trace && origins.length > 0 ? `§${trace.tags.push([...origins]) - 1}§` : '';
}
