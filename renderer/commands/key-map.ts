import { isModalOpen } from '../ui/modal';
import { useScopeSignal } from '../ui/scope-signal';
import { type Command, useCommandStore } from './command-store';
import { placeOf, shortcutOf } from './shortcut';

const OVERLAYS = '[role=dialog], [role=menu], [role=listbox]';
/** A popover loads its code when first opened, and has the keys from then, before it can take the focus. */
const OPEN_POPOVER = '[data-popover-open=true]';
/** An input with `data-leaves-keys` has no use for any key of its workspace. */
export const TEXT_ENTRY = 'input:not([type=checkbox], [data-leaves-keys]), textarea, [role=textbox]';

/** Whether the focused control has its own use for the key. File commands work even while typing. */
function keepsKey(focused: Element, shortcut: string, command: Command): boolean {
  if (focused.matches(TEXT_ENTRY)) return command.menu !== 'File' && !command.whileTyping;
  const overlay = focused.closest(OVERLAYS) ?? document.querySelector(OPEN_POPOVER);
  return overlay !== null && !shortcut.startsWith('Mod+');
}

/** For a key or a native menu, neither of which a dialog in the window can block. */
export function runCommand(command: Pick<Command, 'enabled' | 'run' | 'whileTyping'>): void {
  if (isModalOpen()) return;
  const focused = document.activeElement;
  // Leaving a field applies what was typed in it, so that a save includes it.
  if (focused instanceof HTMLElement && focused.matches(TEXT_ENTRY) && !command.whileTyping) focused.blur();
  if (command.enabled?.() !== false) command.run();
}

/** Runs commands from the keyboard for as long as the calling component lives. */
export function useKeyMap(): void {
  const commands = useCommandStore();
  /** Space presses a button that was tabbed to. One that was merely clicked leaves Space to its command. */
  let focusedByTab = false;

  function pressKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || !(event.target instanceof HTMLElement)) return;
    const shortcut = shortcutOf(event);
    if (event.key === 'Tab') focusedByTab = true;
    if (shortcut === 'Space' && focusedByTab && event.target.matches('button, input')) return;
    const focused = event.target;
    const boundTo = (key = ''): Command[] =>
      commands.all.filter((entry): entry is Command => 'run' in entry && !!entry.keys?.includes(key));
    const bound = [...boundTo(placeOf(event)).filter(({ keysByPlace }) => keysByPlace), ...boundTo(shortcut)];
    const command =
      bound.find(({ within }) => within && focused.closest(within)) ?? bound.find(({ within }) => !within);
    if (!command || command.byClipboardEvent || command.keysHold?.() === false) return;
    if (keepsKey(event.target, shortcut, command)) return;
    event.preventDefault();
    runCommand(command);
  }

  const signal = useScopeSignal();
  window.addEventListener('keydown', pressKey, { signal });
  window.addEventListener('pointerdown', () => (focusedByTab = false), { signal });
}
