<script setup lang="ts">
import { Shapes } from '@lucide/vue';
import { watch } from 'vue';
import IconButton from '../ui/IconButton.vue';
import UiPopover from '../ui/UiPopover.vue';
import ImageThumbnail from './ImageThumbnail.vue';
import { useLibraryStore } from './library-store';

const open = defineModel<boolean>('open', { required: true });
const library = useLibraryStore();

watch(open, library.loadBuiltIns, { once: true });
</script>

<template>
  <UiPopover v-model:open="open" label="Built-in textures">
    <template #trigger><IconButton :icon="Shapes" label="Built-in textures" /></template>
    <ul>
      <li v-for="texture in library.builtIns" :key="texture.name">
        <button type="button" @click="library.useBuiltIn(texture)">
          <ImageThumbnail
            :image="texture.image"
            :columns="texture.columns"
            :rows="texture.rows"
            :size-px="48"
          />
          <span class="truncate">{{ texture.name }}</span>
        </button>
      </li>
    </ul>
    <p class="hint">Click one to put it on the selected system.</p>
  </UiPopover>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(8, 70px);
}
button {
  display: grid;
  justify-items: center;
  gap: 2px;
  width: 100%;
  padding: 6px 2px 2px;
  border-radius: var(--radius);
  font-size: var(--font-size-small);
}
button:hover {
  background: var(--surface-hover);
}
span {
  max-width: 66px;
}
p {
  padding: 6px 6px 0;
}
</style>
