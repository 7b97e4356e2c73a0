import { type Command, useCommands } from '../commands/command-store';
import { useTabsStore } from './tabs-store';

/** Offers the commands that act on the tabs. A browser keeps the usual keys for its own, so each has others too. */
export function useTabCommands(): void {
  const tabs = useTabsStore();
  const hasSeveral = (): boolean => tabs.all.length > 1;
  const place = (): number => tabs.all.findIndex((tab) => tab === tabs.active);
  const moveBy = (places: number): void => tabs.active && tabs.move(tabs.active, place() + places);
  const keys = (usual: string, ...others: string[]): string[] =>
    window.sparkloomDesktop ? [usual, ...others] : [...others, usual];

  useCommands([
    {
      id: 'file.closeTab',
      menu: 'File',
      startsGroup: true,
      title: 'Close tab',
      keys: keys('Mod+W', 'Alt+W'),
      enabled: () => tabs.active !== undefined,
      run: () => tabs.active && tabs.close(tabs.active),
    },
    {
      id: 'file.closeOtherTabs',
      menu: 'File',
      title: 'Close other tabs',
      enabled: () => tabs.active !== undefined && hasSeveral(),
      run: () => tabs.close(...tabs.all.filter((tab) => tab !== tabs.active)),
    },
    {
      id: 'file.reopenTab',
      menu: 'File',
      title: 'Reopen closed tab',
      keys: keys('Mod+Shift+T', 'Alt+Shift+T'),
      enabled: () => tabs.canReopen,
      run: tabs.reopenClosed,
    },
    {
      id: 'view.nextTab',
      menu: 'View',
      startsGroup: true,
      title: 'Next tab',
      keys: keys('Mod+PageDown', 'Alt+PageDown', 'Mod+Tab'),
      enabled: hasSeveral,
      run: () => tabs.step(1),
    },
    {
      id: 'view.previousTab',
      menu: 'View',
      title: 'Previous tab',
      keys: keys('Mod+PageUp', 'Alt+PageUp', 'Mod+Shift+Tab'),
      enabled: hasSeveral,
      run: () => tabs.step(-1),
    },
    {
      id: 'view.moveTabLeft',
      menu: 'View',
      title: 'Move tab left',
      keys: keys('Mod+Shift+PageUp', 'Alt+Shift+PageUp'),
      enabled: () => place() > 0,
      run: () => moveBy(-1),
    },
    {
      id: 'view.moveTabRight',
      menu: 'View',
      title: 'Move tab right',
      keys: keys('Mod+Shift+PageDown', 'Alt+Shift+PageDown'),
      enabled: () => place() < tabs.all.length - 1,
      run: () => moveBy(1),
    },
  ] satisfies Command[]);
}
