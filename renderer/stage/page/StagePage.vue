<script setup lang="ts">
import { useKeyMap } from '../../commands/key-map';
import NoticeList from '../../ui/NoticeList.vue';
import StageFace from '../face/StageFace.vue';
import { keepInHash } from './keep-in-hash';
import { FIRST_LINK, PAGE_SOURCE } from './page-source';

const address = location.href.replace(/#.*/, '');
keepInHash(PAGE_SOURCE.worlds, FIRST_LINK);
useKeyMap();
</script>

<template>
  <main><StageFace :source="PAGE_SOURCE" :address /></main>
  <NoticeList />
</template>
