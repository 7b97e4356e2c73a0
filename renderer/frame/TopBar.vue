<script setup lang="ts">
import { Film, Globe, LayoutDashboard, Package, Redo2, Search, Sparkles, Undo2 } from '@lucide/vue';
import { MenubarContent, MenubarMenu, MenubarPortal, MenubarRoot, MenubarTrigger } from 'reka-ui';
import { computed } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import { MENUS, useCommandStore } from '../commands/command-store';
import { useNativeMenus } from '../commands/native-menus';
import TabStrip from '../tabs/TabStrip.vue';
import MenuEntries from '../ui/MenuEntries.vue';
import UiButton from '../ui/UiButton.vue';
import { useWorkspaceStore } from './workspace-store';
import WorkspaceSwitch from './WorkspaceSwitch.vue';

const commands = useCommandStore();
const workspace = useWorkspaceStore();
const documents = {
  Effect: { exportIcon: Film, exportTitle: 'Export flipbook' },
  Atlas: { exportIcon: LayoutDashboard, exportTitle: 'Export atlas' },
  Pack: { exportIcon: Package, exportTitle: 'Export pack' },
  Stage: { exportIcon: Globe, exportTitle: 'Export web page' },
};
const shown = computed(() => documents[workspace.shown]);
const exporting = computed(() => commands.action('file.export'));
const menus = computed(() => MENUS.filter((menu) => commands.all.some((command) => command.menu === menu)));
const hasNativeMenus = useNativeMenus();
</script>

<template>
  <header class="top-bar">
    <div class="group">
      <Sparkles class="mark" />
      <WorkspaceSwitch />
      <MenubarRoot v-if="!hasNativeMenus" class="group" aria-label="Menus">
        <MenubarMenu v-for="menu in menus" :key="menu">
          <MenubarTrigger class="menu-item">{{ menu }}</MenubarTrigger>
          <MenubarPortal>
            <MenubarContent class="floating menu" :side-offset="4" @close-auto-focus.prevent>
              <MenuEntries :entries="commands.menuEntries(menu)" />
            </MenubarContent>
          </MenubarPortal>
        </MenubarMenu>
      </MenubarRoot>
    </div>
    <TabStrip />
    <div class="group actions">
      <CommandButton command="view.palette" :icon="Search" />
      <CommandButton command="edit.undo" :icon="Undo2" />
      <CommandButton command="edit.redo" :icon="Redo2" />
      <UiButton class="export" :disabled="exporting.disabled" @click="exporting.run()">
        <component :is="shown.exportIcon" /> {{ shown.exportTitle }}
      </UiButton>
    </div>
  </header>
</template>

<style scoped>
.top-bar {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 16px;
  height: 36px;
  padding: 0 6px 0 12px;
  border-bottom: 1px solid var(--border);
}
.group {
  display: flex;
  align-items: center;
}
.mark {
  width: 16px;
  height: 16px;
  margin-right: 8px;
  color: var(--accent);
}
.actions {
  justify-content: flex-end;
}
.export {
  margin-left: 8px;
}
</style>
