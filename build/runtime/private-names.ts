import ts from 'typescript';
import { type Edit, edited, isPrivate, membersOf, nodesOf } from './syntax.ts';

export const PRIVATE_MARK = 'OfItsOwn';

const isThis = (node: ts.Node | undefined): boolean => node?.kind === ts.SyntaxKind.ThisKeyword;

/** The private names of a class that extends another stay as they are: see `publicNames`. */
const isExtending = ({ token }: ts.HeritageClause): boolean => token === ts.SyntaxKind.ExtendsKeyword;

/** What a name stands for where it is written. Another object's member may be that of one of the same class. */
function roleOf(name: ts.Identifier): 'own member' | "another's member" | 'key' | 'variable' {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name)
    return isThis(parent.expression) ? 'own member' : "another's member";
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name) {
    if (ts.isArrayBindingPattern(parent.parent) || parent.dotDotDotToken) return 'variable';
    return isThis(parent.parent.parent.initializer) ? 'own member' : "another's member";
  }
  if (
    ts.isObjectLiteralElement(parent) &&
    ts.isObjectLiteralExpression(parent.parent) &&
    parent.name === name
  ) {
    const user = parent.parent.parent;
    return ts.isBinaryExpression(user) && user.left === parent.parent ? "another's member" : 'key';
  }
  return ts.isClassElement(parent) && parent.name === name ? 'own member' : 'variable';
}

function editsIn(owner: ts.ClassLikeDeclaration, member: ts.Node): Edit[] {
  const [text = ''] = membersOf([member]);
  const uses = nodesOf(owner)
    .filter(ts.isIdentifier)
    .filter((name) => name.text === text);
  if (uses.some((name) => roleOf(name) === "another's member")) return [];
  const marked = text + PRIVATE_MARK;
  return uses.flatMap((name): Edit[] => {
    const { parent, end } = name;
    const [role, start] = [roleOf(name), name.getStart()];
    // A member that is a parameter is also a variable of the constructor.
    const isInScope = ts.isParameter(member) && start >= member.parent.pos && end <= member.parent.end;
    if (role === 'own member') {
      const bindsIt = ts.isBindingElement(parent) && !parent.propertyName && !isInScope;
      return [[start, end, bindsIt ? `${marked}: ${text}` : marked]];
    }
    if (!isInScope) return [];
    if (ts.isShorthandPropertyAssignment(parent)) return [[start, end, `${text}: ${marked}`]];
    return role === 'variable' ? [[start, end, marked]] : [];
  });
}

/**
 * The source with a suffix on the names of its private members. Names are shortened by their spelling, so this
 * lets a private `entries` get a short one although a `Map` has that name too.
 */
export function withPrivatesMarked(source: string): string {
  const file = ts.createSourceFile('module.ts', source, ts.ScriptTarget.Latest, true);
  const edits = nodesOf(file)
    .filter(isPrivate)
    .flatMap((member) => {
      const owner = ts.findAncestor(member, ts.isClassLike);
      return owner && !owner.heritageClauses?.some(isExtending) ? editsIn(owner, member) : [];
    });
  return edited(source, edits);
}
