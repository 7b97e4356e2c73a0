import { wireProblem } from '#shared/compiler/wiring';
import { connect } from '#shared/document/edits/graph';
import { setValue } from '#shared/document/edits/values';
import type { Vec2 } from '#shared/document/values';
import { distance } from '#shared/geometry/vectors';
import { useDocumentStore } from '../document/document-store';
import type { MenuAction, MenuEntry } from '../ui/menu';
import { useNotices } from '../ui/notices';
import { useGraphStore } from './graph-store';
import type { Popup } from './popup';
import { type Port, portPoint, type SceneNode } from './scene/scene';

/** Trying a wire costs a pass over the graph, so only the nearest are tried before they are chosen. */
const MOST_TRIED = 60;

/** Wiring without a pointer: a menu of the node's ports, then one of the ports that the choice can join. */
export function openWireMenu(system: string, node: SceneNode, at: Vec2, open: (popup: Popup) => void): void {
  const graph = useGraphStore();
  const { effect } = useDocumentStore();
  // A menu closes after its choice has run, and would take the next popup with it.
  const openNext = (popup: Popup): void => void setTimeout(() => open(popup));

  function partners(own: Port): MenuAction[] {
    const here = portPoint(node, own);
    return graph.scene.nodes
      .filter(({ id }) => id !== node.id)
      .flatMap((other) =>
        other.ports.filter(({ side }) => side !== own.side).map((port) => ({ other, port })),
      )
      .sort((a, b) => distance(portPoint(a.other, a.port), here) - distance(portPoint(b.other, b.port), here))
      .flatMap(({ other, port }, index) => {
        const [mine, theirs] = [
          { node: node.id, port: own.name },
          { node: other.id, port: port.name },
        ];
        const [from, to] = own.side === 'output' ? [mine, theirs] : [theirs, mine];
        const refusal = (): string | undefined => wireProblem(effect, system, from, to);
        if (index < MOST_TRIED && refusal() !== undefined) return [];
        const run = (): void => {
          const reason = refusal();
          if (reason === undefined) graph.reshape('Connect', () => [connect(system, from, to)]);
          else useNotices().info(reason);
        };
        return [{ title: `${other.id}.${port.name}`, shortcut: other.title, run }];
      });
  }

  function choices(port: Port): MenuEntry[] {
    const end = { node: node.id, port: port.name };
    const unplug = (): void => graph.reshape('Remove wire', () => [setValue({ system, ...end }, undefined)]);
    const others = partners(port);
    return [
      {
        title: 'New node…',
        run: () => openNext({ kind: 'search', at, anchor: { ...end, side: port.side } }),
      },
      ...(port.source ? [{ title: 'Remove wire', run: unplug }] : []),
      ...(others.length > 0 ? ['separator' as const, ...others] : []),
    ];
  }

  const [only, second] = node.ports;
  const entries = node.ports.map((port) => ({
    title: port.name,
    shortcut: `${port.type ?? ''} ${port.side}`,
    run: () => openNext({ kind: 'menu', at, entries: choices(port) }),
  }));
  if (only) open({ kind: 'menu', at, entries: second ? entries : choices(only) });
}
