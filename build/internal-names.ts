import { relative, sep } from 'node:path';
import ts from 'typescript';
import type { Declarations } from './declarations.ts';
import { ROOT } from './paths.js';
import { publicNames } from './public-names.ts';
import { identifiersOf, keysOf, membersOf, nodesOf, stringsOf, wordsIn } from './syntax.ts';

/** What plays effects. Elsewhere an object's keys may be data, such as the ports of a node. */
const PLAYING = /^shared\/(engine|runtime)\//;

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
  /** What modules export to an `import()`, which reads them as members. */
  readonly lazyExports: readonly string[];
}

export interface InternalNames {
  /** Only ever written as members, and the most used first. */
  readonly members: readonly string[];
  /** Known to the shaders and the engine alone, whether as members, in strings or in a shader's text. */
  readonly shaderWords: readonly string[];
  /** What a new name for each of these must not be. */
  readonly takenMembers: ReadonlySet<string>;
  readonly takenWords: ReadonlySet<string>;
}

/** The names that neither a game, a pack, the platform, a library nor generated code knows. */
export function internalNames(declarations: Declarations, contents: Contents): InternalNames {
  const pathOf = ({ fileName }: ts.SourceFile): string => relative(ROOT, fileName).replaceAll(sep, '/');
  const files = declarations.program.getSourceFiles();
  const nodesIn = (isWanted: (file: ts.SourceFile) => boolean): ts.Node[] =>
    files.filter(isWanted).flatMap((file) => nodesOf(file));
  const ambient = nodesIn((file) => file.isDeclarationFile);
  const playing = nodesIn((file) => contents.modules.has(pathOf(file)) && PLAYING.test(pathOf(file)));
  const others = nodesIn((file) => contents.modules.has(pathOf(file)) && !PLAYING.test(pathOf(file)));

  const foreign = new Set([
    ...publicNames(declarations),
    ...membersOf(ambient),
    // Pixi names its systems and pipes in strings, and maps those to members.
    ...stringsOf(ambient),
    ...wordsIn(contents.libraries, /(?<=\.)\w+/g),
    ...contents.lazyExports,
  ]);
  // A type may describe another's object, so only what our classes and objects define is ours.
  const defined = new Set([
    ...membersOf(playing.filter((node) => !ts.isTypeElement(node))),
    ...keysOf(playing),
  ]);

  const strings = stringsOf(
    [...playing, ...others].filter((node) => !node.parent || !ts.isLiteralTypeNode(node.parent)),
  );
  const inShaders = new Set(wordsIn(contents.shaders));
  // A string may be a key, or generated code that reads members.
  const asData = new Set([...strings, ...wordsIn(strings, /(?<=\.)\w+/g), ...keysOf(others), ...inShaders]);
  const uses = new Map<string, number>();
  for (const name of identifiersOf(playing)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const members = [...defined].filter((name) => !foreign.has(name) && !asData.has(name));

  const wordsOf = (nodes: ts.Node[]): Set<string> =>
    new Set([...identifiersOf(nodes), ...wordsIn(stringsOf(nodes))]);
  const [inPlaying, inOthers] = [wordsOf(playing), wordsOf(others)];
  const declared = new Set(wordsIn(contents.shaders, DECLARED_IN_SHADER));
  const shaderWords = [...inShaders].filter((word) => {
    const isOurs = declared.has(word) || defined.has(word) || /^[A-Z_]+$/.test(word);
    // A plain word may also be one of a message.
    const mayBeEnglish = inPlaying.has(word) && !/.[A-Z]/.test(word);
    return word.length > 3 && isOurs && !mayBeEnglish && !inOthers.has(word) && !foreign.has(word);
  });

  return {
    members: members.sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0)),
    shaderWords,
    takenMembers: new Set([...defined, ...membersOf([...playing, ...others]), ...keysOf(others)]),
    takenWords: new Set([...inPlaying, ...inOthers, ...inShaders, ...wordsIn(contents.libraries)]),
  };
}
