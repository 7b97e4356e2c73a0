<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui';
import { useViewingClock } from '../export/viewing-store';
import { useClipCommands } from './clip-commands';
import ClipPanel from './ClipPanel.vue';
import ClipsPanel from './ClipsPanel.vue';
import EffectListPanel from './EffectListPanel.vue';
import { useEffectsStore } from './effects-store';
import { useEntryCommands } from './entry-commands';
import OutputPanel from './OutputPanel.vue';
import { usePackSelection } from './pack-selection-store';
import SettingsPanel from './SettingsPanel.vue';
import VariantsPanel from './VariantsPanel.vue';

const effects = useEffectsStore();
const selection = usePackSelection();
useEntryCommands();
useClipCommands();
useViewingClock(() => effects.outline.clips.length > 0);
</script>

<template>
  <SplitterGroup direction="horizontal">
    <SplitterPanel size-unit="px" :default-size="248" :min-size="220">
      <div class="left"><EffectListPanel /><OutputPanel class="output" /></div>
    </SplitterPanel>
    <SplitterResizeHandle class="splitter" aria-label="Resize the effects" />
    <SplitterPanel :min-size="30">
      <SplitterGroup direction="vertical">
        <SplitterPanel :default-size="62" :min-size="25">
          <div class="clips">
            <ClipsPanel />
            <ClipPanel v-if="selection.view === 'sheet'" class="selected" />
          </div>
        </SplitterPanel>
        <SplitterResizeHandle class="splitter" aria-label="Resize the clips" />
        <SplitterPanel :min-size="12"><VariantsPanel /></SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
    <SplitterResizeHandle class="splitter" aria-label="Resize the settings" />
    <SplitterPanel size-unit="px" :default-size="288" :min-size="272"><SettingsPanel /></SplitterPanel>
  </SplitterGroup>
</template>

<style scoped>
.left {
  display: grid;
  grid-template: minmax(96px, 1fr) minmax(0, auto) / minmax(0, 1fr);
  height: 100%;
}
.output {
  border-top: 1px solid var(--border);
}
.clips {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  grid-auto-columns: max(260px, 32%);
  grid-auto-flow: column;
  height: 100%;
}
.selected {
  border-left: 1px solid var(--border);
}
</style>
