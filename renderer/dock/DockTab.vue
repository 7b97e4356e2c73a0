<script setup lang="ts">
import type { IDockviewPanelHeaderProps } from 'dockview-vue';
import { computed, shallowRef } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { useCommandStore } from '../commands/command-store';
import { focusPanel } from '../frame/panel-focus';
import UiMenu from '../ui/UiMenu.vue';
import { useDockStore } from './dock-store';
import { PANELS } from './panels';

const props = defineProps<{ params: IDockviewPanelHeaderProps }>();
const commands = useCommandStore();
const dock = useDockStore();
const badge = PANELS.find(({ id }) => id === props.params.api.id)?.badge;
const menuAt = shallowRef<Vec2>();
const entries = computed(() =>
  ['view.maximise', 'view.closePanel', 'view.resetLayout'].map((id) => commands.action(id)),
);

/** On the tab itself, Space would not play and Delete would close the panel. */
async function enter(): Promise<void> {
  await dock.show(props.params.api.id);
  focusPanel(dock.slots.get(props.params.api.id)?.querySelector('section'));
}

function openMenu({ clientX, clientY }: MouseEvent): void {
  void dock.show(props.params.api.id);
  menuAt.value = [clientX, clientY];
}
</script>

<template>
  <span
    class="dock-tab"
    title="Drag to move, double-click to maximise, right-click to close"
    @click="enter"
    @dblclick="dock.dock?.toggleMaximised(params.api.id)"
    @auxclick.middle="dock.dock?.close(params.api.id)"
    @contextmenu.prevent="openMenu"
  >
    {{ params.api.title }}
    <component :is="badge" v-if="badge" />
    <UiMenu v-if="menuAt" open :at="menuAt" :entries @update:open="menuAt = undefined" />
  </span>
</template>
