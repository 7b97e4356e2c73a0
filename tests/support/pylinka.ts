import { frameSetOf } from '#shared/atlas/frame-set';
import { ForeignFile } from '#shared/importers/foreign-file';
import { PYLINKA } from '#shared/importers/pylinka/index';
import { decodeImage } from '../../electron/host/decode-image';

export const literal = (v) => ({
  t: { number: 'f32', string: 'color', boolean: 'bool' }[typeof v] ?? `vec${v.length}`,
  v,
});

/** A node of Pylinka's. An input is a value, or another such node, which is then wired in. */
export const py = (kind, inputs = {}, structural = undefined, rest = {}) => ({
  kind,
  inputs,
  structural,
  ...rest,
});

const outputPort = (kind) =>
  kind === 'field.drag' ? 'drag' : ({ shape: 'pos', field: 'force' }[kind.split('.')[0]] ?? 'out');

/** One long-lived particle at the origin, unless the arguments say otherwise. */
export function pySystem(outputs = [], rest = {}) {
  const [nodes, edges, ids] = [[], [], new Map()];
  const visit = (node) => {
    if (ids.has(node)) return ids.get(node);
    const { inputs, id = `${rest.id ?? 'n'}_${ids.size + 1}`, ...fields } = node;
    ids.set(node, id);
    const values = { ...fields.values };
    nodes.push({ id, ...fields, values });
    for (const [portId, input] of Object.entries(inputs)) {
      if (!input.kind) values[portId] = literal(input);
      else
        edges.push({
          from: { nodeId: visit(input), portId: outputPort(input.kind) },
          to: { nodeId: id, portId },
        });
    }
    return id;
  };
  const required = [py('output.spawnPosition'), py('output.initLife', { life: 100 })];
  [...required.filter(({ kind }) => !outputs.some((each) => each.kind === kind)), ...outputs].forEach(visit);
  const emitter = { mode: 'once', rate: 1 };
  return { id: 'main', capacity: 20_000, blendMode: 'normal', emitter, ...rest, graph: { nodes, edges } };
}

export const pyProject = (systems, rest = {}) => ({
  format: 'pylinka/v1',
  version: 1,
  systems: [systems].flat(),
  ...rest,
});

/** The conversion, with each texture as a file of its own name. */
export function imported(project) {
  const text = typeof project === 'string' ? project : JSON.stringify(project);
  const { effect, images, remarks } = PYLINKA.convert(new ForeignFile('test.pylinka.json', text));
  const textures = Object.entries(images).map(([name, { settings }]) => [name, { file: name, ...settings }]);
  return {
    effect: { ...effect, textures: Object.fromEntries(textures) },
    images,
    said: remarks.map(({ message }) => message).join('\n'),
  };
}

/** The frames of the images that the file itself holds. */
export async function embeddedFrames(images) {
  const frames = new Map();
  for (const [name, { image }] of Object.entries(images)) {
    const [{ pixels, bytes }] = image;
    if (pixels ?? bytes)
      frames.set(name, frameSetOf(pixels ?? (await decodeImage(Buffer.from(bytes), name))));
  }
  return frames;
}
