<script setup lang="ts">
import { ListPlus, Pause, Play, Plus, Trash2 } from '@lucide/vue';
import { ref } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import UiPanel from '../ui/UiPanel.vue';
import { useAnimationCommands } from './animation-commands';
import AnimationEditor from './AnimationEditor.vue';
import AnimationPlayer from './AnimationPlayer.vue';
import { useAtlasSelection } from './atlas-selection-store';
import { useAtlasStore } from './atlas-store';

const atlas = useAtlasStore();
const selection = useAtlasSelection();
const playing = ref(true);
const step = ref(0);
useAnimationCommands(playing);

function stopAt(index: number): void {
  playing.value = false;
  step.value = index;
}
</script>

<template>
  <UiPanel title="Animations">
    <template #actions>
      <CommandButton command="animation.play" :icon="playing ? Pause : Play" />
      <CommandButton command="animation.append" :icon="ListPlus" />
      <CommandButton command="animation.remove" :icon="Trash2" />
      <CommandButton command="animation.add" :icon="Plus" />
    </template>
    <div v-if="selection.animation" class="animations">
      <ul>
        <li v-for="{ name, frames } in atlas.animations" :key="name" class="list-row">
          <button
            type="button"
            :aria-label="name"
            :aria-current="name === selection.animation.name"
            @click="selection.animationName = name"
          >
            <span class="truncate name">{{ name }}</span>
            <span class="hint">{{ frames.length }}</span>
          </button>
        </li>
      </ul>
      <AnimationEditor :animation="selection.animation" :step="step" @choose="stopAt" />
      <AnimationPlayer v-model:step="step" :animation="selection.animation" :playing="playing" />
    </div>
    <p v-else class="empty">Select some frames and press + to make an animation of them.</p>
  </UiPanel>
</template>

<style scoped>
.animations {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 150px) minmax(180px, 1fr) minmax(0, 180px);
  height: 100%;
}
ul {
  padding: 4px;
  overflow-y: auto;
  border-right: 1px solid var(--border);
}
</style>
