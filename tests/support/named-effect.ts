import { effectOf, from, life, node, once, system, tint } from './effects';

/** One still sprite, in an effect that has `name` wherever a file can hold text. Its texture is `dot.png`. */
export function effectNamed(name) {
  const port = name.replaceAll('.', '_');
  const comment = name.replace(/[\n\r\u2028\u2029]/g, ' ');
  const nodes = {
    ...life(0.1),
    ...tint('#ff0000'),
    [name]: node(`subgraph.${name}`, { [port]: { knob: name } }),
    code: node('math.expression', {}, { source: `in pull = 1; // ${comment}\nout force = vec2(pull, 0);` }),
    push: node('output.addForce', { force: from(`${name}.force`) }),
    shove: node('output.addForce', { force: from('code.force') }),
  };
  const subgraph = {
    help: name,
    inputs: [{ name: port, type: 'f32', unit: name, help: name }],
    outputs: [{ name: 'force', type: 'vec2' }],
    nodes: {
      inputs: node('ports.inputs'),
      wind: node('field.directional', { strength: from(`inputs.${port}`) }),
      outputs: node('ports.outputs', { force: from('wind.force') }),
    },
  };
  const notes = { comment: { text: name }, box: { frame: name, around: ['push'] } };
  return effectOf(system(nodes, { id: name, emitter: once(1), sprite: { texture: name, size: 8 }, notes }), {
    name,
    knobs: { [name]: { type: 'f32', value: 1, min: 0, max: 2, unit: name, group: name } },
    presets: { [name]: { [name]: 2 } },
    stage: { help: name, controls: { force: { knob: name, label: name } } },
    textures: { [name]: { file: 'dot.png' } },
    subgraphs: { [name]: subgraph },
  });
}
