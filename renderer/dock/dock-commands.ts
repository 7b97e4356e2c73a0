import { type Command, useCommands } from '../commands/command-store';
import type { MenuEntry } from '../ui/menu';
import { useDockStore } from './dock-store';
import type { PanelPlan } from './layout';

const SIDES = [
  ['center', 'As a tab of'],
  ['left', 'Left of'],
  ['right', 'Right of'],
  ['top', 'Above'],
  ['bottom', 'Below'],
] as const;
const RESIZE_STEP_PX = 48;
const RESIZES = [
  ['Wider', 'ArrowRight', 'width', RESIZE_STEP_PX],
  ['Narrower', 'ArrowLeft', 'width', -RESIZE_STEP_PX],
  ['Taller', 'ArrowUp', 'height', RESIZE_STEP_PX],
  ['Shorter', 'ArrowDown', 'height', -RESIZE_STEP_PX],
] as const;

export function useDockCommands(panels: readonly PanelPlan[]): void {
  const store = useDockStore();
  const hasPanel = (): boolean => store.state.activeId !== undefined;
  const toggleTitle = ({ id, title }: Pick<PanelPlan, 'id' | 'title'>): string =>
    `${store.isShown(id) ? 'Hide' : 'Show'} ${title.toLowerCase()}`;

  function moves(): MenuEntry[] {
    const others = panels.filter(({ id }) => store.isShown(id) && id !== store.state.activeId);
    return others.map(({ id, title }) => ({
      title,
      entries: SIDES.map(([position, words]) => ({
        title: `${words} ${title.toLowerCase()}`,
        run: () => store.dock?.moveActive(id, position),
      })),
    }));
  }

  useCommands([
    {
      id: 'view.panels',
      menu: 'View',
      startsGroup: true,
      title: 'Panels',
      entries: () =>
        panels.map((panel) => ({
          id: panel.id,
          title: toggleTitle(panel),
          run: () => store.toggle(panel.id),
        })),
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
    { id: 'view.movePanel', menu: 'View', title: 'Move this panel', entries: moves },
    ...RESIZES.map(([title, key, dimension, byPx]): Command => ({
      id: `view.panel${title}`,
      menu: 'View',
      submenu: 'Resize this panel',
      title: `${title} panel`,
      keys: [`Mod+Alt+Shift+${key}`],
      enabled: hasPanel,
      run: () => store.dock?.growActive(dimension, byPx),
    })),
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
