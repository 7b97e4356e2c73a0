import { copyNodes, readClipping, writeClipping } from '#shared/document/clipping';
import { freeNodeId } from '#shared/document/edits/graph';
import { freeNoteId } from '#shared/document/edits/notes';
import { NOTE_COLORS } from '#shared/document/graph-schema';
import { allNodes, findGraph, subgraphKind } from '#shared/document/graphs';
import * as schema from '#shared/document/schema';
import { VALUE_TYPES } from '#shared/document/values';
import { LIGHTS } from '#shared/light';
import { CATALOG } from '#shared/nodes/catalog';
import { feedOf } from '#shared/nodes/feeds';
import type { Draws } from './draw';
import type { EffectParts } from './effect-parts';

const FILES = ['spark.png', 'art/spark.png', 'my sheets/puff.json'];
const TEXTURES = [{ file: FILES[0] }, { file: FILES[1], columns: 4, rows: 1 }, { atlas: FILES[2] }];
const TIMES_SEC = [0, 0.25, 1 / 3, 1, 7];
const GRADIENT = [
  [0, '#ffffff'],
  [1, '#ff000000'],
];

const NODES: Draws<EffectParts> = {
  addNode(parts, draw) {
    const [id, graph] = parts.graph();
    const uses = Object.keys(parts.effect.subgraphs ?? {}).map(subgraphKind);
    const kind = draw.one(draw.one([[...CATALOG.keys()], [...CATALOG.keys()], uses]));
    return [id, freeNodeId(graph, kind), kind, draw.point()];
  },
  removeNodes: (parts) => parts.selection().slice(0, 2),
  dissolveNodes: (parts) => parts.selection().slice(0, 2),
  setBypass: (parts, draw) => [...parts.selection().slice(0, 2), draw.flag()],
  moveNodes(parts, draw) {
    const [id, nodes] = parts.selection();
    return [id, Object.fromEntries(nodes.map((node) => [node, draw.point()]))];
  },
  connect(parts) {
    const { system, ...from } = parts.port('outputs');
    return [system, from, parts.port('inputs', system)];
  },
  feedOutput({ effect }, draw) {
    const { system, id } = draw.one(allNodes(effect).filter(({ node }) => feedOf(node.kind)));
    return [system, id, 240];
  },
  setOption(parts, draw) {
    const { system, node, option, spec } = parts.option();
    return [system, node, option, draw.one(spec.choices)];
  },
  setTextureOption(parts, draw) {
    const { system, node, option } = parts.option('texture');
    return [system, node, option, draw.one(FILES)];
  },
  pasteNodes(parts, draw) {
    const clipboard = writeClipping(copyNodes(parts.effect, ...parts.selection()));
    return [parts.graph()[0], readClipping(clipboard), draw.point()];
  },
  duplicateNodes(parts, draw) {
    const [id, nodes, notes] = parts.selection();
    return [id, nodes, draw.point(), notes];
  },
  addNote(parts, draw) {
    const [id, graph] = parts.graph();
    const note = { [draw.one(['text', 'frame'])]: draw.text(), at: draw.point() };
    return [id, freeNoteId(graph, note), note];
  },
  setNoteText: (parts, draw) => [...parts.note(), draw.text()],
  setNoteColor: (parts, draw) => [...parts.note(), draw.one(NOTE_COLORS)],
  placeNotes(parts, draw) {
    const [id, note] = parts.note();
    return [id, { [note]: { at: draw.point(), size: draw.one([undefined, [200, 80.5]]) } }];
  },
  removeNotes(parts) {
    const [id, note] = parts.note();
    return [id, [note]];
  },
};

const SUBGRAPHS: Draws<EffectParts> = {
  groupNodes(parts, draw) {
    const [id, nodes, notes] = parts.selection();
    const name = draw.name(parts.effect.subgraphs);
    return [id, { nodes, notes }, name, freeNodeId(findGraph(parts.effect, id), subgraphKind(name))];
  },
  ungroupNode: (parts) => parts.use(),
  separateUse: (parts, draw) => [...parts.use(), draw.name(parts.effect.subgraphs)],
  renameSubgraph: ({ effect }, draw) => [draw.key(effect.subgraphs), draw.name(effect.subgraphs)],
  setSubgraphHelp: ({ effect }, draw) => [draw.key(effect.subgraphs), draw.text()],
  removeUnusedSubgraphs: () => [],
  addPort: ({ effect }, draw) => [
    draw.key(effect.subgraphs),
    draw.one(['inputs', 'outputs']),
    { name: draw.name(), type: draw.one(VALUE_TYPES) },
  ],
  exposeInput: (parts) => parts.innerPort('inputs'),
  exposeOutput: (parts) => parts.innerPort('outputs'),
  renamePort: (parts, draw) => [parts.subgraphPort(), draw.name()],
  removePort: (parts) => [parts.subgraphPort()],
  movePort: (parts, draw) => [parts.subgraphPort(), draw.below(3)],
  updatePort: (parts, draw) => [
    parts.subgraphPort(),
    draw.one([{ type: draw.one(VALUE_TYPES) }, { default: draw.number() }, { unit: undefined, min: 0 }]),
  ],
};

const VALUES: Draws<EffectParts> = {
  setValue(parts, draw) {
    const address = parts.value();
    return [address, draw.below(4) ? parts.literalFor(address) : undefined];
  },
  varyValue: (parts, draw) => [parts.value(), draw.one(['random', 'overLife'])],
  makePlain: (parts) => [parts.wiredInput()],
  bindKnob: (parts) => [parts.value(), parts.knob()],
  unbindKnob: (parts) => [parts.value()],
  promoteToKnob: (parts, draw) => [parts.value(), draw.name(parts.effect.knobs)],
  addKnob(parts, draw) {
    const type = draw.one(VALUE_TYPES);
    return [draw.name(parts.effect.knobs), { type, value: parts.literal(type) }];
  },
  updateKnob: (parts, draw) => [
    parts.knob(),
    draw.one([{ min: undefined }, { max: 900 }, { scale: draw.one(schema.KNOB_SCALES), unit: draw.text() }]),
  ],
  renameKnob: ({ effect }, draw) => [draw.key(effect.knobs), draw.name(effect.knobs)],
  groupKnobs: ({ effect }, draw) => [draw.some(Object.keys(effect.knobs ?? {})), draw.text()],
  removeKnob: ({ effect }, draw) => [draw.key(effect.knobs)],
  setGradientKnob: (parts) => [parts.knob('gradient'), GRADIENT],
  promoteGradient: (parts, draw) => [parts.option('gradient'), draw.name(parts.effect.knobs)],
  bindGradient: (parts) => [parts.option('gradient'), parts.knob('gradient')],
  unbindGradient: (parts) => [parts.option('gradient')],
  savePreset: (_, draw) => [draw.name()],
  applyPreset: ({ effect }, draw) => [draw.key(effect.presets)],
  renamePreset: ({ effect }, draw) => [draw.key(effect.presets), draw.name(effect.presets)],
  removePreset: ({ effect }, draw) => [draw.key(effect.presets)],
  followKnobInPresets: ({ effect }, draw) => [draw.key(effect.knobs), draw.one([undefined, draw.name()])],
  followKnobOnStage: ({ effect }, draw) => [draw.key(effect.knobs), draw.one([undefined, draw.name()])],
  setKey: (parts, draw) => [parts.knob(), draw.one(TIMES_SEC)],
  setKnobValueAt(parts, draw) {
    const name = parts.knob();
    return [name, parts.literal(parts.effect.knobs[name].type), draw.one(TIMES_SEC)];
  },
  moveKey: (parts, draw) => [...parts.key(), draw.one(TIMES_SEC)],
  setKeyEase: (parts, draw) => [...parts.key(), draw.one(['linear', 'sine.inOut'])],
  removeKey: (parts) => parts.key(),
  removeKeys: (parts, draw) => [parts.key()[0], draw.one(TIMES_SEC)],
};

const SYSTEMS: Draws<EffectParts> = {
  renameEffect: (_, draw) => [draw.text()],
  setLight: (_, draw) => [draw.one(LIGHTS)],
  setFocus: (_, draw) => [draw.point()],
  addSystem: (parts, draw) => [draw.name(parts.systemIds)],
  duplicateSystem: (parts, draw) => [parts.system(), draw.name(parts.systemIds)],
  renameSystem: (parts, draw) => [parts.system(), draw.name(parts.systemIds)],
  removeSystem: (parts) => [parts.system()],
  moveSystem: (parts, draw) => [parts.system(), draw.below(parts.systemIds.length)],
  setCapacity: (parts, draw) => [parts.system(), draw.one([64, 4096])],
  setCapped: (parts, draw) => [parts.system(), draw.one([true, false])],
  setBlend: (parts, draw) => [parts.system(), draw.one(schema.BLEND_MODES)],
  setOnTop: (parts, draw) => [parts.system(), draw.one(schema.ON_TOP)],
  setEmitterMode: (parts, draw) => [parts.system(), draw.one(schema.EMITTER_MODES)],
  emitAlone: (parts, draw) => [parts.system(), draw.one(schema.EMITTER_MODES)],
  setParent: (parts) => [parts.system(), parts.system()],
  setTrigger: (parts, draw) => [parts.system(), draw.one(['birth', 'death', 'collision', 'path'])],
  setEmitterChoice: (parts, draw) => [
    parts.system(),
    ...draw.one([
      ['repeat', draw.one(schema.REPEAT_MODES)],
      ['path', draw.one(schema.PATH_SHAPES)],
      ['pathClosed', draw.flag()],
      ['pathPoints', [draw.point(), draw.point(), draw.point()]],
    ]),
  ],
  setPlayMode: (parts, draw) => [parts.system(), draw.one(schema.PLAY_MODES)],
  setSpriteChoice: (parts, draw) => [parts.system(), draw.one(['randomStart', 'blendFrames']), draw.flag()],
  setFrames: (parts, draw) => [
    parts.system(),
    draw.one(schema.FRAME_PICKS),
    draw.one([[], ['0'], ['2', '1']]),
  ],
  setTexture: (parts, draw) => [parts.system(), draw.one([undefined, ...TEXTURES])],
  putTexture: (parts, draw) => [parts.system(), draw.key(parts.effect.textures)],
  addTexture: (parts, draw) => [draw.one(TEXTURES), draw.one([undefined, parts.system()])],
  removeTexture: ({ effect }, draw) => [draw.key(effect.textures)],
  relinkTexture: ({ effect }, draw) => [draw.key(effect.textures), draw.one(FILES)],
  editForFix: (parts) => [{ kind: 'setCapacity', system: parts.system(), capacity: 8192 }],
};

export const EFFECT_DRAWS = { ...NODES, ...SUBGRAPHS, ...VALUES, ...SYSTEMS };
