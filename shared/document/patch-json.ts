import { dequal } from 'dequal/lite';
import { getNodeValue, type Node } from 'jsonc-parser';
import { isRecord, type JsonRecord, own, present } from '../lookup';
import { formatJson, goesLast, type Layout, spansLines } from './format-json';
import { joinMembers, type Member, splitMembers } from './json-members';

/** A member of the new value, and which member of the old text it continues, if any. */
interface Successor {
  readonly key?: string;
  readonly value: unknown;
  readonly oldIndex?: number;
}

/**
 * Rewrites JSON text to hold another value, and leaves all that did not change as it was.
 * `modify` of jsonc-parser would reflow each line that it touches, and drop the comments around a removal.
 */
export class JsonPatcher {
  constructor(
    private readonly text: string,
    private readonly layout: Layout,
  ) {}

  /** The new text for `node`, which holds `before`. */
  patch(node: Node, before: unknown, after: unknown, key?: string): string {
    if (dequal(before, after)) return this.text.slice(node.offset, node.offset + node.length);
    if (isRecord(before) && isRecord(after)) {
      const oldKeys = (node.children ?? []).map((property) => String(getNodeValue(part(property, 0))));
      const oldValues = oldKeys.map((oldKey) => before[oldKey]);
      return `{${this.patchMembers(node, oldValues, matchFields(oldKeys, before, after), spansLines(key, after))}}`;
    }
    if (Array.isArray(before) && Array.isArray(after)) {
      return `[${this.patchMembers(node, before, matchItems(before, after), spansLines(key, after))}]`;
    }
    return formatJson(key, after, this.indentAt(node.offset), this.layout);
  }

  private patchMembers(node: Node, oldValues: unknown[], successors: Successor[], isList: boolean): string {
    const old = splitMembers(this.text, node);
    const { newline, indentUnit } = this.layout;
    const lastChild = node.children?.at(-1);
    const indent = this.indentAt(node.offset);
    const ownLines = lastChild ? /[\r\n]/.test(old.members.at(-1)?.before ?? '') : isList;
    const memberIndent = lastChild ? this.indentAt(lastChild.offset) : indent + indentUnit;
    const separator = ownLines ? newline + memberIndent : ' ';
    const opening = old.members[0] && isBlank(old.members[0].before) ? old.members[0].before : separator;

    const orphans = orphanedComments(old.members, successors, newline);
    const members = successors.map(({ key, value, oldIndex }, index): Member => {
      if (oldIndex === undefined) {
        const name = key === undefined ? '' : `${JSON.stringify(key)}: `;
        const body = name + formatJson(key, value, memberIndent, this.layout);
        return { before: index === 0 ? opening : separator, body, beforeComma: '', remark: '' };
      }
      const member = present(old.members[oldIndex], 'a member');
      const changedPlace = isBlank(member.before) && (index === 0) !== (oldIndex === 0);
      const before = changedPlace ? (index === 0 ? opening : separator) : member.before;
      const body = this.patchBody(part(node, oldIndex), oldValues[oldIndex], value, key);
      return { ...member, before: withComments(orphans.get(oldIndex), before, newline), body };
    });

    const isPadded = !lastChild && isBlank(old.closing);
    const closing = isPadded ? (ownLines ? newline + indent : ' ') : old.closing;
    const fullClosing = withComments(orphans.get(old.members.length), closing, newline);
    if (members.length === 0 && isBlank(fullClosing)) return '';
    return joinMembers({ ...old, members, closing: fullClosing }, newline);
  }

  private patchBody(child: Node, before: unknown, after: unknown, key: string | undefined): string {
    if (child.type !== 'property') return this.patch(child, before, after);
    const [name, value] = [part(child, 0), part(child, 1)];
    const colon = this.text.slice(name.offset + name.length, value.offset);
    return this.patch(name, name.value, key) + colon + this.patch(value, before, after, key);
  }

  private indentAt(offset: number): string {
    const line = this.text.slice(this.text.lastIndexOf('\n', offset) + 1, offset);
    return /^[ \t]*/.exec(line)?.[0] ?? '';
  }
}

const part = (node: Node, index: number): Node => present(node.children?.[index], 'a part of a JSON node');
const isBlank = (text: string): boolean => text.trim() === '';

/** Comments above a removed member may head a whole section, so they pass to the next one that stays. */
function orphanedComments(
  members: readonly Member[],
  successors: Successor[],
  newline: string,
): Map<number, string> {
  const kept = new Set(successors.map(({ oldIndex }) => oldIndex));
  const orphans = new Map<number, string>();
  let pending = '';
  members.forEach(({ before }, index) => {
    if (!kept.has(index)) {
      pending = withComments(pending, before, newline).trimEnd();
    } else if (pending) {
      orphans.set(index, pending);
      pending = '';
    }
  });
  return orphans.set(members.length, pending);
}

function withComments(comments: string | undefined, space: string, newline: string): string {
  if (!comments) return space;
  return comments + (/^[\r\n]/.test(space) ? '' : newline) + space;
}

/** Fields keep the file's order; one that only changed its name keeps its place and its comments too. */
function matchFields(oldKeys: string[], before: JsonRecord, after: JsonRecord): Successor[] {
  const added = new Set(Object.keys(after).filter((key) => !Object.hasOwn(before, key)));
  const kept = oldKeys.flatMap((oldKey, oldIndex): Successor[] => {
    const key = Object.hasOwn(after, oldKey)
      ? oldKey
      : [...added].find((newKey) => dequal(before[oldKey], after[newKey]));
    if (key === undefined) return [];
    added.delete(key);
    return [{ key, value: after[key], oldIndex }];
  });
  const fresh = [...added].map((key): Successor => ({ key, value: after[key] }));
  const insertAt = goesLast(kept.at(-1)?.key ?? '') ? kept.length - 1 : kept.length;
  return kept.toSpliced(insertAt, 0, ...fresh);
}

/** Items pair up by the first of these that they share. */
const IDENTITIES = ['id', 'name', 'file'];

/** Those that nothing identifies pair up in order. */
function matchItems(before: unknown[], after: unknown[]): Successor[] {
  const free = new Set(before.keys());
  const take = (index: number | undefined): number | undefined =>
    index !== undefined && free.delete(index) ? index : undefined;
  const matches: (number | undefined)[] = [];
  for (const field of IDENTITIES) {
    const idOf = (item: unknown): unknown => (isRecord(item) ? own(item, field) : undefined);
    after.forEach((item, at) => {
      if (idOf(item) === undefined) return;
      matches[at] ??= take([...free].find((index) => idOf(before[index]) === idOf(item)));
    });
  }
  return after.map((value, at) => ({ value, oldIndex: matches[at] ?? take(free.values().next().value) }));
}
