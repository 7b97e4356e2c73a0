<script setup lang="ts">
import { ChevronRight, History, Search } from '@lucide/vue';
import { computed, nextTick, onMounted, ref, shallowRef, useId, useTemplateRef, watch } from 'vue';
import { savePreferences } from '../frame/remembered-preferences';
import { usePreferences } from '../ui/preferences-store';
import { useCommandStore } from './command-store';
import { type Branch, isEnabled, isLeaf, type Twig } from './command-tree';
import KeyCaps from './KeyCaps.vue';
import { searchCommands, withRecent } from './palette-search';

const PAGE_ROWS = 10;

const emit = defineEmits<{ close: [] }>();
const preferences = usePreferences();
const recentIds = preferences.current.recentCommands ?? [];
// As they are on opening: some depend on the focus, and rows must not move under the pointer.
const everything = useCommandStore()
  .tree.flatMap(({ children }) => children)
  .filter(({ id }) => id !== 'view.palette');

const dialog = useTemplateRef('dialog');
const listId = useId();
const query = ref('');
const trail = shallowRef<readonly Branch[]>([]);
const index = ref(0);
const results = computed(() =>
  searchCommands(trail.value.at(-1)?.children ?? everything, query.value, recentIds),
);

watch(results, () => (index.value = 0));
onMounted(() => dialog.value?.showModal());

function move(by: number): void {
  const count = results.value.length;
  const wanted = index.value + by;
  index.value = Math.abs(by) === 1 ? (wanted + count) % count : Math.max(Math.min(wanted, count - 1), 0);
  document.getElementById(`${listId}-${index.value}`)?.scrollIntoView({ block: 'nearest' });
}

/** Closing the element gives the focus back, which must come before a command that takes it elsewhere. */
async function close(): Promise<void> {
  dialog.value?.close();
  emit('close');
  await nextTick();
}

async function choose(twig: Twig | undefined): Promise<void> {
  if (!twig || !isEnabled(twig)) return;
  if (!isLeaf(twig)) {
    trail.value = [...trail.value, twig];
    query.value = '';
    return;
  }
  await close();
  void savePreferences({ recentCommands: withRecent(recentIds, twig.id) });
  twig.run();
}

function backOut(): void {
  if (query.value === '') trail.value = trail.value.slice(0, -1);
}
</script>

<template>
  <dialog
    ref="dialog"
    class="floating palette"
    aria-label="Command palette"
    aria-modal="true"
    @cancel.prevent="close"
    @click.self="close"
  >
    <label class="query">
      <Search class="hint" />
      <span v-for="{ id, title } in trail" :key="id" class="crumb">{{ title }}</span>
      <input
        v-model="query"
        role="combobox"
        aria-label="Search commands"
        aria-autocomplete="list"
        :aria-expanded="results.length > 0"
        :aria-controls="listId"
        :aria-activedescendant="results.length > 0 ? `${listId}-${index}` : undefined"
        :placeholder="trail.length > 0 ? 'Search this list' : 'Search commands'"
        spellcheck="false"
        @keydown.down.prevent="move(1)"
        @keydown.up.prevent="move(-1)"
        @keydown.page-down.prevent="move(PAGE_ROWS)"
        @keydown.page-up.prevent="move(-PAGE_ROWS)"
        @keydown.enter.prevent="$event.isComposing || choose(results[index]?.twig)"
        @keydown.backspace="backOut"
        @keydown.tab.prevent
      />
    </label>
    <ul v-show="results.length > 0" :id="listId" role="listbox" aria-label="Commands" @mousedown.prevent>
      <li
        v-for="({ twig, pieces, isRecent }, at) in results"
        :id="`${listId}-${at}`"
        :key="twig.id"
        class="menu-item"
        role="option"
        :aria-label="twig.title"
        :aria-selected="at === index"
        :aria-disabled="!isEnabled(twig)"
        :data-highlighted="at === index || undefined"
        :data-disabled="!isEnabled(twig) || undefined"
        @pointermove="index = at"
        @click="choose(twig)"
      >
        <span class="title truncate">
          <span v-for="(piece, place) in pieces" :key="place" :class="{ typed: place % 2 }">{{ piece }}</span>
        </span>
        <span class="path truncate">{{ twig.path.join(' › ') }}</span>
        <History v-if="isRecent" class="hint" />
        <KeyCaps v-if="isLeaf(twig)" :keys="twig.keys.slice(0, 1)" />
        <ChevronRight v-else class="hint" />
      </li>
    </ul>
    <p v-if="results.length === 0" class="empty" role="status">No command of this workspace matches.</p>
  </dialog>
</template>

<style scoped>
.palette {
  width: 520px;
  margin-top: 12vh;
  padding: 0;
  color: inherit;
}
.palette::backdrop {
  background: var(--scrim);
}
.query {
  display: flex;
  align-items: center;
  gap: 8px;
  height: 40px;
  padding: 0 12px;
  border-bottom: 1px solid var(--border-strong);
}
input {
  flex: 1;
  min-width: 0;
  outline: none;
  font-size: 13px;
}
.crumb {
  padding: 2px 8px;
  border-radius: var(--radius);
  background: var(--accent-soft);
  color: var(--accent-hover);
}
ul {
  max-height: min(372px, 60vh);
  padding: 4px;
  overflow-y: auto;
  scroll-padding: 4px;
}
li.menu-item {
  height: 28px;
}
.typed {
  color: var(--accent-hover);
}
.path {
  flex: 1;
  color: var(--text-faint);
}
</style>
