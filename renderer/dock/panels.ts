import { type Component, defineAsyncComponent } from 'vue';
import GraphPanel from '../graph/GraphPanel.vue';
import InspectorPanel from '../inspector/InspectorPanel.vue';
import KnobsPanel from '../knobs/KnobsPanel.vue';
import LibraryPanel from '../library/LibraryPanel.vue';
import PreviewPanel from '../preview/PreviewPanel.vue';
import ProblemCount from '../problems/ProblemCount.vue';
import ProblemsPanel from '../problems/ProblemsPanel.vue';
import SystemsPanel from '../systems/SystemsPanel.vue';
import TimelinePanel from '../timeline/TimelinePanel.vue';
import type { PanelPlan } from './layout';

export interface Panel extends PanelPlan {
  /**
   * A labelled `<section>` that starts with a `<header>`, as `UiPanel` is. The tabs lie over the start of that
   * header, in place of its `<h2>`. It stays mounted while hidden, and asks `useDockStore().isShown(id)`.
   */
  readonly component: Component;
  /** Shown in its tab, so that it is seen while the panel is behind another. */
  readonly badge?: Component;
  /** Its header needs this much beside the tabs. With less, it gets a row of its own. */
  readonly toolbarPx?: number;
  /** It is mounted only while it is in view, so it offers no commands. */
  readonly onDemand?: boolean;
}

/** The panels of the Effect workspace. Those of one column stand in this order. */
export const PANELS: readonly Panel[] = [
  {
    id: 'preview',
    title: 'Preview',
    component: PreviewPanel,
    place: { column: 'middle', share: 40 },
    lowPlace: { column: 'left', share: 62 },
    toolbarPx: 280,
  },
  {
    id: 'systems',
    title: 'Systems',
    component: SystemsPanel,
    place: { column: 'left', share: 36 },
    lowPlace: { column: 'left', share: 38 },
    toolbarPx: 136,
  },
  {
    id: 'library',
    title: 'Library',
    component: LibraryPanel,
    place: { column: 'left', share: 38 },
    lowPlace: { tabOf: 'systems' },
    toolbarPx: 84,
  },
  {
    id: 'problems',
    title: 'Problems',
    component: ProblemsPanel,
    badge: ProblemCount,
    place: { column: 'left', share: 26 },
    lowPlace: { tabOf: 'systems' },
  },
  {
    id: 'graph',
    title: 'Graph',
    component: GraphPanel,
    place: { column: 'middle', share: 40 },
    lowPlace: { column: 'middle', share: 74 },
  },
  {
    id: 'code',
    title: 'Generated code',
    // Monaco is ten times the size of the rest of the window.
    component: defineAsyncComponent(() => import('../code/CodePanel.vue')),
    place: { beside: 'graph' },
    lowPlace: { tabOf: 'preview' },
    closedAtFirst: true,
    onDemand: true,
  },
  {
    id: 'particles',
    title: 'Particles',
    component: defineAsyncComponent(() => import('../preview/inspect/ParticlesPanel.vue')),
    place: { beside: 'graph' },
    lowPlace: { tabOf: 'graph' },
    closedAtFirst: true,
    onDemand: true,
  },
  {
    id: 'timeline',
    title: 'Timeline',
    component: TimelinePanel,
    place: { column: 'middle', share: 20 },
    lowPlace: { column: 'middle', share: 26 },
    toolbarPx: 380,
  },
  { id: 'inspector', title: 'Inspector', component: InspectorPanel, place: { column: 'right', share: 64 } },
  { id: 'knobs', title: 'Knobs', component: KnobsPanel, place: { column: 'right', share: 36 } },
];
