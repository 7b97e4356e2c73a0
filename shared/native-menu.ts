import * as z from 'zod';

const commandSchema = z.object({
  id: z.string(),
  title: z.string(),
  enabled: z.boolean(),
  shortcut: z.string().optional(),
  byClipboardEvent: z.boolean().optional(),
});

/** A command, or a list of them, as plain data. */
export type MenuItemData =
  'separator' | z.infer<typeof commandSchema> | { title: string; items: MenuItemData[] };

const itemSchema: z.ZodType<MenuItemData> = z.lazy(() =>
  z.union([
    z.literal('separator'),
    commandSchema,
    z.object({ title: z.string(), items: z.array(itemSchema) }),
  ]),
);

export const menuBarSchema = z.object({
  menus: z.array(z.object({ title: z.string(), items: z.array(itemSchema) })),
  /** A text field has the keyboard, in the window or in a native dialog. */
  typing: z.boolean(),
});
export type MenuBar = z.infer<typeof menuBarSchema>;

/** What the window asks of the desktop app's shell. */
export interface NativeMenuApi {
  showMenus(bar: MenuBar): Promise<void>;
}

/** What the shell tells the window. */
export interface MenuListener {
  pickMenuItem(id: string): void;
}
