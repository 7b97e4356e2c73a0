<script setup lang="ts">
import type { IDockviewPanelHeaderProps } from 'dockview-vue';
import { useTemplateRef } from 'vue';
import { useCommandStore } from '../commands/command-store';
import { focusPanel } from '../frame/panel-focus';
import ContextMenu from '../ui/ContextMenu.vue';
import { useDockStore } from './dock-store';
import { PANELS } from './panels';

const MENU_COMMANDS = ['view.maximise', 'view.closePanel', 'view.resetLayout'];

const props = defineProps<{ params: IDockviewPanelHeaderProps }>();
const commands = useCommandStore();
const dock = useDockStore();
const badge = PANELS.find(({ id }) => id === props.params.api.id)?.badge;
const menu = useTemplateRef('menu');

/** On the tab itself, Space would not play and Delete would close the panel. */
async function enter(): Promise<void> {
  await dock.show(props.params.api.id);
  focusPanel(dock.slots.get(props.params.api.id)?.querySelector('section'));
}

function openMenu(click: MouseEvent): void {
  void dock.show(props.params.api.id);
  menu.value?.openAt(click);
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
    <ContextMenu ref="menu" :entries="() => MENU_COMMANDS.map(commands.action)" />
  </span>
</template>
