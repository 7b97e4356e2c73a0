<script setup lang="ts">
import { useCommands } from '../commands/command-store';
import { useWorkspaceStore, WORKSPACES } from './workspace-store';

const workspace = useWorkspaceStore();

useCommands(
  WORKSPACES.map((name, index) => ({
    id: `view.${name.toLowerCase()}Workspace`,
    menu: 'View',
    startsGroup: index === 0,
    whileTyping: true,
    title: `${name} workspace`,
    keys: [`Mod+${index + 1}`],
    run: () => (workspace.shown = name),
  })),
);
</script>

<template>
  <nav aria-label="Workspaces">
    <button
      v-for="name in WORKSPACES"
      :key="name"
      type="button"
      :aria-label="`${name} workspace`"
      :aria-current="name === workspace.shown"
      @click="workspace.shown = name"
    >
      {{ name }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  margin-right: 8px;
  padding: 2px;
  border-radius: calc(var(--radius) + 2px);
  background: var(--surface-raised);
}
button {
  height: 22px;
  padding: 0 10px;
  border-radius: var(--radius);
  color: var(--text-muted);
}
button:hover {
  color: var(--text);
}
button[aria-current='true'] {
  background: var(--accent-soft);
  color: var(--accent-hover);
}
</style>
