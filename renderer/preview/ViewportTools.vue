<script setup lang="ts">
import { DraftingCompass, Grid3x3, Image, Layers, MousePointer2, PenLine, Table2 } from '@lucide/vue';
import { type FunctionalComponent, h } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import FormRow from '../ui/FormRow.vue';
import IconButton from '../ui/IconButton.vue';
import UiButton from '../ui/UiButton.vue';
import UiCheckbox from '../ui/UiCheckbox.vue';
import UiPopover from '../ui/UiPopover.vue';
import UiSelect from '../ui/UiSelect.vue';
import ValueField from '../ui/ValueField.vue';
import { PREVIEW_BACKDROPS, type PreviewBackdrop, useBackdropStore } from './backdrop/backdrop-store';
import { useGizmoStore } from './gizmos/gizmo-store';
import { HAND_TITLES, type HandChoice, useHandStore } from './hand-store';
import { OVERLAY_TITLES, useReadingsStore } from './inspect/readings-store';
import { usePointerKnobs } from './pointer-knobs';

const gizmos = useGizmoStore();
const backdrops = useBackdropStore();
const readings = useReadingsStore();
const pointer = usePointerKnobs();
const hand = useHandStore();

const OneToOne: FunctionalComponent = () => h('span', '1:1');
const FOLLOWS = {
  none: 'Its own value',
  position: 'Pointer position',
  velocity: 'Pointer velocity',
} as const;
type Follows = keyof typeof FOLLOWS;
const followedBy = (name: string): Follows =>
  (Object.hasOwn(pointer.bindings, name) && pointer.bindings[name]) || 'none';
</script>

<template>
  <div class="viewport-note tools" role="group" aria-label="Preview tools" @dblclick.stop>
    <CommandButton
      command="preview.gizmos"
      :icon="DraftingCompass"
      :active="!backdrops.look.hidesGizmos"
      class="quiet"
    />
    <CommandButton command="preview.draw" :icon="PenLine" :active="gizmos.isDrawing" />
    <UiPopover label="Knobs that follow the pointer">
      <template #trigger>
        <IconButton
          :icon="MousePointer2"
          label="Follow the pointer"
          :active="pointer.isFollowed || hand.now !== undefined"
        />
      </template>
      <div class="form">
        <template v-if="hand.isWanted">
          <FormRow label="Mode">
            <UiSelect
              v-model="hand.choice"
              label="Pointer nodes"
              :choices="Object.keys(HAND_TITLES) as HandChoice[]"
              :titles="HAND_TITLES"
            />
          </FormRow>
          <p v-if="hand.now" class="aside">Move, click or hold over the effect. Pan with the right button.</p>
        </template>
        <FormRow v-for="name in pointer.bindable" :key="name" :label="name">
          <UiSelect
            :label="`${name} follows`"
            :choices="Object.keys(FOLLOWS) as Follows[]"
            :titles="FOLLOWS"
            :model-value="followedBy(name)"
            @update:model-value="pointer.bind(name, $event === 'none' ? undefined : $event)"
          />
        </FormRow>
        <p v-if="!hand.isWanted || pointer.bindable.length > 0" class="aside">
          {{
            pointer.bindable.length > 0
              ? 'In the preview only. The file keeps its values.'
              : 'Promote a position or another vec2 to a knob, and it can follow the pointer here.'
          }}
        </p>
      </div>
    </UiPopover>
    <hr />
    <UiPopover label="Overlays">
      <template #trigger>
        <IconButton
          :icon="Layers"
          label="Overlays"
          :active="Object.values(readings.overlays).includes(true)"
        />
      </template>
      <label v-for="(title, overlay) in OVERLAY_TITLES" :key="overlay" class="check">
        <UiCheckbox v-model="readings.overlays[overlay]" /> {{ title }}
      </label>
    </UiPopover>
    <CommandButton command="preview.table" :icon="Table2" :active="readings.isTableShown" />
    <hr />
    <UiPopover label="Backdrop settings">
      <template #trigger><IconButton :icon="Image" label="Backdrop settings" /></template>
      <div class="form">
        <FormRow label="Backdrop">
          <UiSelect
            label="Preview backdrop"
            :choices="Object.keys(PREVIEW_BACKDROPS) as PreviewBackdrop[]"
            :titles="PREVIEW_BACKDROPS"
            :model-value="backdrops.kind"
            @update:model-value="backdrops.choose"
          />
        </FormRow>
        <FormRow v-if="backdrops.kind === 'color'" label="Colour">
          <ValueField
            type="color"
            label="Backdrop colour"
            :value="backdrops.color"
            :begin="backdrops.beginColor"
          />
        </FormRow>
        <template v-else-if="backdrops.kind === 'screenshot'">
          <UiButton @click="backdrops.pickScreenshot">Choose a screenshot…</UiButton>
          <p class="aside">Drag with Alt held to move it under the effect.</p>
        </template>
      </div>
    </UiPopover>
    <CommandButton command="preview.grid" :icon="Grid3x3" :active="backdrops.look.grid" />
    <CommandButton command="preview.actualSize" :icon="OneToOne" class="ratio" />
  </div>
</template>

<style scoped>
.tools {
  position: absolute;
  top: 8px;
  right: 8px;
  z-index: 1;
  display: flex;
  align-items: center;
  --note-padding: 2px;
}
/* Gizmos are on at first, and a tool that is always lit would draw the eye from the effect. */
.tools .quiet.active {
  color: var(--text);
}
.ratio {
  font-size: var(--font-size-small);
  font-weight: 600;
}
hr {
  height: 14px;
  margin: 0 3px;
  border: 0;
  border-left: 1px solid var(--border-strong);
}
.form {
  display: grid;
  grid-template-columns: 240px;
  gap: 6px;
}
.aside {
  color: var(--text-muted);
}
.check {
  display: flex;
  align-items: center;
  gap: 8px;
  height: var(--control-height);
  padding-right: 6px;
}
</style>
