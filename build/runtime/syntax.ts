import ts from 'typescript';

export function nodesOf(root: ts.Node, isEntered: (node: ts.Node) => boolean = () => true): ts.Node[] {
  const nodes = [root];
  for (const node of nodes) node.forEachChild((child) => void (isEntered(child) && nodes.push(child)));
  return nodes;
}

function nameOf(node: ts.Node): string[] {
  const { name } = node as ts.NamedDeclaration;
  return name && (ts.isIdentifier(name) || ts.isStringLiteral(name)) ? [name.text] : [];
}

const isMember = (node: ts.Node): boolean =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isParameterPropertyDeclaration(node, node.parent);

export const isPrivate = (node: ts.Node): boolean =>
  isMember(node) && Boolean(ts.getCombinedModifierFlags(node as ts.Declaration) & ts.ModifierFlags.Private);

/** Of classes and of types. */
export const membersOf = (nodes: readonly ts.Node[]): string[] => nodes.filter(isMember).flatMap(nameOf);

/** Of declarations: what code may use, or import, by name. */
export const globalsOf = (nodes: readonly ts.Node[]): string[] =>
  nodes
    .filter(
      (node) =>
        ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node),
    )
    .flatMap(nameOf);

/** Of object literals. */
export const keysOf = (nodes: readonly ts.Node[]): string[] =>
  nodes.filter(ts.isObjectLiteralExpression).flatMap(({ properties }) => properties.flatMap(nameOf));

export const stringsOf = (nodes: readonly ts.Node[]): string[] =>
  nodes.flatMap((node) =>
    ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) || ts.isRegularExpressionLiteral(node)
      ? [node.text]
      : [],
  );

export const identifiersOf = (nodes: readonly ts.Node[]): string[] =>
  nodes.filter(ts.isIdentifier).map(({ text }) => text);

export const wordsIn = (texts: readonly string[], word = /\w+/g): string[] =>
  texts.flatMap((text) => text.match(word) ?? []);

export type Edit = readonly [start: number, end: number, text: string];

/** Edits may not overlap, unless they are the same. */
export function edited(source: string, edits: readonly Edit[]): string {
  return [...new Map(edits.map((edit) => [edit[0], edit])).values()]
    .sort(([a], [b]) => b - a)
    .reduce((code, [start, end, text]) => code.slice(0, start) + text + code.slice(end), source);
}
