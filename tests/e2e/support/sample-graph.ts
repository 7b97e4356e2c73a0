import type { Effect, GraphNode } from '#shared/document/schema';
import { GraphDriver } from './graph';
import { expect, type Studio } from './studio';
import { WindowDriver } from './window';

export const NODES: Record<string, GraphNode> = {
  spawn: { kind: 'output.spawnPosition', at: [0, 0] },
  life: { kind: 'output.initLife', in: { life: 2 }, at: [0, 110] },
  age: { kind: 'input.age', at: [0, 200] },
  gravity: { kind: 'field.gravity', at: [240, 0] },
  wind: { kind: 'field.directional', in: { strength: 40 }, at: [240, 140] },
  push: { kind: 'output.addForce', in: { force: { from: 'gravity.force' } }, at: [480, 0] },
  shove: { kind: 'output.addForce', at: [480, 140] },
};

export function effectWith(nodes: Record<string, GraphNode>): Effect {
  return { sparkloom: 1, systems: [{ id: 'sparks', capacity: 64, emitter: { rate: 5 }, nodes }] };
}

/** Shows the effect in a tab of its own, paused. */
export async function openGraph(studio: Studio, effect = effectWith(NODES)) {
  const { page, file } = await studio.show(effect);
  const ui = new WindowDriver(page);
  await ui.pause();
  const graph = new GraphDriver(page);
  await expect(graph.nodes()).toHaveCount(Object.keys(effect.systems[0]!.nodes).length);
  const onDisk = () => studio.readJson(file) as Effect;
  const nodesOnDisk = () => onDisk().systems[0]!.nodes;
  const save = () => page.keyboard.press('ControlOrMeta+S');
  const places = () =>
    graph.nodes().evaluateAll((nodes) => nodes.map((node) => node.getAttribute('data-at')));
  return { page, ui, graph, save, onDisk, nodesOnDisk, places };
}
