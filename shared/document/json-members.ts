import { createScanner, type Node } from 'jsonc-parser';

/** One member of an object or an array, with the white space and comments that belong to it. */
export interface Member {
  readonly before: string;
  readonly body: string;
  readonly beforeComma: string;
  /** A comment that ends the member's last line. */
  readonly remark: string;
}

/** The text between a pair of brackets, cut so that members can be added, dropped and moved whole. */
export interface Members {
  readonly members: readonly Member[];
  readonly hasTrailingComma: boolean;
  readonly closing: string;
}

const LINE_END_COMMENT = /^[ \t]*(?:\/\/.*|\/\*(?:(?!\*\/).)*\*\/[ \t]*)(?=[\r\n])/;

export function splitMembers(text: string, container: Node): Members {
  const children = container.children ?? [];
  const closeOffset = container.offset + container.length - 1;
  const scanner = createScanner(text, true);
  let cursor = container.offset + 1;
  let hasTrailingComma = false;
  const members = children.map((child, index): Member => {
    const end = child.offset + child.length;
    scanner.setPosition(end);
    scanner.scan();
    const commaOffset = scanner.getTokenOffset();
    hasTrailingComma = text[commaOffset] === ',';
    const restOffset = hasTrailingComma ? commaOffset + 1 : end;
    const rest = text.slice(restOffset, children[index + 1]?.offset ?? closeOffset);
    const member = {
      before: text.slice(cursor, child.offset),
      body: text.slice(child.offset, end),
      beforeComma: hasTrailingComma ? text.slice(end, commaOffset) : '',
      remark: LINE_END_COMMENT.exec(rest)?.[0] ?? '',
    };
    cursor = restOffset + member.remark.length;
    return member;
  });
  return { members, hasTrailingComma, closing: text.slice(cursor, closeOffset) };
}

export function joinMembers({ members, hasTrailingComma, closing }: Members, newline: string): string {
  const pieces = members.map(({ before, body, beforeComma, remark }, index) => {
    const comma = hasTrailingComma || index < members.length - 1 ? ',' : '';
    const following = members[index + 1]?.before ?? closing;
    // Without a line break, a `//` remark would swallow whatever now follows it.
    const lineBreak = remark && !/^[\r\n]/.test(following) ? newline : '';
    return before + body + beforeComma + comma + remark + lineBreak;
  });
  return pieces.join('') + closing;
}
