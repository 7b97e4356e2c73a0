<script setup lang="ts">
import { type DockviewReadyEvent, type DockviewTheme, DockviewVue, type VueComponent } from 'dockview-vue';
import 'dockview-vue/dist/styles/dockview.css';
import { dequal } from 'dequal';
import { type Component, useTemplateRef, watch } from 'vue';
import { Dock } from '../dock/dock';
import { useDockCommands } from '../dock/dock-commands';
import { useDockStore } from '../dock/dock-store';
import '../dock/dock.css';
import DockedPanel from '../dock/DockedPanel.vue';
import DockSlot from '../dock/DockSlot.vue';
import DockTab from '../dock/DockTab.vue';
import EmptyDock from '../dock/EmptyDock.vue';
import { isLow, type Layout } from '../dock/layout';
import { PANELS } from '../dock/panels';
import { useElementSize } from '../ui/element-size';
import { usePreferences } from '../ui/preferences-store';
import { savePreferences } from './remembered-preferences';

// No gap: dockview would share it out in fractions of a pixel, which blurs the canvases.
const THEME: DockviewTheme = { name: 'sparkloom', className: 'dock-theme', dndTabIndicator: 'line' };

/** Dockview's type refuses a component with typed props. */
const part = (component: Component): VueComponent => component as VueComponent;

const store = useDockStore();
const preferences = usePreferences();
const frame = useTemplateRef('frame');
useDockCommands(PANELS);

/** The layout as it was last stored or fitted to the window. Only the artist's own changes are stored. */
let settled: Layout | undefined;

function start({ api }: DockviewReadyEvent): void {
  const dock = (store.dock = new Dock(api, PANELS));
  // The panel within is the landmark, and has the same name.
  api.onDidAddGroup(({ element }) => element.setAttribute('role', 'group'));
  // These speak through `aria-live` alone; an alert is what the studio has to tell.
  frame.value
    ?.querySelectorAll('[class^=dv-live-region]')
    .forEach((region) => region.removeAttribute('role'));
  dock.restore(preferences.current.layout);
  settled = dock.layout();
  store.refresh();
  api.onDidMaximizedGroupChange(store.refresh);
  api.onDidLayoutChange(() => {
    store.refresh();
    const layout = dock.layout();
    if (!layout || dequal(layout, settled)) return;
    settled = layout;
    void savePreferences({ layout });
  });
}

watch(useElementSize(frame), ([widthPx, heightPx]) => {
  const suitsAnotherLayout = settled && isLow(settled.height) !== isLow(heightPx);
  store.dock?.resize(widthPx, heightPx);
  if (suitsAnotherLayout && !preferences.current.layout) store.dock?.restore(undefined);
  settled = store.dock?.layout();
});
</script>

<template>
  <div ref="frame" class="dock">
    <DockviewVue
      class="dock"
      :theme="THEME"
      :components="{ slot: part(DockSlot) }"
      :default-tab-component="part(DockTab)"
      :watermark-component="part(EmptyDock)"
      dnd-strategy="pointer"
      scrollbars="native"
      disable-auto-resizing
      disable-floating-groups
      disable-tabs-overflow-list
      @ready="start"
    />
    <DockedPanel v-for="panel in PANELS" :key="panel.id" :panel />
  </div>
</template>
