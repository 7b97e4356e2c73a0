import { useCommands } from '../commands/command-store';

const PANELS = '.workspace:not([inert]) section[aria-label]:not(section section, [inert] *)';

/** Tab goes on from here to the panel's first control. */
export function focusPanel(panel: HTMLElement | null | undefined): void {
  if (!panel) return;
  panel.tabIndex = -1;
  panel.focus();
}

/** Down each column, then across, as they stand now. */
function panelsInOrder(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(PANELS)]
    .map((panel) => ({ panel, box: panel.getBoundingClientRect() }))
    .sort((a, b) => Math.round(a.box.left - b.box.left) || a.box.top - b.box.top)
    .map(({ panel }) => panel);
}

function step(by: 1 | -1): void {
  const panels = panelsInOrder();
  // A docked panel's tab lies outside it.
  const index = panels.findIndex((panel) =>
    (panel.closest('.dv-groupview') ?? panel).contains(document.activeElement),
  );
  focusPanel(panels.at(index < 0 ? Math.min(by, 0) : (index + by) % panels.length));
}

/** Moves the keyboard from panel to panel, in any workspace. */
export function usePanelFocusCommands(): void {
  const shared = { menu: 'View', whileTyping: true } as const;
  useCommands([
    {
      ...shared,
      id: 'view.nextPanel',
      startsGroup: true,
      title: 'Next panel',
      keys: ['F6'],
      run: () => step(1),
    },
    { ...shared, id: 'view.previousPanel', title: 'Previous panel', keys: ['Shift+F6'], run: () => step(-1) },
  ]);
}
