<script setup lang="ts">
import UiSelect from '../ui/UiSelect.vue';
import { type Backdrop, BACKDROP_TITLES, useViewingStore } from './viewing-store';

const viewing = useViewingStore();
</script>

<template>
  <UiSelect
    label="Backdrop"
    :choices="Object.keys(BACKDROP_TITLES) as Backdrop[]"
    :titles="BACKDROP_TITLES"
    :model-value="viewing.backdrop"
    @update:model-value="viewing.setBackdrop"
  />
</template>
