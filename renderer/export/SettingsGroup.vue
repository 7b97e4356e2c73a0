<script setup lang="ts">
import InspectorSection from '../inspector/InspectorSection.vue';

defineProps<{ title: string }>();
</script>

<template>
  <InspectorSection class="group" :title="title"><slot /></InspectorSection>
</template>

<style scoped>
/* Its rows bring their own gutter. */
.group.group {
  align-content: start;
  padding-right: 4px;
  --label-width: 78px;
}
</style>
