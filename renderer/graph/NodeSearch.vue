<script setup lang="ts">
import { Search } from '@lucide/vue';
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { CATALOG } from '#shared/nodes/catalog';
import { familyOf, familyTitle } from './families';
import { searchNodes } from './search-nodes';

const emit = defineEmits<{ choose: [kind: string] }>();

const listbox = useTemplateRef('listbox');
const query = ref('');
const highlightedKind = ref<unknown>();
const results = computed(() => searchNodes([...CATALOG.values()], query.value));
const highlighted = computed(() => results.value.find(({ kind }) => kind === highlightedKind.value));

watch(results, () => nextTick(() => listbox.value?.highlightFirstItem()), { immediate: true });
</script>

<template>
  <ListboxRoot
    ref="listbox"
    class="node-search"
    highlight-on-hover
    @highlight="highlightedKind = $event?.value"
    @update:model-value="emit('choose', String($event))"
  >
    <label class="field query">
      <Search class="hint" />
      <ListboxFilter
        v-model="query"
        placeholder="Search nodes"
        aria-label="Search nodes"
        spellcheck="false"
      />
    </label>
    <ListboxContent class="results" aria-label="Nodes">
      <ListboxItem v-for="{ kind, title } in results" :key="kind" class="menu-item" :value="kind">
        <i :style="{ background: `var(--family-${familyOf(kind)}, var(--border-strong))` }" />
        <span class="truncate">{{ title }}</span>
        <span class="menu-aside">{{ familyTitle(familyOf(kind)) }}</span>
      </ListboxItem>
    </ListboxContent>
    <aside aria-live="polite">
      <template v-if="highlighted">
        <h3>{{ highlighted.title }}</h3>
        <p>{{ highlighted.help }}</p>
        <dl>
          <template v-for="(ports, side) in { In: highlighted.inputs, Out: highlighted.outputs }" :key="side">
            <dt v-if="Object.keys(ports).length > 0" class="hint">{{ side }}</dt>
            <dd v-for="({ types }, name) in ports" :key="name">
              {{ name }} <span class="hint">{{ types.join(', ') }}</span>
            </dd>
          </template>
        </dl>
      </template>
      <p v-else-if="results.length === 0">No node matches. Try what it does, such as “force” or “colour”.</p>
    </aside>
  </ListboxRoot>
</template>

<style scoped>
.node-search {
  display: grid;
  grid-template: auto 240px / 250px 210px;
  gap: 8px 10px;
}
.query {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  gap: 6px;
}
.query input {
  flex: 1;
  outline: none;
}
.results,
aside {
  overflow-y: auto;
}
.results i {
  flex: none;
  width: 8px;
  height: 8px;
  border-radius: 2px;
}
aside {
  display: grid;
  align-content: start;
  gap: 6px;
  padding: 3px 0 0 10px;
  border-left: 1px solid var(--border-strong);
}
h3 {
  font-weight: 600;
}
aside p {
  color: var(--text-muted);
}
dl {
  display: grid;
  grid-template-columns: 30px 1fr;
}
dt {
  grid-column: 1;
}
dd {
  grid-column: 2;
}
</style>
