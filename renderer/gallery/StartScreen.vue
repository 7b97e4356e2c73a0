<script setup lang="ts">
import { FilePlus, FolderOpen, Search, X } from '@lucide/vue';
import { DialogContent, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRecentFilesStore } from '../files/recent-files-store';
import { useWorkspaceStore } from '../frame/workspace-store';
import { host } from '../host/host';
import { useTabsStore } from '../tabs/tabs-store';
import IconButton from '../ui/IconButton.vue';
import { isModalOpen } from '../ui/modal';
import { GALLERY, type GalleryEntry, KINDS, searchGallery } from './gallery';
import { useGalleryStore } from './gallery-store';
import GalleryGrid from './GalleryGrid.vue';

const RECENT_COUNT = 6;

const gallery = useGalleryStore();
const tabs = useTabsStore();
const workspace = useWorkspaceStore();
const recent = useRecentFilesStore();

const field = useTemplateRef('field');
const grid = useTemplateRef('grid');
const query = ref('');
const kind = ref<string>();
const pointedAt = shallowRef<GalleryEntry>();

const found = computed(() => searchGallery(GALLERY, query.value));
const foundOf = (wanted: string | undefined): GalleryEntry[] =>
  found.value.filter((entry) => wanted === undefined || entry.kind === wanted);
const shown = computed(() => foundOf(kind.value));

function close(): void {
  gallery.isOpen = false;
}

function open(entry: GalleryEntry | undefined): void {
  if (!entry) return;
  close();
  void tabs.openExample(entry.name);
}

/** A file dialog or the palette lies on top, and may be cancelled. */
function stayUnderDialogs(event: Event): void {
  if (isModalOpen()) event.preventDefault();
}

// A search looks through every kind.
watch(query, () => (kind.value = undefined));
watch([() => tabs.activations, () => workspace.shown], close);
</script>

<template>
  <!-- Not modal, so that the menus, Open's keys and a dropped file work as they do without it. -->
  <DialogRoot v-model:open="gallery.isOpen" :modal="false">
    <DialogPortal>
      <div class="scrim" />
      <DialogContent
        class="start"
        :aria-describedby="undefined"
        @open-auto-focus.prevent="field?.focus()"
        @interact-outside="stayUnderDialogs"
        @escape-key-down="stayUnderDialogs"
      >
        <div class="side">
          <DialogTitle class="title">Gallery</DialogTitle>
          <ul aria-label="Kinds">
            <li v-for="each in [undefined, ...KINDS]" :key="each ?? ''" class="list-row">
              <button type="button" :aria-current="each === kind" @click="kind = each">
                <span class="name">{{ each ?? 'All' }}</span>
                <span class="hint">{{ foundOf(each).length }}</span>
              </button>
            </li>
          </ul>
          <h3 class="hint">Your own</h3>
          <ul>
            <li class="list-row">
              <button type="button" @click="tabs.create('effect')"><FilePlus /> Empty effect</button>
            </li>
            <li class="list-row">
              <button type="button" @click="tabs.open(host.pickDocument)"><FolderOpen /> Open a file…</button>
            </li>
          </ul>
          <template v-if="recent.openers.length > 0">
            <h3 class="hint">Recent</h3>
            <ul>
              <li
                v-for="({ title, run }, at) in recent.openers.slice(0, RECENT_COUNT)"
                :key="at"
                class="list-row"
              >
                <button type="button" :title @click="run">
                  <span class="truncate">{{ title }}</span>
                </button>
              </li>
            </ul>
          </template>
        </div>
        <div class="effects">
          <label class="search">
            <Search class="hint" />
            <input
              ref="field"
              v-model="query"
              role="searchbox"
              aria-label="Search the gallery"
              placeholder="Search: fire, hit, coin, loop…"
              spellcheck="false"
              @keydown.down.prevent="grid?.focus()"
              @keydown.enter.prevent="$event.isComposing || open(shown[0])"
            />
          </label>
          <GalleryGrid
            v-if="shown.length > 0"
            ref="grid"
            :entries="shown"
            @open="open"
            @point="pointedAt = $event"
            @leave-at-top="field?.focus()"
          />
          <p v-else class="none hint" role="status">
            No effect matches. Try another word, or start an empty effect.
          </p>
          <p class="about truncate">
            <template v-if="pointedAt && shown.length > 0">
              <b>{{ pointedAt.title }}</b> {{ pointedAt.description }}
            </template>
            <template v-else
              >Pick an effect to open a copy of it, with its graph, knobs and textures.</template
            >
          </p>
        </div>
        <IconButton class="close" :icon="X" label="Close the gallery" @click="close" />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
/* Below the top bar, and under every dialog. */
.scrim {
  position: fixed;
  inset: 36px 0 0;
  z-index: 15;
  background: var(--scrim);
}
.start {
  position: fixed;
  inset: 56px 20px 20px;
  z-index: 15;
  display: grid;
  grid-template: minmax(0, 1fr) / 188px minmax(0, 1fr);
  max-width: 1480px;
  max-height: 1140px;
  margin: auto;
  overflow: hidden;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-large);
  outline: none;
  background: var(--surface-canvas);
  box-shadow: var(--shadow);
}
.side {
  padding: 0 8px 8px;
  overflow-y: auto;
  border-right: 1px solid var(--border);
  background: var(--surface-panel);
}
.title {
  padding: 20px 8px 22px;
  font-size: 15px;
  font-weight: 600;
}
h3 {
  padding: 20px 8px 6px;
  font-weight: 600;
}
.effects {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
.search {
  display: flex;
  align-items: center;
  gap: 8px;
  max-width: 420px;
  height: 32px;
  margin: 12px 52px 10px 16px;
  padding: 0 10px;
  border-radius: var(--radius);
  background: var(--surface-field);
}
.search:focus-within {
  outline: 1px solid var(--accent);
  outline-offset: -1px;
}
input {
  flex: 1;
  min-width: 0;
  outline: none;
  font-size: 13px;
}
.none {
  place-self: center;
}
.about {
  padding: 10px 16px;
  border-top: 1px solid var(--border);
  color: var(--text-faint);
}
.about b {
  margin-right: 6px;
  color: var(--text);
  font-weight: 600;
}
.close {
  position: absolute;
  top: 16px;
  right: 16px;
}
</style>
