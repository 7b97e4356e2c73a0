import ts from 'typescript';
import type { Declarations } from './declarations.ts';
import { isPrivate, membersOf, nodesOf, stringsOf } from './syntax.ts';

/** A game may extend a class that extends another, as Pixi's do, and its own short names must not meet ours. */
const isShown = (node: ts.Node): boolean =>
  !isPrivate(node) || (ts.isClassLike(node.parent) && Boolean(node.parent.heritageClauses));

/** The members and the strings of all the types that a game can reach from the package's exports. */
export function publicNames({ files }: Declarations): string[] {
  const options = { noLib: true, types: [], module: ts.ModuleKind.Preserve };
  const host = Object.assign(ts.createCompilerHost(options, true), {
    readFile: (path: string) => files.get(path.slice(1)),
    fileExists: (path: string) => files.has(path.slice(1)),
    directoryExists: undefined,
    realpath: undefined,
  });
  const entries = [...files.keys()].filter((path) => !path.includes('/')).map((path) => `/${path}`);
  const program = ts.createProgram(entries, options, host);
  const checker = program.getTypeChecker();
  const reached = new Set(
    entries.flatMap((path) => {
      const file = program.getSourceFile(path);
      const module = file && checker.getSymbolAtLocation(file);
      return module ? checker.getExportsOfModule(module) : [];
    }),
  );
  const names: string[] = [];
  for (const symbol of reached) {
    const { declarations = [] } =
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const nodes = declarations.flatMap((each) => nodesOf(each, isShown));
    names.push(...membersOf(nodes), ...stringsOf(nodes));
    for (const node of nodes.filter(ts.isIdentifier)) {
      const named = checker.getSymbolAtLocation(node);
      if (named) reached.add(named);
    }
  }
  return names;
}
