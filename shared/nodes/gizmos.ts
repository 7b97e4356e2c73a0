/** Hatches the side on which particles cannot be: the outside while `option` is `outsideIf`, and otherwise the inside. */
export interface Hatching {
  readonly option: string;
  readonly outsideIf: string;
}

/**
 * Something that the preview draws for a node, with handles that set the inputs that it names.
 * It lies around the emitter, unless the node's `space` option says "world".
 */
export type Gizmo<Port extends string = string> =
  | { readonly draw: 'point'; readonly at: Port }
  | { readonly draw: 'segment'; readonly from: Port; readonly to: Port }
  | { readonly draw: 'circle'; readonly radius: Port; readonly center?: Port; readonly hatch?: Hatching }
  /** Without a spread it is a whole circle, with a mark at the angle. */
  | { readonly draw: 'arc'; readonly radius: Port; readonly angle: Port; readonly spread?: Port }
  /** Centred. With counts, it is a lattice of points. */
  | { readonly draw: 'box'; readonly size: Port; readonly counts?: readonly [columns: Port, rows: Port] }
  | { readonly draw: 'corners'; readonly min: Port; readonly max: Port; readonly hatch?: Hatching }
  /** Both have no end. A plane is hatched behind its normal. */
  | { readonly draw: 'line'; readonly through: Port; readonly direction: Port }
  | { readonly draw: 'plane'; readonly through: Port; readonly normal: Port }
  /** A velocity or an acceleration, given as a vector or as an angle and a strength. */
  | { readonly draw: 'arrow'; readonly vector: Port; readonly from?: Port }
  | { readonly draw: 'push'; readonly angle: Port; readonly strength: Port }
  | {
      readonly draw: 'cone';
      readonly direction: Port;
      readonly spread: Port;
      readonly speeds: readonly [min: Port, max: Port];
    }
  /** The points of an option. With `ends`, that option says "open" or "closed"; without, they are always closed. */
  | {
      readonly draw: 'points';
      readonly option: string;
      readonly offset: Port;
      readonly scale: Port;
      readonly ends?: string;
    }
  /** The frame of the texture or the text that an option names. `size` is the image's width, or the font's size. */
  | {
      readonly draw: 'texture' | 'text';
      readonly option: string;
      readonly offset: Port;
      readonly size: Port;
    };
