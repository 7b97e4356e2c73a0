import { NothingToPick } from './draw';
import { EffectParts } from './effect-parts';

const PATHS = { effect: '/document/edits/', atlas: '/atlas/', pack: '/pack/' };
const MODULES = import.meta.glob(['../../../shared/**/edits.ts', '../../../shared/**/edits/*.ts'], {
  eager: true,
});
const SOURCES = import.meta.glob(['../../../shared/**/edits.ts', '../../../shared/**/edits/*.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** By name, every exported function whose return type, which ESLint demands, is an edit or holds one. */
export function editsOf(kind) {
  const paths = Object.keys(SOURCES).filter((path) => path.includes(PATHS[kind]));
  return Object.fromEntries(
    paths.flatMap((path) =>
      SOURCES[path].split(/^export /m).flatMap((declaration) => {
        const [, name, returned] = /^(?:function|const) (\w+)[^]*?\): (.*)/.exec(declaration) ?? [];
        return /Edit\b/.test(returned ?? '') ? [[name, MODULES[path][name]]] : [];
      }),
    ),
  );
}

/** Gives the edit that `make` makes of arguments that suit a document, or one that does nothing if none do. */
export const drawnEdit = (kind, make, argumentsFor, draw) => (document) => {
  try {
    const made = make(...argumentsFor(kind === 'effect' ? new EffectParts(document, draw) : document, draw));
    return made.edit ?? made;
  } catch (error) {
    if (error instanceof NothingToPick) return () => {};
    throw error;
  }
};
