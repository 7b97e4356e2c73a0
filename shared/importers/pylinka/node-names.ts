import { own } from '../../lookup';
import { capitalised } from '../../messages';
import type { Vertex } from './wiring';

/** Where the kind's own name says too little, or speaks of something that our node is not. */
const NAMES: Readonly<Record<string, string>> = {
  'output.spawnPosition': 'spawn',
  'output.initLife': 'life',
  'output.initVelocity': 'launch',
  'output.writeColor': 'color',
  'output.writeAlpha': 'alpha',
  'output.writeScale': 'scale',
  'output.writeRotation': 'rotation',
  'output.killIfOutOfRect': 'bounds',
  'field.directional': 'wind',
  'field.drag': 'air',
  'shape.torus': 'ring',
  'shape.polygonalChain': 'line',
  'input.life': 'lifeSpan',
  'gen.frameRandom': 'flicker',
  'math.mad': 'multiplyAdd',
};

const PORT_WORDS: Readonly<Record<string, string>> = { vel: 'velocity', pos: 'position', rot: 'rotation' };

const wordFor = ({ node: { kind } }: Vertex): string => own(NAMES, kind) ?? kind.slice(kind.indexOf('.') + 1);

/** An id that says what the node is for, such as `randomLife` or `addGravity`. */
export function nameFor(vertex: Vertex): string {
  const force = vertex.node.kind === 'output.addForce' ? vertex.sources.get('force') : undefined;
  if (force?.node.kind.startsWith('field.')) return `add${capitalised(wordFor(force))}`;
  if (!vertex.node.kind.startsWith('gen.random')) return wordFor(vertex);
  const [port = ''] = [...(vertex.readers[0]?.sources ?? [])].find(([, source]) => source === vertex) ?? [];
  return port.length > 1 ? `random${capitalised(own(PORT_WORDS, port) ?? port)}` : 'random';
}
