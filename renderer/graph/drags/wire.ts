import { wireProblem } from '#shared/compiler/wiring';
import type { PortRef } from '#shared/document/address';
import { connect } from '#shared/document/edits/graph';
import { setValue } from '#shared/document/edits/values';
import { INPUTS_KIND, OUTPUTS_KIND } from '#shared/document/graphs';
import { useDocumentStore } from '../../document/document-store';
import type { Drag } from '../../ui/drag';
import { useNotices } from '../../ui/notices';
import { useGraphStore } from '../graph-store';
import type { Popup } from '../popup';
import { contains } from '../scene/geometry';
import { type Port, portPoint, samePort, type Scene, type SceneNode } from '../scene/scene';
import { wireTarget } from '../scene/wire-target';
import type { Stage } from '../stage';
import { exposeAction } from '../subgraphs/subgraph-actions';

interface Socket {
  readonly node: SceneNode;
  readonly port: Port;
}

const refOf = ({ node, port }: Socket): PortRef => ({ node: node.id, port: port.name });

function sourceOf({ nodes }: Scene, { source }: Port): Socket | undefined {
  const node = nodes.find(({ id }) => id === source?.node);
  const port = node?.ports.find(({ side, name }) => side === 'output' && name === source?.port);
  return node && port && { node, port };
}

/**
 * Draws a new wire from a socket or, from an input that has a wire, picks that wire up by its end.
 * A new wire that is let go over nothing asks for a node to end at.
 * The document changes once, on the drop, so undo never meets a half-made state.
 */
export function wireDrag(stage: Stage, system: string, pressed: Socket, open: (popup: Popup) => void): Drag {
  const graph = useGraphStore();
  const document = useDocumentStore();
  const source = sourceOf(graph.scene, pressed.port);
  const anchor = source ?? pressed;
  const lifted = source && refOf(pressed);
  const fromOutput = anchor.port.side === 'output';
  const inFlowOrder = <End>(fixed: End, loose: End): [End, End] =>
    fromOutput ? [fixed, loose] : [loose, fixed];
  let target: (Socket & { refusal: string | undefined }) | undefined;
  let makePort: (() => void) | undefined;
  let overNothing: PointerEvent | undefined;

  // Each answer costs a pass over the graph, which does not change during the drag.
  const refusals = new Map<string, string | undefined>();
  function refusalAt(loose: PortRef): string | undefined {
    const key = `${loose.node}.${loose.port}`;
    if (!refusals.has(key))
      refusals.set(key, wireProblem(document.effect, system, ...inFlowOrder(refOf(anchor), loose)));
    return refusals.get(key);
  }

  function putDown(): void {
    graph.lifted = undefined;
    stage.overlay.value = {};
  }

  function search(pointer: PointerEvent): void {
    const end = { ...refOf(anchor), side: anchor.port.side };
    open({
      kind: 'search',
      at: [pointer.clientX, pointer.clientY],
      nodeAt: stage.toGraph(pointer),
      anchor: end,
    });
  }

  function drop(): void {
    if (makePort) return makePort();
    const unplug = lifted ? [setValue({ system, ...lifted }, undefined)] : [];
    if (!target)
      return lifted ? graph.reshape('Remove wire', () => unplug) : overNothing && search(overNothing);
    const [from, to] = inFlowOrder(refOf(anchor), refOf(target));
    if (graph.scene.wires.some((wire) => samePort(wire.from, from) && samePort(wire.to, to))) return;
    if (target.refusal) return useNotices().info(target.refusal);
    graph.reshape(lifted ? 'Move wire' : 'Connect', () => [...unplug, connect(system, from, to)]);
  }

  graph.lifted = lifted;
  return {
    move(_, pointer) {
      const hit = stage.hit(pointer);
      const [width, height] = stage.sizePx.value;
      overNothing =
        !hit && contains({ x: 0, y: 0, width, height }, stage.toCanvas(pointer)) ? pointer : undefined;
      // A wire starts out over its own node, which is no reason to complain.
      const isNewPort =
        hit && !hit.row && !lifted && hit.node.kind === (fromOutput ? OUTPUTS_KIND : INPUTS_KIND);
      makePort = isNewPort ? exposeAction(anchor.node, anchor.port)?.run : undefined;
      const aimed = hit && !makePort && (hit.node.id !== anchor.node.id || hit.socket);
      const found = aimed ? wireTarget(hit, fromOutput ? 'input' : 'output', refusalAt) : undefined;
      target =
        hit && found && hit.socket?.side !== anchor.port.side ? { node: hit.node, ...found } : undefined;

      const snapped = target?.refusal === undefined ? target : undefined;
      const looseEnd = snapped ? portPoint(snapped.node, snapped.port) : stage.toGraph(pointer);
      const [from, to] = inFlowOrder(portPoint(anchor.node, anchor.port), looseEnd);
      stage.overlay.value = {
        wire: { from, to, type: anchor.port.type, refused: target?.refusal !== undefined },
        hover: snapped && { node: snapped.node.id, part: snapped.port },
        tip:
          target?.refusal === undefined ? undefined : { text: target.refusal, at: stage.toCanvas(pointer) },
      };
    },
    commit() {
      putDown();
      drop();
    },
    revert: putDown,
  };
}
