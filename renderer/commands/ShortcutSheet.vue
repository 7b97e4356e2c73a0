<script setup lang="ts">
import { computed, ref } from 'vue';
import { useWorkspaceStore } from '../frame/workspace-store';
import UiDialog from '../ui/UiDialog.vue';
import { useCommandStore } from './command-store';
import { GESTURES } from './gestures';
import KeyCaps from './KeyCaps.vue';
import { filterShortcuts, shortcutGroups } from './shortcut-groups';

const emit = defineEmits<{ close: [] }>();
const workspace = useWorkspaceStore();
const query = ref('');

const groups = shortcutGroups(useCommandStore().tree, GESTURES[workspace.shown]);
const shown = computed(() => filterShortcuts(groups, query.value));
</script>

<template>
  <UiDialog
    open
    :title="`Shortcuts of the ${workspace.shown} workspace`"
    :width-px="1160"
    @update:open="emit('close')"
  >
    <input
      v-model="query"
      class="field"
      aria-label="Filter shortcuts"
      placeholder="Filter by command or key"
      spellcheck="false"
    />
    <div class="scroller" role="group" aria-label="Shortcuts" tabindex="0">
      <div class="columns">
        <section v-for="{ title, rows } in shown" :key="title">
          <h3>{{ title }}</h3>
          <dl>
            <div v-for="(row, index) in rows" :key="index" :data-within="row.within">
              <dt>{{ row.title.replace(/…$/, '') }}</dt>
              <dd v-if="row.gesture" class="gesture">{{ row.gesture }}</dd>
              <dd v-else><KeyCaps :keys="row.keys" /></dd>
            </div>
          </dl>
        </section>
      </div>
      <p v-if="shown.length === 0" class="empty">
        Nothing matches. The command palette has the commands without keys too.
      </p>
    </div>
  </UiDialog>
</template>

<style scoped>
input {
  width: 260px;
  margin-bottom: 12px;
}
.scroller {
  height: min(720px, 100vh - 168px);
  overflow-y: auto;
}
.columns {
  columns: 250px;
  column-gap: 28px;
  padding-right: 8px;
}
section {
  padding-bottom: 14px;
  break-inside: avoid;
}
h3 {
  margin-bottom: 2px;
  padding-bottom: 4px;
  border-bottom: 1px solid var(--border);
  font-weight: 600;
}
dl > div {
  display: flex;
  align-items: center;
  flex-wrap: wrap;
  gap: 2px 8px;
  padding: 2px 0;
  line-height: 18px;
}
dd {
  margin-left: auto;
}
.gesture {
  color: var(--text-muted);
}
</style>
