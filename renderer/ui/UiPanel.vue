<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <section class="panel" :aria-label="title">
    <header>
      <slot name="heading"
        ><h2>{{ title }}</h2></slot
      >
      <slot name="actions" />
    </header>
    <div class="content"><slot /></div>
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  height: 100%;
  background: var(--surface-panel);
}
header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 2px;
  height: var(--bar-height);
  padding: 0 6px 0 12px;
  border-bottom: 1px solid var(--border);
}
h2 {
  margin-right: auto;
  font-weight: 600;
}
.content {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}
</style>
