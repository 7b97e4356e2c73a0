import { describe, expect, test, vi } from 'vitest';
import { menuBarSchema } from '#shared/native-menu';
import { menuTemplate } from '../../../electron/shell/menu-template';
import type { Command, CommandList } from '../../../renderer/commands/command-store';

vi.stubGlobal('navigator', { userAgent: 'Linux' });
const { commandTree, menuData } = await import('../../../renderer/commands/command-tree');
const { searchCommands, withRecent } = await import('../../../renderer/commands/palette-search');

const run = () => undefined;
const COMMANDS: (Command | CommandList)[] = [
  { id: 'save', menu: 'File', title: 'Save', keys: ['Mod+S'], run },
  { id: 'saveAs', menu: 'File', title: 'Save as…', run },
  {
    id: 'examples',
    menu: 'File',
    startsGroup: true,
    title: 'Examples',
    entries: () => ['Smoke &\tfire', 'rain', 'rain'].map((title) => ({ title, run })),
  },
  { id: 'undo', menu: 'Edit', title: () => 'Undo: Save', keys: ['Mod+Z'], enabled: () => false, run },
  { id: 'paste', menu: 'Edit', title: 'Paste', keys: ['Mod+V'], byClipboardEvent: true, run },
  { id: 'zoom', menu: 'Graph', title: 'Zoom in', keys: ['+'], run },
  { id: 'up', menu: 'Graph', submenu: 'Align', title: 'Tops', keys: ['Alt+ArrowUp'], run },
  { id: 'down', menu: 'Graph', submenu: 'Align', title: 'Bottoms', run },
  { id: 'sheet', menu: 'Help', title: 'Shortcuts', run },
];
const tree = commandTree(['File', 'Edit', 'Graph', 'Pack', 'Help'], COMMANDS);

describe('the native menus', () => {
  function template(platform: NodeJS.Platform, typing = false, pick: (id: string) => void = run) {
    const menus = tree.map(({ title, children }) => ({ title, items: menuData(children) }));
    return menuTemplate(menuBarSchema.parse({ menus, typing }), platform, pick);
  }
  type Item = ReturnType<typeof template>[number];
  const itemsOf = (item: Item | undefined) => item?.submenu as Item[];
  const names = (items: Item[]) => items.map(({ label, role, type }) => label ?? role ?? type);
  const click = (item: Item, triggeredByAccelerator: boolean) =>
    item.click!(undefined as never, undefined, { triggeredByAccelerator });

  test('follow each platform', () => {
    expect(names(template('win32'))).toEqual(['File', 'Edit', 'Graph', 'Help']);
    expect(names(itemsOf(template('linux')[0]))).toEqual([
      'Save',
      'Save as…',
      'separator',
      'Examples',
      'separator',
      'quit',
    ]);
    expect(names(template('darwin'))).toEqual(['appMenu', 'File', 'Edit', 'Graph', 'windowMenu', 'Help']);
  });

  test("show keys in Electron's spelling without taking them, and what is disabled", () => {
    const [file, edit, graph] = template('linux').map(itemsOf);
    expect(file![0]).toMatchObject({ accelerator: 'CmdOrCtrl+S', registerAccelerator: false, enabled: true });
    expect(edit).toMatchObject([
      { label: 'Undo: Save', enabled: false },
      { role: 'paste', registerAccelerator: false },
    ]);
    expect(graph).toMatchObject([
      { accelerator: 'Plus' },
      { label: 'Align', submenu: [{ accelerator: 'Alt+Up' }, { label: 'Bottoms' }] },
    ]);
    expect(itemsOf(file![3])[0]!.label).toBe('Smoke && fire');
  });

  test('run what is clicked, and never what a key triggers', () => {
    const pick = vi.fn();
    const file = itemsOf(template('darwin', false, pick)[1]);
    click(file[0]!, true);
    for (const item of [file[0]!, ...itemsOf(file[3])]) click(item, false);
    expect(pick.mock.calls[0]).toEqual(['save']);
    expect(new Set(pick.mock.calls.flat()).size).toBe(4);
    expect(pick).toHaveBeenCalledTimes(4);
  });

  test('leave the editing keys to a text field on macOS', () => {
    const bar = template('darwin', true);
    expect(bar[2]).toEqual({ role: 'editMenu' });
    expect(JSON.stringify(bar)).not.toContain('accelerator');
  });
});

describe('the palette', () => {
  const twigs = tree.flatMap(({ children }) => children);
  const titles = (query: string, recent: string[] = []) =>
    searchCommands(twigs, query, recent).map(({ twig }) => twig.title);

  test('starts with the recent, from inside lists too, and leaves out what cannot run', () => {
    const recent = ['examples/rain', 'gone', 'zoom', 'undo'];
    expect(titles('', recent)).toEqual([
      'rain',
      'Zoom in',
      'Save',
      'Save as…',
      'Examples',
      'Paste',
      'Align',
      'Shortcuts',
    ]);
  });

  test('finds by scattered letters, by the menu and inside lists, with the disabled last', () => {
    expect(titles('zmin')[0]).toBe('Zoom in');
    expect(titles('align bot')[0]).toBe('Bottoms');
    expect(titles('fire')[0]).toBe('Smoke &\tfire');
    expect(titles('save')).toEqual(['Save', 'Save as…', 'Undo: Save']);
    expect(titles('qqq')).toEqual([]);
  });

  test('marks the typed letters', () => {
    const { pieces } = searchCommands(twigs, 'zin', [])[0]!;
    expect(pieces.join('')).toBe('Zoom in');
    expect(pieces.filter((_, index) => index % 2)).toEqual(['Z', 'i', 'n']);
  });

  test('remembers the last eight, each once', () => {
    expect(withRecent([...'abcdefgh'], 'c').join('')).toBe('cabdefgh');
    expect(withRecent([...'abcdefgh'], 'z').join('')).toBe('zabcdefg');
  });
});
