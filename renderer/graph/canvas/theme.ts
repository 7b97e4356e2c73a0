import { NOTE_COLORS, type NoteColor } from '#shared/document/graph-schema';
import { INPUTS_KIND, subgraphKind } from '#shared/document/graphs';
import { VALUE_TYPES, type ValueType } from '#shared/document/values';
import { CATALOG } from '#shared/nodes/catalog';
import { familyOf } from '#shared/nodes/families';
import { readToken } from '../../ui/tokens';

const COLOR_TOKENS = {
  background: '--surface-canvas',
  grid: '--border',
  node: '--surface-raised',
  border: '--border-strong',
  field: '--surface-panel',
  fieldHover: '--surface-hover',
  text: '--text',
  mutedText: '--text-muted',
  accent: '--accent',
  error: '--error',
  warning: '--warning',
} as const;

/** The design tokens that the canvas draws with, read once because it cannot refer to them as CSS does. */
export interface Theme extends Readonly<Record<keyof typeof COLOR_TOKENS, string>> {
  readonly fontFamily: string;
  readonly font: string;
  readonly smallFont: string;
  readonly titleFont: string;
  readonly typeColors: ReadonlyMap<ValueType | undefined, string>;
  readonly familyColors: ReadonlyMap<string, string>;
  readonly noteColors: Readonly<Record<NoteColor, string>>;
}

export function readTheme(): Theme {
  const colors = Object.entries(COLOR_TOKENS).map(([name, token]) => [name, readToken(token)]);
  const families = new Set([...CATALOG.keys(), subgraphKind(''), INPUTS_KIND].map(familyOf));
  const noteColors = NOTE_COLORS.map((color) => [color, readToken(`--note-${color}`)]);
  const font = `${readToken('--font-size')} ${readToken('--font-ui')}`;
  return {
    ...(Object.fromEntries(colors) as Record<keyof typeof COLOR_TOKENS, string>),
    fontFamily: readToken('--font-ui'),
    font,
    titleFont: `600 ${font}`,
    smallFont: `${readToken('--font-size-small')} ${readToken('--font-ui')}`,
    typeColors: new Map(VALUE_TYPES.map((type) => [type, readToken(`--port-${type}`)])),
    familyColors: new Map([...families].map((family) => [family, readToken(`--family-${family}`)])),
    noteColors: Object.fromEntries(noteColors) as Theme['noteColors'],
  };
}

export function typeColor(theme: Theme, type: ValueType | undefined): string {
  return theme.typeColors.get(type) ?? theme.mutedText;
}

export function familyColor(theme: Theme, kind: string): string {
  return theme.familyColors.get(familyOf(kind)) || theme.border;
}
