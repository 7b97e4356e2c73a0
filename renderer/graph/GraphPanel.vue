<script setup lang="ts">
import { Plus, Scan } from '@lucide/vue';
import { shallowRef, useTemplateRef, watch } from 'vue';
import { literalAt } from '#shared/document/address';
import type { Vec2 } from '#shared/document/values';
import type { Preset } from '#shared/nodes/catalog';
import { useCommandStore } from '../commands/command-store';
import CommandButton from '../commands/CommandButton.vue';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import ColorPicker from '../ui/ColorPicker.vue';
import UiButton from '../ui/UiButton.vue';
import UiMenu from '../ui/UiMenu.vue';
import UiPopover from '../ui/UiPopover.vue';
import { useGraphCommands } from './graph-commands';
import { useGraphStore } from './graph-store';
import GraphOutline from './GraphOutline.vue';
import GraphProblems from './GraphProblems.vue';
import { changeValue } from './node-values';
import NodeSearch from './NodeSearch.vue';
import NumberEditor from './NumberEditor.vue';
import { usePointerInput } from './pointer-input';
import type { Popup } from './popup';
import { useStage } from './stage';
import WireRefusal from './WireRefusal.vue';

const HOW_TO = 'Double-click to add a node. Right-drag to pan, scroll to zoom.';

const document = useDocumentStore();
const selection = useSelectionStore();
const commands = useCommandStore();
const graph = useGraphStore();
const stage = useStage(useTemplateRef('canvas'));
const { viewport, sizePx, overlay } = stage;

const popup = shallowRef<Popup>();
/** A popup that replaces another starts afresh. */
const popupKey = shallowRef(0);
const { listeners, cursor, help, hoveredNode, openSearch } = usePointerInput(stage, open);
useGraphCommands(stage, openSearch);

function open(next: Popup): void {
  // Leaving the popup before applies what was typed in it.
  stage.focus();
  popup.value = next;
  popupKey.value++;
}

function close(): void {
  popup.value = undefined;
}

function add({ kind, chosen }: Preset, at: Vec2 | undefined): void {
  close();
  const added = graph.add({ kind, options: chosen }, at ? { at } : { near: stage.center() });
  if (added) stage.reveal(added);
  stage.focus();
}

watch(() => graph.memory, close);
</script>

<template>
  <section class="graph-panel" aria-label="Graph">
    <header>
      <h2 class="truncate">
        Graph <span class="hint">{{ selection.systemId }}</span>
      </h2>
      <UiButton
        :disabled="!selection.system"
        :title="`Add node (${commands.action('graph.add').shortcut})`"
        @mousedown.prevent
        @click="openSearch"
      >
        <Plus /> Add node
      </UiButton>
      <p class="help hint truncate" :title="help">{{ help || HOW_TO }}</p>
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
      </canvas>

      <div v-if="graph.scene.nodes.length === 0" class="empty">
        <template v-if="selection.system">
          <h3>This system has no nodes yet</h3>
          <p class="hint">Double-click here to add one. Start with a spawn position and a life.</p>
        </template>
        <p v-else class="hint">Add a system to start on its graph.</p>
      </div>
      <div class="problems">
        <GraphProblems :viewport="viewport" :size-px="sizePx" :hovered-node="hoveredNode" />
      </div>
      <WireRefusal v-if="overlay.tip" v-bind="overlay.tip" :size-px="sizePx" />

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
        @update:open="close"
      />
      <NodeSearch
        v-else-if="popup?.kind === 'search'"
        :key="popupKey"
        :at="popup.at"
        @choose="add($event, popup.nodeAt)"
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
h2 {
  max-width: 30%;
  font-weight: 600;
}
h2 span {
  margin-left: 4px;
  font-weight: 400;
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
  outline: none;
  touch-action: none;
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
/* A note may cover the very port that the wire is on its way to. */
.wiring .problems {
  opacity: 0.2;
}
</style>
