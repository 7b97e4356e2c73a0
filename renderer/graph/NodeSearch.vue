<script setup lang="ts">
import { Search } from '@lucide/vue';
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui';
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { Vec2 } from '#shared/document/values';
import type { Preset } from '#shared/nodes/catalog';
import { familyOf, familyTitle } from '#shared/nodes/families';
import { moveInside, shifted } from './scene/geometry';
import { searchCatalog } from './search-nodes';

// Not in a popover: that loads its code when first opened, and keys typed meanwhile would run as shortcuts.
const props = defineProps<{
  at: Vec2;
  /** Nodes that only this effect has. */
  own: readonly Preset[];
  /** Which nodes can take the wire that is waiting, if one is. */
  fits?: (node: Preset) => unknown;
}>();
const emit = defineEmits<{ choose: [node: Preset]; cancel: []; close: [] }>();

const SIZE_PX = { width: 490, height: 294 };
const MARGIN_PX = 8;

const wanted = { x: props.at[0], y: props.at[1], ...SIZE_PX };
const room = {
  x: MARGIN_PX,
  y: MARGIN_PX,
  width: innerWidth - 2 * MARGIN_PX,
  height: innerHeight - 2 * MARGIN_PX,
};
const { x, y, width, height } = shifted(wanted, moveInside(wanted, room));
const style = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };

const listbox = useTemplateRef('listbox');
const filter = useTemplateRef('filter');
const query = ref('');
const highlightedKey = ref<unknown>();
const results = computed(() =>
  searchCatalog(query.value, props.own).filter((node) => !props.fits || props.fits(node)),
);
const highlighted = computed(() => resultFor(highlightedKey.value));
const synonyms = computed(() =>
  highlighted.value?.keywords?.filter((word) => word !== highlighted.value?.title.toLowerCase()).join(', '),
);

const keyOf = ({ kind, title }: Preset): string => `${kind} ${title}`;
const resultFor = (key: unknown): Preset | undefined => results.value.find((node) => keyOf(node) === key);

function choose(key: unknown): void {
  const node = resultFor(key);
  if (node) emit('choose', node);
}

watch(results, () => nextTick(() => listbox.value?.highlightFirstItem()), { immediate: true });
onMounted(() => filter.value?.$el.focus());

/** The text field holds the focus for as long as the search is open. */
function keepFocus(event: MouseEvent): void {
  if (event.target !== filter.value?.$el) event.preventDefault();
}
</script>

<template>
  <!-- It reaches past the graph, where the panels beside that would cover it. -->
  <Teleport to="body">
    <ListboxRoot
      ref="listbox"
      class="floating node-search"
      role="dialog"
      aria-label="Add node"
      :style="style"
      highlight-on-hover
      @mousedown="keepFocus"
      @highlight="highlightedKey = $event?.value"
      @update:model-value="choose"
    >
      <label class="field query">
        <Search class="hint" />
        <ListboxFilter
          ref="filter"
          v-model="query"
          :placeholder="fits ? 'Search nodes that fit this wire' : 'Search nodes'"
          aria-label="Search nodes"
          spellcheck="false"
          @blur="emit('close')"
          @keydown.esc.prevent="emit('cancel')"
        />
      </label>
      <ListboxContent class="results" aria-label="Nodes">
        <ListboxItem v-for="node in results" :key="keyOf(node)" class="menu-item" :value="keyOf(node)">
          <i :style="{ background: `var(--family-${familyOf(node.kind)}, var(--border-strong))` }" />
          <span class="truncate">{{ node.title }}</span>
          <span class="menu-aside">{{ familyTitle(familyOf(node.kind)) }}</span>
        </ListboxItem>
      </ListboxContent>
      <aside aria-live="polite">
        <template v-if="highlighted">
          <h3>{{ highlighted.title }}</h3>
          <p>{{ highlighted.help }}</p>
          <p v-if="synonyms" class="synonyms">Also: {{ synonyms }}</p>
          <dl>
            <template
              v-for="(ports, side) in { In: highlighted.inputs, Out: highlighted.outputs }"
              :key="side"
            >
              <dt v-if="Object.keys(ports).length > 0" class="hint">{{ side }}</dt>
              <dd v-for="({ types }, name) in ports" :key="name">
                {{ name }} <span class="hint">{{ types.join(', ') }}</span>
              </dd>
            </template>
          </dl>
        </template>
        <p v-else-if="results.length === 0">
          No node matches. Try what it does, such as “force” or “colour”.
        </p>
      </aside>
    </ListboxRoot>
  </Teleport>
</template>

<style scoped>
.node-search {
  position: fixed;
  display: grid;
  grid-template: auto minmax(0, 1fr) / 250px minmax(0, 1fr);
  padding: 10px;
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
.synonyms {
  font-size: var(--font-size-small);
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
