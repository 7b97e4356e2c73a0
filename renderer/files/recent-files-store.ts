import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { DocumentFile } from '#shared/document/opened-file';
import { host } from '../host/host';
import { useTabsStore } from '../tabs/tabs-store';
import type { MenuEntry } from '../ui/menu';
import { attempt } from './attempt';

/** The host's list of recent files, as a menu. */
export const useRecentFilesStore = defineStore('recent-files', () => {
  const tabs = useTabsStore();
  const files = shallowRef<readonly DocumentFile[]>([]);

  async function refresh(): Promise<void> {
    files.value = await host.listRecentFiles().catch(() => files.value);
  }

  async function clear(): Promise<void> {
    await attempt('Could not clear the recent files.', () => host.clearRecentFiles());
    await refresh();
  }

  watch(() => [tabs.active, tabs.all.map(({ file }) => file.value)], refresh, { immediate: true });

  /** Files of one name are told apart by their folders. */
  function titleOf({ name, path }: DocumentFile): string {
    const isShared = files.value.some((other) => other.name === name && other.path !== path);
    return isShared ? `${name} in ${path.split(/[\\/]/).slice(-3, -1).join('/')}` : name;
  }

  const openers = computed(() =>
    files.value.map((file) => ({
      title: titleOf(file),
      run: () => void tabs.open(() => host.reopenFile(file.path)),
    })),
  );
  const entries = computed((): MenuEntry[] =>
    openers.value.length === 0
      ? []
      : [...openers.value, 'separator', { title: 'Clear recent files', run: clear }],
  );

  return { openers, entries };
});
