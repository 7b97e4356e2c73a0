import ts from 'typescript';
import { type Declarations, pathFromRoot, PLAYING } from './declarations.ts';
import { PRIVATE_MARK } from './private-names.ts';
import { publicNames } from './public-names.ts';
import { globalsOf, identifiersOf, keysOf, membersOf, nodesOf, stringsOf, wordsIn } from './syntax.ts';

/** Those that see no types but these two: JavaScript's own and WebGPU's. */
const HOSTLESS = /^shared\/(engine|runtime(?!\/web))\//;
const EVERYWHERE = /\/lib\.es[\w.]+$|@webgpu\/types/;

/** After minifying, in WGSL and then in GLSL. */
const DECLARED_IN_SHADER =
  /(?<=\b(?:fn|const|struct) )\w+|(?<![.?\w])\w+(?=:)|(?<=\b(?:float|int|bool|vec\d|sampler2D) )\w+/g;

/** What the package is made of. */
export interface Contents {
  /** Paths from the repository's root. */
  readonly modules: ReadonlySet<string>;
  readonly shaders: readonly string[];
  /** The code of the libraries that are bundled. */
  readonly libraries: readonly string[];
  /** What modules export to a game, or to an `import()`, which reads them as members. */
  readonly exports: readonly string[];
}

export interface InternalNames {
  /** Only ever written as members, and the most used first. */
  readonly members: readonly string[];
  /** Members with the same number may share a name. */
  readonly slots: ReadonlyMap<string, number>;
  /** Also written in strings or in shaders, but only in those of the engine. */
  readonly words: readonly string[];
  /** What a new name for each of these must not be. */
  readonly takenMembers: ReadonlySet<string>;
  readonly takenWords: ReadonlySet<string>;
}

const isOptional = (node: ts.Node): boolean => ts.isTypeElement(node) && Boolean(node.questionToken);

/** The members of each class together with those of its relatives. */
function familiesIn(nodes: readonly ts.Node[]): string[][] {
  const classes = nodes.filter(ts.isClassLike);
  const founderOf = (each: ts.ClassLikeDeclaration): ts.ClassLikeDeclaration => {
    const named = each.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]
      ?.expression;
    const base = named && ts.isIdentifier(named) && classes.find(({ name }) => name?.text === named.text);
    return base ? founderOf(base) : each;
  };
  return [...new Set(classes.map(founderOf))].map((founder) =>
    classes.filter((each) => founderOf(each) === founder).flatMap((each) => membersOf(nodesOf(each))),
  );
}

/**
 * Numbers those of `members` that only classes have, so that no object has two of one number. An optional one
 * is left out, since it is also read from objects that lack it.
 */
function slotsOf(members: readonly string[], nodes: readonly ts.Node[]): Map<string, number> {
  const loose = new Set([...membersOf(nodes.filter(isOptional)), ...keysOf(nodes)]);
  const families = familiesIn(nodes);
  const slots = new Map<string, number>();
  for (const name of members.filter((each) => !loose.has(each))) {
    const used = families.flatMap((family) =>
      family.includes(name) ? family.map((each) => slots.get(each)) : [],
    );
    let slot = 0;
    while (used.includes(slot)) slot++;
    slots.set(name, slot);
  }
  return slots;
}

/** The names that neither a game, a pack, the platform, a library nor generated code knows. */
export function internalNames(declarations: Declarations, contents: Contents): InternalNames {
  const pathOf = ({ fileName }: ts.SourceFile): string => pathFromRoot(fileName);
  const files = declarations.program.getSourceFiles();
  const nodesIn = (isWanted: (file: ts.SourceFile) => boolean): ts.Node[] =>
    files.filter(isWanted).flatMap((file) => nodesOf(file));
  const ambient = nodesIn((file) => file.isDeclarationFile);
  const playing = nodesIn((file) => contents.modules.has(pathOf(file)) && PLAYING.test(pathOf(file)));
  const others = nodesIn((file) => contents.modules.has(pathOf(file)) && !PLAYING.test(pathOf(file)));

  const namesIn = (nodes: ts.Node[]): string[] => [...membersOf(nodes), ...stringsOf(nodes)];
  const onHost = new Set(
    identifiersOf(nodesIn((file) => contents.modules.has(pathOf(file)) && !HOSTLESS.test(pathOf(file)))),
  );

  // Pixi names its systems and pipes in strings, and maps those to members.
  const ofPixi = stringsOf(nodesIn(({ fileName }) => fileName.includes('/pixi.js/')));

  const foreign = new Set([
    ...publicNames(declarations),
    ...namesIn(nodesIn((file) => EVERYWHERE.test(file.fileName))),
    ...[...membersOf(ambient), ...ofPixi].filter((name) => onHost.has(name)),
    ...wordsIn(contents.libraries, /(?<=\.)\w+/g),
    ...contents.exports,
  ]);
  // A type may describe another's object, so only what our classes and objects define is ours.
  const defined = new Set(
    [
      ...membersOf(playing.filter((node) => ts.isAccessor(node) || !ts.isTypeElement(node))),
      ...keysOf(playing),
    ].flatMap((name) => [name, name.replace(PRIVATE_MARK, '')]),
  );

  const strings = stringsOf(
    [...playing, ...others].filter((node) => !node.parent || !ts.isLiteralTypeNode(node.parent)),
  );
  const inShaders = new Set(wordsIn(contents.shaders));
  // A string may be a key, or generated code that reads members.
  const asData = new Set([...strings, ...wordsIn(strings, /(?<=\.)\w+/g), ...keysOf(others), ...inShaders]);
  const uses = new Map<string, number>();
  for (const name of identifiersOf(playing)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const members = [...defined].filter((name) => !foreign.has(name) && !asData.has(name));

  const wordsOf = (nodes: ts.Node[]): string[] => [...identifiersOf(nodes), ...wordsIn(stringsOf(nodes))];
  const inLibraries = wordsIn(contents.libraries);
  // A word is replaced wherever it stands, so it must mean nothing to any other code.
  const known = new Set([
    ...foreign,
    ...keysOf(others),
    ...membersOf(others),
    ...wordsIn(stringsOf(others)),
    ...globalsOf(ambient),
    ...stringsOf(ambient).filter((name) => onHost.has(name)),
  ]);
  // Nor may a plain word be one of a message or a path, or a string that only the platform reads.
  const plainlyUsed = new Set([
    ...wordsIn(stringsOf(playing).filter((text) => /\W/.test(text))),
    ...stringsOf(ambient),
    ...inLibraries,
  ]);
  const declared = new Set(wordsIn(contents.shaders, DECLARED_IN_SHADER));
  const words = [...asData].filter((word) => {
    const isOurs = /.[A-Z]/.test(word)
      ? declared.has(word) || defined.has(word) || (inShaders.has(word) && /^[A-Z_]+$/.test(word))
      : declared.has(word) && !plainlyUsed.has(word);
    return word.length > 3 && isOurs && !known.has(word);
  });

  members.sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
  return {
    members,
    slots: slotsOf(members, [...playing, ...others]),
    words,
    takenMembers: new Set([...defined, ...membersOf([...playing, ...others]), ...keysOf(others)]),
    takenWords: new Set([...wordsOf([...playing, ...others]), ...inShaders, ...inLibraries]),
  };
}
