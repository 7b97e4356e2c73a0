import { isRecord } from '../lookup';

/** How the file around a new piece of text is laid out. */
export interface Layout {
  readonly newline: string;
  readonly indentUnit: string;
}

/** These lists get a line a member, so that a change to one node is one line of a diff. */
const LIST_KEYS = new Set(['knobs', 'textures', 'subgraphs', 'notes', 'systems', 'nodes', 'variants']);
/** So do these of an atlas or a subgraph or a pack, unless they merely list names. */
const RECORD_LIST_KEYS = new Set(['frames', 'animations', 'inputs', 'outputs', 'effects']);
const VERSION_KEYS = new Set(['sparkatlas', 'sparkpack']);
const CLOSING_KEYS = new Set(['systems', 'nodes', 'at', 'effects']);

/** Whether a field reads best as the last of its object. */
export function goesLast(key: string): boolean {
  return CLOSING_KEYS.has(key);
}

export function spansLines(key: string | undefined, value: unknown): boolean {
  if (key !== undefined && LIST_KEYS.has(key)) return true;
  if (Array.isArray(value)) return RECORD_LIST_KEYS.has(key ?? '') && value.some(isRecord);
  if (!isRecord(value)) return false;
  // A pack's named rows. Those of a texture are a number.
  return (
    key === 'rows' || Object.keys(value).some((field) => LIST_KEYS.has(field) || VERSION_KEYS.has(field))
  );
}

/** Prints new content, whose first line is already indented by `indent`. */
export function formatJson(key: string | undefined, value: unknown, indent: string, layout: Layout): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = indent + layout.indentUnit;
  const members = isRecord(value)
    ? Object.keys(value)
        .toSorted((a, b) => Number(goesLast(a)) - Number(goesLast(b)))
        .map((field) => `${JSON.stringify(field)}: ${formatJson(field, value[field], inner, layout)}`)
    : (value as unknown[]).map((item) => formatJson(undefined, item, inner, layout));
  const [open, close, padding] = isRecord(value) ? ['{', '}', ' '] : ['[', ']', ''];
  if (members.length === 0) return open + close;
  if (!spansLines(key, value)) return open + padding + members.join(', ') + padding + close;
  const lines = members.map((member) => layout.newline + inner + member);
  return open + lines.join(',') + layout.newline + indent + close;
}
