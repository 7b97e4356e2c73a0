declare module '*.html?raw' {
  const text: string;
  export default text;
}

declare module '*.wasm?url&inline' {
  const dataUrl: string;
  export default dataUrl;
}

// It ships no types, and its main file is CommonJS whose names Node cannot find.
declare module 'gifenc/dist/gifenc.esm.js' {
  export type Palette = number[][];
  export function quantize(rgba: Uint8Array, mostColors: number): Palette;
  export function nearestColorIndex(palette: Palette, color: number[]): number;
  export function GIFEncoder(): {
    /** The first frame's palette serves all. `delay` is in ms, and `repeat` is 0 for ever or -1 for never. */
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: { palette?: Palette; delay: number; repeat: number },
    ): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
}
