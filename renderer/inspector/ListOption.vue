<script setup lang="ts">
import { computed } from 'vue';
import type { List } from '#shared/nodes/lists';
import type { OptionSpec } from '#shared/nodes/options';
import LinesField from '../ui/LinesField.vue';
import { listText, parseList } from './list-text';

/** A program may write a million, whose text would stall the window at each key. */
const MOST_TYPED = 1000;

const props = defineProps<{ label: string; spec: OptionSpec; value: unknown }>();
defineEmits<{ change: [list: unknown] }>();

const list = computed(() => props.value as List);
</script>

<template>
  <span v-if="list.length > MOST_TYPED">{{ spec.summary(value) }}: too many to edit here</span>
  <LinesField
    v-else
    hint="Such as 3, -2 or [10, 0], [0, 5]"
    :label="label"
    :value="listText(list)"
    :problem-with="(text) => spec.fixFor(parseList(text))"
    @change="$emit('change', parseList($event))"
  />
</template>
