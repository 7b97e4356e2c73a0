import type {
  AddPanelOptions,
  DockviewApi,
  IDockviewPanel,
  Position,
  SerializedDockview,
} from 'dockview-vue';
import {
  type Cell,
  defaultLayout,
  type Layout,
  layoutSchema,
  missingPanels,
  type PanelPlan,
  panelsIn,
  plansAt,
  positionFor,
  readLayout,
  sideWidthsPx,
} from './layout';

const LEAST_SIZE = { minimumWidth: 160, minimumHeight: 64 };
/** The most of the width that a side column keeps when the window shrinks. */
const SIDE_SHARE = 0.3;

/** Arranges the panels through dockview. What is in them is no concern of this. */
export class Dock {
  /** The panel that each closed one last shared its tabs with. */
  private readonly lastTabMates = new Map<string, string>();

  constructor(
    private readonly api: DockviewApi,
    private readonly allPlans: readonly PanelPlan[],
  ) {}

  private get plans(): readonly PanelPlan[] {
    return plansAt(this.allPlans, this.api.height);
  }

  get openIds(): string[] {
    return this.api.panels.map(({ id }) => id);
  }

  /** Not closed, behind another, or hidden by a maximised one. */
  get shownIds(): string[] {
    return this.api.groups.flatMap(({ api, activePanel }) =>
      api.isVisible && activePanel ? [activePanel.id] : [],
    );
  }

  get activeId(): string | undefined {
    return this.api.activePanel?.id;
  }

  get isMaximised(): boolean {
    return this.api.hasMaximizedGroup();
  }

  /** Anything that is not a layout gives the default one. */
  restore(stored: unknown): void {
    const { width, height } = this.api;
    const layout = readLayout(stored, this.plans) ?? defaultLayout(this.plans, width, height);
    this.api.exitMaximizedGroup();
    this.api.layout(layout.width, layout.height);
    this.api.fromJSON(this.serialized(layout));
    this.resize(width, height);
    for (const plan of missingPanels(layout, this.plans)) this.add(plan, { inactive: true });
  }

  /** There is none while a panel is maximised, which lasts only for the moment. */
  layout(): Layout | undefined {
    if (this.isMaximised) return undefined;
    const closed = this.plans.map(({ id }) => id).filter((id) => !this.api.getPanel(id));
    return layoutSchema.safeParse({ ...this.api.toJSON().grid, closed }).data;
  }

  /** The side columns keep their widths, and the middle takes up the difference. */
  resize(widthPx: number, heightPx: number): void {
    const sides = this.isMaximised ? [] : this.plans.flatMap((plan) => this.sideGroupOf(plan));
    this.api.layout(widthPx, heightPx);
    for (const { api, width } of sides)
      api.setSize({ width: Math.min(width, Math.round(widthPx * SIDE_SHARE)) });
  }

  show(id: string): void {
    const plan = this.plans.find((each) => each.id === id);
    if (!this.api.getPanel(id)?.group.api.isVisible) this.api.exitMaximizedGroup();
    (this.api.getPanel(id) ?? (plan && this.add(plan)))?.api.setActive();
  }

  close(id: string): void {
    const panel = this.api.getPanel(id);
    const mate = panel?.group.panels.find((other) => other !== panel);
    if (mate) this.lastTabMates.set(id, mate.id);
    else this.lastTabMates.delete(id);
    this.api.exitMaximizedGroup();
    panel?.api.close();
  }

  toggleMaximised(id = this.activeId): void {
    if (this.isMaximised) this.api.exitMaximizedGroup();
    else if (id !== undefined) this.api.getPanel(id)?.api.maximize();
  }

  /** Puts the active panel on a side of another, or among its tabs. */
  moveActive(besideId: string, position: Position): void {
    this.api.activePanel?.api.moveTo({ group: this.api.getPanel(besideId)?.group, position });
  }

  growActive(dimension: 'width' | 'height', byPx: number): void {
    const group = this.api.activeGroup;
    group?.api.setSize({ [dimension]: group[dimension] + byPx });
  }

  private sideGroupOf(plan: PanelPlan): { api: IDockviewPanel['group']['api']; width: number }[] {
    const group = this.api.getPanel(plan.id)?.group;
    const isSide = this.sideWidthOf(plan) !== undefined;
    return group && isSide && group.width < this.api.width / 2
      ? [{ api: group.api, width: group.width }]
      : [];
  }

  private add(plan: PanelPlan, options?: Pick<AddPanelOptions, 'inactive'>): IDockviewPanel {
    const mate = this.lastTabMates.get(plan.id);
    const position =
      mate !== undefined && this.api.getPanel(mate)
        ? { referencePanel: mate }
        : positionFor(plan, this.plans, this.openIds);
    const { id, title } = plan;
    const size =
      'referencePanel' in position
        ? { initialHeight: this.rowHeightOf(plan) }
        : { initialWidth: this.sideWidthOf(plan) };
    return this.api.addPanel({ id, title, component: 'slot', position, ...LEAST_SIZE, ...size, ...options });
  }

  private sideWidthOf({ place }: PanelPlan): number | undefined {
    return 'column' in place && place.column !== 'middle'
      ? sideWidthsPx(this.api.height)[place.column]
      : undefined;
  }

  private rowHeightOf({ place }: PanelPlan): number | undefined {
    return 'share' in place ? (this.api.height * place.share) / 100 : undefined;
  }

  private serialized({ root, orientation, width, height }: Layout): SerializedDockview {
    type Grid = SerializedDockview['grid'];
    const withIds = (cell: Cell): Grid['root'] =>
      cell.type === 'branch'
        ? { ...cell, data: cell.data.map(withIds) }
        : { ...cell, data: { ...cell.data, id: `group-${cell.data.views[0]}` } };
    const panels = this.plans
      .filter(({ id }) => panelsIn(root).includes(id))
      .map(({ id, title }) => [id, { id, title, contentComponent: 'slot', ...LEAST_SIZE }] as const);
    return {
      grid: { root: withIds(root), orientation: orientation as Grid['orientation'], width, height },
      panels: Object.fromEntries(panels),
    };
  }
}
