<script setup lang="ts">
import { OPEN_EFFECT_ID } from '#shared/stage/world';
import { useCommandStore } from '../../commands/command-store';
import { commandOfWorld } from './stage-commands';
import type { Stage } from './use-stage';
import { keyOfWorld } from './wording';

const { stage } = defineProps<{ stage: Stage }>();
const commands = useCommandStore();
const entries = stage.player.worlds.map((world, index) => ({
  id: world.id,
  name: world.id === OPEN_EFFECT_ID ? 'Open effect' : world.name,
  key: keyOfWorld(world, index),
  action: commands.action(commandOfWorld(world.id)),
}));
</script>

<template>
  <nav aria-label="Worlds">
    <button
      v-for="{ id, name, key, action } in entries"
      :key="id"
      type="button"
      :aria-label="action.title"
      :aria-keyshortcuts="key"
      :aria-current="id === stage.setup.world"
      :title="action.title"
      @click="action.run()"
    >
      <span class="key" aria-hidden="true">{{ key?.replace('-', '−') ?? '·' }}</span>
      <span class="name truncate">{{ name }}</span>
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-wrap: wrap;
  column-gap: 4px;
}
button {
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  gap: 6px;
  max-width: 220px;
  height: 32px;
  padding: 0 2px;
  border-top: 1px solid #ffffff2e;
  color: var(--text-muted);
  text-shadow: 0 1px 2px black;
  transition:
    color 0.15s,
    border-color 0.3s;
}
.key {
  color: var(--text-faint);
  font-size: var(--font-size-small);
}
button:hover {
  border-color: #ffffff99;
  color: white;
}
button[aria-current='true'] {
  border-color: var(--accent);
  color: white;
}
button[aria-current='true'] .key {
  color: var(--accent-hover);
}
@media (width < 1080px) {
  nav {
    column-gap: 3px;
  }
  button {
    flex: 1 1 24px;
    justify-content: center;
  }
  .key {
    font-size: 13px;
  }
  .name {
    display: none;
  }
}
</style>
