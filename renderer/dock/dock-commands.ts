import { useCommands } from '../commands/command-store';
import { useDockStore } from './dock-store';
import type { PanelPlan } from './layout';

export function useDockCommands(panels: readonly PanelPlan[]): void {
  const store = useDockStore();
  const hasPanel = (): boolean => store.state.activeId !== undefined;
  const toggleTitle = ({ id, title }: Pick<PanelPlan, 'id' | 'title'>): string =>
    `${store.isShown(id) ? 'Hide' : 'Show'} ${title.toLowerCase()}`;

  useCommands([
    {
      id: 'view.panels',
      menu: 'View',
      startsGroup: true,
      title: 'Panels',
      entries: () =>
        panels.map((panel) => ({ title: toggleTitle(panel), run: () => store.toggle(panel.id) })),
    },
    {
      id: 'view.code',
      menu: 'View',
      title: () => toggleTitle({ id: 'code', title: 'Generated code' }),
      keys: ['Mod+U'],
      run: () => store.toggle('code'),
    },
    {
      id: 'view.maximise',
      menu: 'View',
      title: () => (store.state.isMaximised ? 'Restore panels' : 'Maximise this panel'),
      keys: ['Shift+Space'],
      enabled: hasPanel,
      run: () => store.dock?.toggleMaximised(),
    },
    {
      id: 'view.closePanel',
      menu: 'View',
      title: 'Close this panel',
      enabled: hasPanel,
      run: () => store.state.activeId && store.dock?.close(store.state.activeId),
    },
    {
      id: 'view.resetLayout',
      menu: 'View',
      title: 'Reset layout',
      run: () => store.dock?.restore(undefined),
    },
  ]);
}
