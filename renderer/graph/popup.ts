import type { Vec2 } from '#shared/document/values';
import type { MenuEntry } from '../ui/menu';
import type { Anchor } from './fitting';
import type { InputAddress } from './node-values';

/** The one control that is open over the canvas. `at` is a point of the window. */
export type Popup =
  | { readonly kind: 'menu'; readonly at: Vec2; readonly entries: readonly MenuEntry[] }
  /** Without `nodeAt`, a point of the graph, the new node finds a free spot, by `nodeNear` if it can. It is wired to `anchor`. */
  | {
      readonly kind: 'search';
      readonly at: Vec2;
      readonly nodeAt?: Vec2;
      readonly nodeNear?: Vec2;
      readonly anchor?: Anchor;
    }
  | { readonly kind: 'color'; readonly at: Vec2; readonly address: InputAddress }
  | { readonly kind: 'number'; readonly address: InputAddress; readonly component: number };
