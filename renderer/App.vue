<script setup lang="ts">
import { useKeyMap } from './commands/key-map';
import NoticeList from './ui/NoticeList.vue';

useKeyMap();
</script>

<template>
  <NoticeList />
</template>
