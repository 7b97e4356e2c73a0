import * as z from 'zod';

/** With less height than this, a preview above the graph would leave each of them a mere strip. */
const LEAST_TALL_PX = 780;
export const isLow = (heightPx: number): boolean => heightPx < LEAST_TALL_PX;

/** The side columns' widths in pixels. The middle one takes the rest. */
export const sideWidthsPx = (heightPx: number): { left: number; right: number } => ({
  left: isLow(heightPx) ? 384 : 232,
  right: 312,
});
const COLUMNS = ['left', 'middle', 'right'] as const;
type Column = (typeof COLUMNS)[number];

/** A row of a column, with its share of the height, of about 100 in all; or a place by another panel. */
export type Place = { column: Column; share: number } | { tabOf: string } | { beside: string };

export interface PanelPlan {
  readonly id: string;
  readonly title: string;
  readonly place: Place;
  /** Its place in a low window, if that is another. */
  readonly lowPlace?: Place;
  readonly closedAtFirst?: boolean;
}

/** The plans, each with the place that it has at this height. */
export const plansAt = (plans: readonly PanelPlan[], heightPx: number): readonly PanelPlan[] =>
  isLow(heightPx) ? plans.map((plan) => ({ ...plan, place: plan.lowPlace ?? plan.place })) : plans;

/** A part of dockview's grid: a group of tabs, or a row or column of parts. */
export type Cell =
  | { type: 'leaf'; size: number; data: { views: string[]; activeView?: string | undefined } }
  | { type: 'branch'; size: number; data: Cell[] };

const sizePx = z.number().min(0).max(100_000);
const cellSchema: z.ZodType<Cell> = z.lazy(() =>
  z.discriminatedUnion('type', [
    z.object({
      type: z.literal('leaf'),
      size: sizePx,
      data: z.object({ views: z.array(z.string()), activeView: z.string().optional() }),
    }),
    z.object({ type: z.literal('branch'), size: sizePx, data: z.array(cellSchema) }),
  ]),
);

export const layoutSchema = z.object({
  root: cellSchema.refine(({ type }) => type === 'branch'),
  orientation: z.enum(['HORIZONTAL', 'VERTICAL']),
  width: sizePx.positive(),
  height: sizePx.positive(),
  /** Tells a panel that the artist closed from one that is newer than the layout. */
  closed: z.array(z.string()),
});
export type Layout = z.infer<typeof layoutSchema>;

export const panelsIn = (cell: Cell): string[] =>
  cell.type === 'leaf' ? cell.data.views : cell.data.flatMap(panelsIn);

const rowsOf = (plans: readonly PanelPlan[], column: Column): { id: string; share: number }[] =>
  plans.flatMap(({ id, place }) => ('column' in place && place.column === column ? [{ id, ...place }] : []));

/** It holds the columns' rows. Panels placed by another are left to `missingPanels`. */
export function defaultLayout(plans: readonly PanelPlan[], width: number, height: number): Layout {
  const open = plans.filter(({ closedAtFirst }) => !closedAtFirst);
  const sidesPx = sideWidthsPx(height);
  const middlePx = Math.max(width - sidesPx.left - sidesPx.right, 1);
  const columns = COLUMNS.map((column): Cell => {
    const rows = rowsOf(open, column);
    const shares = rows.reduce((sum, { share }) => sum + share, 0);
    return {
      type: 'branch',
      size: column === 'middle' ? middlePx : sidesPx[column],
      data: rows.map(({ id, share }) => ({
        type: 'leaf',
        size: Math.round((height * share) / shares),
        data: { views: [id], activeView: id },
      })),
    };
  });
  const root: Cell = { type: 'branch', size: height, data: columns };
  return { root, orientation: 'HORIZONTAL', width, height, closed: [] };
}

/** What can be used of a stored layout: each panel that still exists, once. */
export function readLayout(stored: unknown, plans: readonly PanelPlan[]): Layout | undefined {
  const layout = layoutSchema.safeParse(stored).data;
  const unplaced = new Set(plans.map(({ id }) => id));

  function pruned(cell: Cell): Cell[] {
    if (cell.type === 'branch') {
      const data = cell.data.flatMap(pruned);
      return data.length > 0 ? [{ ...cell, data }] : [];
    }
    const views = cell.data.views.filter((id) => unplaced.delete(id));
    const activeView = views.find((id) => id === cell.data.activeView) ?? views[0];
    return views.length > 0 ? [{ ...cell, data: { views, activeView } }] : [];
  }

  const [root] = layout ? pruned(layout.root) : [];
  return layout && root && { ...layout, root };
}

/** The panels that ought to be open, and of which the layout knows nothing. */
export function missingPanels<Plan extends PanelPlan>(layout: Layout, plans: readonly Plan[]): Plan[] {
  const known = new Set([...panelsIn(layout.root), ...layout.closed]);
  return plans.filter(({ id, closedAtFirst }) => !closedAtFirst && !known.has(id));
}

export type Position =
  | { referencePanel: string; direction: 'above' | 'below' | 'right' | 'within' }
  | { direction: 'left' | 'right' };

/** Where a panel opens: as near to its default place as the panels now open allow. */
export function positionFor(plan: PanelPlan, plans: readonly PanelPlan[], open: readonly string[]): Position {
  const { place } = plan;
  if (!('column' in place)) {
    const partner = 'tabOf' in place ? place.tabOf : place.beside;
    if (open.includes(partner))
      return { referencePanel: partner, direction: 'tabOf' in place ? 'within' : 'right' };
    const partnerPlan = plans.find(({ id }) => id === partner);
    return partnerPlan ? positionFor(partnerPlan, plans, open) : { direction: 'right' };
  }
  const rows = rowsOf(plans, place.column).map(({ id }) => id);
  const index = rows.indexOf(plan.id);
  const above = rows.slice(0, index).findLast((id) => open.includes(id));
  if (above) return { referencePanel: above, direction: 'below' };
  const below = rows.slice(index + 1).find((id) => open.includes(id));
  if (below) return { referencePanel: below, direction: 'above' };
  return { direction: place.column === 'left' ? 'left' : 'right' };
}
