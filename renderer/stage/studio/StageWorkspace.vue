<script lang="ts">
import { shallowRef } from 'vue';
import type { World } from '#shared/stage/world';

/** Compiled for the first visit, and kept for the next. */
const builtIn = shallowRef<readonly World[]>();
</script>

<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useFilesStore } from '../../files/files-store';
import { messageOf } from '../../files/message-of';
import { isWindowHidden } from '../../frame/window-hidden';
import { useGalleryStore } from '../../gallery/gallery-store';
import StageFace from '../face/StageFace.vue';
import { loadBuiltInWorlds, studioSource, worldOfOpenEffect } from '../player/studio-source';

const files = useFilesStore();
const gallery = useGalleryStore();
const failure = ref<string>();
if (!builtIn.value) {
  loadBuiltInWorlds().then(
    (worlds) => (builtIn.value ??= worlds),
    (error: unknown) => (failure.value = `Could not load the worlds. ${messageOf(error)}`),
  );
}

const source = computed(() => {
  // Without the open effect, a set-up that names it would lose it.
  if (!builtIn.value || files.imagesPending) return undefined;
  const open = worldOfOpenEffect();
  return studioSource(open ? [...builtIn.value, open] : builtIn.value);
});
/** A face keeps its worlds, so a change of the open effect on the disk takes a new one. */
const faceCount = ref(0);
watch(source, () => faceCount.value++);
</script>

<template>
  <!-- A canvas without a size asks for no frame. -->
  <StageFace v-if="source" v-show="!isWindowHidden && !gallery.isOpen" :key="faceCount" :source />
  <p v-else class="empty" :role="failure ? 'alert' : 'status'">{{ failure ?? 'Compiling the worlds…' }}</p>
</template>

<style scoped>
.empty {
  display: grid;
  place-items: center;
  height: 100%;
  background: black;
}
</style>
