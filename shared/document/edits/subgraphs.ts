import { own } from '../../lookup';
import { findNode } from '../address';
import { nodesUnder, subgraphKind, subgraphsUnder, usedSubgraph, usesOf } from '../graphs';
import type { Edit } from '../history';
import { namedTextures } from '../named-textures';
import { nameProblem } from '../names';
import type { Effect } from '../schema';
import { copyOf, setField, setGrouped, withKeyRenamed } from './fields';
import { dropUnusedTextures } from './textures';

const namesIn = ({ subgraphs = {} }: Effect): string[] => Object.keys(subgraphs);

/** Its uses keep their ids, and so their random numbers. */
export function renameSubgraph(from: string, to: string): Edit {
  return (draft) => {
    if (!own(draft.subgraphs, from) || nameProblem(to, namesIn(draft))) return;
    for (const { node } of usesOf(draft, from)) node.kind = subgraphKind(to);
    draft.subgraphs = withKeyRenamed(draft.subgraphs ?? {}, from, to);
  };
}

export function setSubgraphHelp(name: string, help: string): Edit {
  return (draft) => {
    const subgraph = own(draft.subgraphs, name);
    if (subgraph) setField(subgraph, 'help', help || undefined);
  };
}

/** Gives one use a copy of its subgraph, called `name`, so that edits inside reach no other use. */
export function separateUse(graphId: string, useId: string, name: string): Edit {
  return (draft) => {
    const use = findNode(draft, graphId, useId);
    const subgraph = usedSubgraph(draft, use);
    if (!use || !subgraph || nameProblem(name, namesIn(draft))) return;
    setGrouped(draft, 'subgraphs', name, copyOf(subgraph));
    use.kind = subgraphKind(name);
  };
}

/** Those that no system reaches. */
export function unusedSubgraphs(effect: Effect): string[] {
  const used = subgraphsUnder(
    effect,
    effect.systems.flatMap(({ nodes }) => Object.values(nodes)),
  );
  return namesIn(effect).filter((name) => !used.includes(name));
}

/** The textures that only they used go with them. */
export function removeUnusedSubgraphs(): Edit {
  return (draft) => {
    const names = unusedSubgraphs(draft);
    const textures = nodesUnder(
      draft,
      names.map((name) => ({ kind: subgraphKind(name) })),
    ).flatMap(namedTextures);
    for (const name of names) setGrouped(draft, 'subgraphs', name, undefined);
    dropUnusedTextures(draft, textures);
  };
}
