import { join } from 'node:path';
import { ROOT } from './paths.js';

/** The source of each of the package's `exports`, by the name of its file in `dist/runtime`. */
export const RUNTIME_ENTRIES = Object.fromEntries(
  Object.entries({
    index: 'shared/runtime/index.ts',
    morph: 'shared/runtime/morph/index.ts',
    masks: 'shared/runtime/masks.ts',
    pixi: 'shared/runtime/web/pixi.ts',
    canvas: 'shared/runtime/web/canvas.ts',
    element: 'shared/runtime/web/element.ts',
    builder: 'shared/builder/index.ts',
    'builder-node': 'electron/host/builder.ts',
    pack: 'shared/runtime/web/pack.ts',
    'pack-node': 'shared/runtime/web/pack-node.ts',
  }).map(([name, path]) => [name, join(ROOT, path)]),
);
