<script setup lang="ts">
import { ChevronDown, LayoutDashboard, Package, Sparkles, X } from '@lucide/vue';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import IconButton from '../ui/IconButton.vue';
import type { MenuEntry } from '../ui/menu';
import UiMenu from '../ui/UiMenu.vue';
import type { DocumentTab } from './document-tab';
import { useTabsStore } from './tabs-store';

const ICONS = { effect: Sparkles, atlas: LayoutDashboard, pack: Package };
const TROUBLES = {
  same: '',
  changed: ' (changed on disk)',
  unreadable: ' (broken on disk)',
  gone: ' (no longer on disk)',
};

const tabs = useTabsStore();
const strip = useTemplateRef('strip');
const carried = shallowRef<DocumentTab>();
const overflows = ref(false);

const hintOf = ({ file, name, disk }: DocumentTab): string =>
  (file.value?.path ?? `${name.value} has no file yet`) + TROUBLES[disk.value.is];

const entries = computed(() =>
  tabs.all.map((tab): MenuEntry => ({
    title: tab.name.value + (tab.dirty.value ? ' •' : ''),
    run: () => tabs.activate(tab),
  })),
);

function revealActive(): void {
  if (!strip.value) return;
  overflows.value = strip.value.scrollWidth > strip.value.clientWidth;
  const tab = strip.value.querySelector<HTMLElement>('[aria-selected=true]');
  tab?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  if (strip.value.contains(document.activeElement)) tab?.focus();
}

watch([() => tabs.active, () => tabs.all], revealActive, { flush: 'post' });
watch(strip, (element, _before, onCleanup) => {
  const observer = new ResizeObserver(() => requestAnimationFrame(revealActive));
  if (element) observer.observe(element);
  onCleanup(() => observer.disconnect());
});

/** Only once the pointer is past the middle, or tabs of unequal width would swap back and forth. */
function carryOver(index: number, event: DragEvent): void {
  if (!carried.value) return;
  event.preventDefault();
  const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  const isPast = (event.clientX - left - width / 2) * (index - tabs.all.indexOf(carried.value)) > 0;
  if (isPast) tabs.move(carried.value, index);
}

/** A click leaves the keys to the workspace, where Delete means something else. */
function choose(tab: DocumentTab, { currentTarget }: MouseEvent): void {
  (currentTarget as HTMLElement).blur();
  tabs.activate(tab);
}
</script>

<template>
  <div class="tab-strip">
    <h1 v-if="tabs.active">{{ tabs.active.name.value }}</h1>
    <div
      ref="strip"
      role="tablist"
      aria-label="Documents"
      @wheel.passive="strip?.scrollBy({ left: $event.deltaY })"
      @keydown.left.exact.prevent="tabs.step(-1)"
      @keydown.right.exact.prevent="tabs.step(1)"
    >
      <div
        v-for="(tab, index) in tabs.all"
        :key="tab.id"
        role="tab"
        :class="{ dirty: tab.dirty.value, troubled: tab.disk.value.is !== 'same', carried: tab === carried }"
        :aria-label="tab.name.value"
        :aria-description="tab.dirty.value ? 'Not saved' : undefined"
        :aria-selected="tab === tabs.active"
        :tabindex="tab === (tabs.active ?? tabs.all[0]) ? 0 : -1"
        :title="hintOf(tab)"
        draggable="true"
        @click="choose(tab, $event)"
        @mousedown.middle.prevent
        @auxclick="$event.button === 1 && tabs.close(tab)"
        @keydown.delete.prevent="tabs.close(tab)"
        @dragstart="carried = tab"
        @dragover="carryOver(index, $event)"
        @drop.prevent
        @dragend="carried = undefined"
      >
        <component :is="ICONS[tab.kind]" class="kind" />
        <span class="truncate">{{ tab.stem.value ?? tab.name.value }}</span>
        <span class="end">
          <i v-if="tab.dirty.value" role="img" aria-label="Unsaved changes" />
          <!-- A tab can hold no control. Delete and the File menu close it without a pointer. -->
          <span class="close" aria-hidden="true" title="Close" @click.stop="tabs.close(tab)"><X /></span>
        </span>
      </div>
    </div>
    <UiMenu v-if="overflows" :entries="entries"><IconButton :icon="ChevronDown" label="All tabs" /></UiMenu>
  </div>
</template>

<style scoped>
.tab-strip {
  position: relative;
  display: flex;
  align-items: center;
  gap: 2px;
  min-width: 0;
}
/* For screen readers: the tab shows the same name. */
h1 {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
[role='tablist'] {
  display: flex;
  flex: 1;
  gap: 2px;
  min-width: 0;
  overflow-x: auto;
  scrollbar-width: none;
}
[role='tab'] {
  display: flex;
  flex: 0 1 auto;
  align-items: center;
  gap: 6px;
  min-width: 104px;
  max-width: 220px;
  height: 26px;
  padding: 0 3px 0 8px;
  border-radius: var(--radius);
  background: var(--surface-raised);
  color: var(--text-muted);
  cursor: default;
}
[role='tab']:hover {
  background: var(--surface-field);
  color: var(--text);
}
[role='tab'][aria-selected='true'] {
  flex-shrink: 0;
  background: var(--surface-hover);
  color: var(--text);
}
.carried {
  opacity: 0.5;
}
.kind {
  flex: none;
}
[aria-selected='true'] .kind {
  color: var(--accent);
}
.troubled .truncate {
  color: var(--warning);
}
.end {
  display: grid;
  flex: none;
  place-items: center;
  margin-left: auto;
}
.end > * {
  grid-area: 1 / 1;
}
.end i {
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--accent);
}
.end .close {
  z-index: 1;
  display: grid;
  place-items: center;
  width: 20px;
  height: 20px;
  border-radius: var(--radius);
  color: var(--text-muted);
  opacity: 0;
}
[role='tab']:not(.dirty):is(:hover, [aria-selected='true']) .close {
  opacity: 1;
}
.end .close:hover {
  background: var(--border-strong);
  color: var(--text);
  opacity: 1;
}
</style>
