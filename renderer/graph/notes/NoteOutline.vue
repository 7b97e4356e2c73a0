<script setup lang="ts">
import type { SceneNote } from './note-scene';

// The notes' part of the canvas's fallback content.
defineProps<{ notes: readonly SceneNote[] }>();
</script>

<template>
  <p
    v-for="{ id, kind, text, selected, rect } in notes"
    :key="id"
    role="note"
    :aria-roledescription="kind"
    :aria-current="selected"
    :data-note="id"
    :data-at="[rect.x, rect.y].join()"
    :data-rect="[0, 0, rect.width, rect.height].join()"
  >
    {{ text }}
  </p>
</template>
