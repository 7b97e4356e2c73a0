<script setup lang="ts">
import { FilePlus, FolderPlus, Image } from '@lucide/vue';
import { counted } from '#shared/messages';
import CommandButton from '../commands/CommandButton.vue';
import { useCommandStore } from '../commands/command-store';
import BackdropSelect from '../export/BackdropSelect.vue';
import UiButton from '../ui/UiButton.vue';
import UiPanel from '../ui/UiPanel.vue';
import UiTabs from '../ui/UiTabs.vue';
import ContactSheet from './ContactSheet.vue';
import { useEffectsStore } from './effects-store';
import { usePackSelection, VIEWS } from './pack-selection-store';
import { usePackStore } from './pack-store';
import ProofView from './ProofView.vue';

const commands = useCommandStore();
const pack = usePackStore();
const effects = useEffectsStore();
const selection = usePackSelection();
</script>

<template>
  <UiPanel title="Clips">
    <template #heading>
      <UiTabs v-model="selection.view" class="tabs" :titles="VIEWS" />
      <span class="hint truncate count">{{ counted(effects.outline.clips.length, 'clip') }}</span>
    </template>
    <template #actions>
      <span class="backdrop"><BackdropSelect /></span>
      <CommandButton command="clip.screenshot" :icon="Image" />
    </template>
    <div v-if="pack.current.effects.length === 0" class="invitation">
      <p>A pack bakes many effects, in all their variants, for your engines at once.</p>
      <div>
        <UiButton primary @click="commands.action('pack.addEffects').run()"
          ><FilePlus /> Add effects…</UiButton
        >
        <UiButton @click="commands.action('pack.addFolder').run()"><FolderPlus /> Add a folder…</UiButton>
      </div>
    </div>
    <p v-else-if="effects.outline.clips.length === 0" class="empty">{{ effects.outline.obstacle }}</p>
    <ContactSheet v-else-if="selection.view === 'sheet'" />
    <ProofView v-else />
  </UiPanel>
</template>

<style scoped>
.tabs {
  margin-left: -6px;
}
.count {
  margin: 0 auto 0 8px;
}
.backdrop {
  display: flex;
  flex: 0 1 140px;
  min-width: 0;
}
.invitation {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 14px;
  height: 100%;
  padding: 24px;
  color: var(--text-muted);
  text-align: center;
}
.invitation div {
  display: flex;
  gap: 8px;
  color: var(--text);
}
</style>
