import { own } from '../lookup';
import { CATALOG } from './catalog';
import { familyOf } from './families';

type Combiner = 'math.add' | 'math.mul';

/** Where a node's value nearly always goes, so that adding the node can wire it there. */
export interface Feed {
  /** The node's own output. */
  readonly port: string;
  /** The kind of output node, and its input. */
  readonly output: string;
  readonly input: string;
  /** What joins it to a wire, or to a typed value or a knob, that is there already. Without one it replaces that. */
  readonly withWire?: Combiner;
  readonly withValue?: Combiner;
}

const joined = (output: string, input: string, by: Combiner): Feed => ({
  port: 'out',
  output,
  input,
  withWire: by,
  withValue: by,
});
const TURNS = joined('output.writeRotation', 'rot', 'math.add');
const TINTS = joined('output.writeColor', 'color', 'math.mul');

/** By kind, or else by family. */
const FEEDS: Readonly<Record<string, Feed>> = {
  shape: { port: 'pos', output: 'output.spawnPosition', input: 'pos', withValue: 'math.add' },
  field: { port: 'force', output: 'output.addForce', input: 'force' },
  'field.drag': { port: 'drag', output: 'output.drag', input: 'drag' },
  'gen.cone': { port: 'out', output: 'output.initVelocity', input: 'vel' },
  'gen.alphaOverLife': joined('output.writeAlpha', 'alpha', 'math.mul'),
  'gen.scaleOverLife': joined('output.writeScale', 'scale', 'math.mul'),
  'gen.rotationOverLife': TURNS,
  'gen.spin': TURNS,
  'gen.colorOverLife': TINTS,
  'gen.randomColor': TINTS,
  'gen.varyColor': TINTS,
  // A gradient is a whole colour scheme, which another tint would only muddy.
  'gen.gradientOverLife': { port: 'out', output: 'output.writeColor', input: 'color' },
};

export function feedOf(kind: string, catalog = CATALOG): Feed | undefined {
  return catalog.has(kind) ? (own(FEEDS, kind) ?? own(FEEDS, familyOf(kind))) : undefined;
}
