<script setup lang="ts">
import { Network, Plus, Scan } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { literalAt } from '#shared/document/address';
import type { Preset } from '#shared/nodes/catalog';
import { useCommands, useCommandStore } from '../commands/command-store';
import CommandButton from '../commands/CommandButton.vue';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import ColorPicker from '../ui/ColorPicker.vue';
import UiButton from '../ui/UiButton.vue';
import UiMenu from '../ui/UiMenu.vue';
import UiPopover from '../ui/UiPopover.vue';
import { addWiredNode, besideNode } from './add-nodes';
import { useArrangeCommands } from './arrange-commands';
import { useClipboard } from './clipboard';
import { fitter } from './fitting';
import { useGraphCommands } from './graph-commands';
import { useGraphStore } from './graph-store';
import GraphMinimap from './GraphMinimap.vue';
import GraphOutline from './GraphOutline.vue';
import GraphProblems from './GraphProblems.vue';
import { useKeyboardCommands } from './keyboard-commands';
import { changeValue } from './node-values';
import NodeSearch from './NodeSearch.vue';
import { noteCommands } from './notes/note-commands';
import { useNoteStore } from './notes/note-store';
import NoteEditor from './notes/NoteEditor.vue';
import NoteOutline from './notes/NoteOutline.vue';
import NumberEditor from './NumberEditor.vue';
import { usePointerInput } from './pointer-input';
import type { Popup } from './popup';
import type { SceneNode } from './scene/scene';
import { useStage } from './stage';
import GraphBreadcrumb from './subgraphs/GraphBreadcrumb.vue';
import { subgraphCommands } from './subgraphs/subgraph-actions';
import { subgraphPresets } from './subgraphs/subgraph-presets';
import WireRefusal from './WireRefusal.vue';

const HOW_TO = 'Right-drag to pan, scroll to zoom';

const document = useDocumentStore();
const selection = useSelectionStore();
const commands = useCommandStore();
const graph = useGraphStore();
const notes = useNoteStore();
const stage = useStage(useTemplateRef('canvas'));
const { viewport, sizePx, overlay } = stage;

const popup = shallowRef<Popup>();
/** A popup that replaces another starts afresh. */
const popupKey = shallowRef(0);
const { listeners, cursor, help, hoveredNode, openSearch, target } = usePointerInput(stage, open);
const hasMinimap = shallowRef(true);
useGraphCommands(stage, openSearch, hasMinimap);
useClipboard(stage, target);
useArrangeCommands(stage);
useKeyboardCommands(stage, open);
useCommands([...noteCommands(stage, target), ...subgraphCommands()]);

const search = computed(() => (popup.value?.kind === 'search' ? popup.value : undefined));
const fit = computed(() => {
  const [anchor, system] = [search.value?.anchor, selection.graphId];
  return anchor && system !== undefined ? fitter(document.effect, system, anchor) : undefined;
});
const announcement = computed(() => {
  const [node, other] = graph.selected;
  const note = graph.scene.notes.find(({ selected }) => selected);
  if (note && !node) return `${note.kind}: ${note.text}`;
  return other ? `${graph.selected.length} nodes selected` : node && `${node.title} (${node.id}) selected`;
});

function open(next: Popup): void {
  // Leaving the popup before applies what was typed in it.
  stage.focus();
  popup.value = next;
  popupKey.value++;
}

function close(): void {
  popup.value = undefined;
}

/** The keys go back to the canvas, unless the focus has gone on to something else. */
function dismiss(): void {
  close();
  const focused = window.document.activeElement;
  if (focused === window.document.body || focused?.closest('[role=menu], [role=dialog]')) stage.focus();
}

function add(preset: Preset): void {
  const { nodeAt, nodeNear, anchor } = search.value ?? {};
  const fitted = fit.value?.(preset);
  const anchored = graph.scene.nodes.find(({ id }) => id === anchor?.node);
  const near = anchored && anchor ? besideNode(anchored, anchor.side) : (nodeNear ?? stage.center());
  close();
  const node = fitted?.node ?? { kind: preset.kind, options: preset.chosen };
  addWiredNode(node, nodeAt ? { at: nodeAt } : { near }, anchor && fitted && { anchor, port: fitted.port });
  const isFed = ({ ports }: SceneNode): boolean =>
    ports.some(({ source }) => source?.node === selection.nodeIds[0]);
  // A node that found its own place is shown with the output that it came with.
  if (!nodeAt) stage.reveal(graph.scene.nodes.filter(isFed));
  stage.reveal(graph.selected);
  stage.focus();
}

watch(() => graph.memory, close);
</script>

<template>
  <section class="graph-panel" aria-label="Graph">
    <header>
      <GraphBreadcrumb @left="stage.focus" />
      <UiButton
        :disabled="!selection.system"
        :title="`Add node (${commands.action('graph.add').shortcut})`"
        @mousedown.prevent
        @click="openSearch"
      >
        <Plus /> Add node
      </UiButton>
      <p class="help hint truncate" :title="help">{{ help || HOW_TO }}</p>
      <CommandButton command="graph.layOut" :icon="Network" />
      <CommandButton command="graph.frameAll" :icon="Scan" />
    </header>

    <div class="stage" :class="{ wiring: overlay.wire }">
      <canvas
        ref="canvas"
        aria-label="Node graph"
        tabindex="0"
        :style="{ cursor }"
        :data-viewport="[...viewport.offset, viewport.scale].join()"
        v-on="listeners"
      >
        <GraphOutline :nodes="graph.scene.nodes" />
        <NoteOutline :notes="graph.scene.notes" />
      </canvas>

      <div v-if="graph.scene.nodes.length + graph.scene.notes.length === 0" class="empty">
        <template v-if="selection.system">
          <h3>This {{ selection.path.length > 0 ? 'subgraph' : 'system' }} has no nodes yet</h3>
          <p class="hint">Double-click here to add one. Start with a spawn position and a life.</p>
        </template>
        <p v-else class="hint">Add a system to start on its graph.</p>
      </div>
      <p class="announcement" aria-live="polite">{{ announcement }}</p>
      <GraphMinimap v-if="hasMinimap" :stage="stage" />
      <div class="problems">
        <GraphProblems :viewport="viewport" :size-px="sizePx" :hovered-node="hoveredNode" />
      </div>
      <WireRefusal v-if="overlay.tip" v-bind="overlay.tip" :size-px="sizePx" />

      <NoteEditor v-if="notes.edited" :key="notes.edited.id" :note="notes.edited" :stage="stage" />
      <NumberEditor
        v-if="popup?.kind === 'number'"
        :key="popupKey"
        :address="popup.address"
        :component="popup.component"
        :stage="stage"
        @open="open"
        @close="close"
      />
      <UiMenu
        v-else-if="popup?.kind === 'menu'"
        :key="popupKey"
        open
        :at="popup.at"
        :entries="popup.entries"
        @update:open="dismiss"
      />
      <NodeSearch
        v-else-if="popup?.kind === 'search'"
        :key="popupKey"
        :at="popup.at"
        :own="subgraphPresets(document.effect, selection.graphId ?? '')"
        :fits="fit"
        @choose="add"
        @cancel="dismiss"
        @close="close"
      />
      <UiPopover
        v-else-if="popup"
        :key="popupKey"
        open
        :at="popup.at"
        side="top"
        :label="popup.address.port"
        @update:open="close"
      >
        <ColorPicker :value="literalAt(document.effect, popup.address)" :begin="changeValue(popup.address)" />
      </UiPopover>
    </div>
  </section>
</template>

<style scoped>
.graph-panel {
  display: flex;
  flex-direction: column;
  width: 100%;
  height: 100%;
}
header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 12px;
  height: var(--bar-height);
  padding: 0 6px 0 12px;
  border-bottom: 1px solid var(--border);
  background: var(--surface-panel);
}
.help {
  flex: 1;
  text-align: right;
}
.stage {
  position: relative;
  flex: 1;
  overflow: clip;
  background: var(--surface-canvas);
}
canvas {
  position: absolute;
  outline-color: color-mix(in srgb, var(--accent) 60%, transparent);
  touch-action: none;
}
.announcement {
  position: absolute;
  clip-path: inset(50%);
}
.empty {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  gap: 4px;
  text-align: center;
  pointer-events: none;
}
/* A callout may cover the very port that the wire is on its way to. */
.wiring .problems,
.wiring svg {
  opacity: 0.2;
}
</style>
