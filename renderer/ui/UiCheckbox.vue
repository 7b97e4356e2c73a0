<script setup lang="ts">
const checked = defineModel<boolean>({ required: true });
</script>

<template>
  <input v-model="checked" type="checkbox" />
</template>

<style scoped>
input {
  width: 14px;
  height: 14px;
  outline-offset: 1px;
  accent-color: var(--accent);
}
</style>
