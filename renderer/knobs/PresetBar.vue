<script setup lang="ts">
import { Bookmark, ChevronDown, Pencil, Save, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { nameProblem } from '#shared/document/names';
import CommandButton from '../commands/CommandButton.vue';
import TextField from '../ui/TextField.vue';
import UiMenu from '../ui/UiMenu.vue';
import { usePresetStore } from './preset-store';

const presets = usePresetStore();
// A menu and not a select, so that choosing the current preset again takes back what was changed since.
const entries = computed(() =>
  presets.names.map((name) => ({ title: name, run: () => presets.apply(name) })),
);
</script>

<template>
  <div class="preset-bar" role="group" aria-label="Presets">
    <TextField
      v-if="presets.renaming && presets.current !== undefined"
      autofocus
      label="Preset name"
      :value="presets.current"
      :problem-with="(text) => nameProblem(text, presets.names)"
      @change="presets.rename"
      @done="presets.renaming = false"
    />
    <UiMenu v-else :entries="entries">
      <button type="button" class="field current" aria-label="Apply preset">
        <Bookmark class="aside" />
        <span class="truncate">{{ presets.current ?? 'Choose a preset' }}</span>
        <span v-if="presets.isEdited" class="aside">edited</span>
        <ChevronDown class="aside arrow" />
      </button>
    </UiMenu>
    <CommandButton command="preset.update" :icon="Save" />
    <CommandButton command="preset.rename" :icon="Pencil" />
    <CommandButton command="preset.remove" :icon="Trash2" />
  </div>
</template>

<style scoped>
.preset-bar {
  position: sticky;
  top: 0;
  z-index: 3;
  display: flex;
  gap: 2px;
  padding: 6px 6px 4px 12px;
  background: var(--surface-panel);
}
.current {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  margin-right: 2px;
  padding-right: 4px;
}
.aside {
  color: var(--text-muted);
}
.arrow {
  margin-left: auto;
}
</style>
