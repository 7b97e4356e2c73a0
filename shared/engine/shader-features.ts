import { hasField, type StructLayout } from '../compiler/layout';
import type { RibbonProgram } from '../compiler/program';

/** The parts of a hand-written shader that a system needs, by the names that its `#ifdef` lines use. */
export type Features = Readonly<Record<string, boolean>>;

export const materialFeatures = (record: StructLayout): Features => ({
  GRADIENT_MAP: hasField(record, 'mapping'),
  DISSOLVE: hasField(record, 'dissolve'),
  CROSSFADE: hasField(record, 'crossfade'),
});

export const ribbonFeatures = ({ layout, isTextured }: RibbonProgram): Features => ({
  ...materialFeatures(layout),
  TEXTURED: isTextured,
});

/** Keeps the lines from `#ifdef NAME` to `#endif` only where the feature is on. They do not nest. */
export function withFeatures(source: string, features: Features): string {
  return source.replace(/^#ifdef (\w+)\r?\n([^]*?)^#endif\r?\n/gm, (_, name: string, lines: string) =>
    features[name] ? lines : '',
  );
}
