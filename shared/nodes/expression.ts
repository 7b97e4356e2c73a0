import { compileExpression } from '../expression/compile';
import { defineVaryingNode, type Variant } from './definition';
import type { OptionSpec } from './options';

const STARTER = `// Pulls toward a point.
in center = vec2(0, -100);
in pull = 400;

let gap = center - position;
out force = normalize(gap) * pull;
`;

/** Between them these use every type, stage and form of statement. */
const SAMPLES = [
  'in a = 1; in b = 1; in c = 0; out result = a * b + c;',
  'in size = 60; let t = time * 3 + random(); out offset = vec2(sin(t), sin(2 * t) / 2) * size;',
  'in tint = #ff8040; in t = 0.5; out color = mix(tint, tint.bgra, smoothstep(0, 1, t * ageNormalized));',
  'in v: vec2; in on = true; out turned = select(v.yx, rotate(v, noise(v / 90, 2)), on || v.x > 9);',
  'in limit = 80; let speed = length(velocity); out fast = speed > limit; out drag = pow(speed / 99, 2);',
];

const SOURCE_OPTION: OptionSpec<string> = {
  editor: 'code',
  default: STARTER,
  help: 'Statements that start with "in" for an input, "let" for a value or "out" for an output.',
  choices: [STARTER, ...SAMPLES],
  fixFor: (given) => (typeof given === 'string' ? undefined : 'Write the source as one string.'),
  summary: (source) => /^\s*\/\/(.*)/.exec(source)?.[1]?.trim() || 'Edit…',
};

const MOST_REMEMBERED = 256;
/** The window asks for a node's ports many times between two edits. */
const remembered = new Map<string, Variant>();

export const EXPRESSION_NODE = defineVaryingNode({
  kind: 'math.expression',
  title: 'Expression',
  help: 'A few lines of code with ports of their own, for a custom force, path or formula.',
  keywords: ['code', 'formula', 'script', 'custom', 'wgsl'],
  options: { source: SOURCE_OPTION },
  vary: ({ source }) => {
    const variant = remembered.get(source) ?? compileExpression(source);
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(source, variant);
    return variant;
  },
});
