import { present } from '../lookup';

interface Rules {
  /** Names with the same key are the same name. */
  readonly keyOf?: (name: string) => string;
  /** These have the first claim to their names. */
  readonly goesFirst?: (name: string, index: number) => boolean;
}

/** The first of each name keeps it, and later ones become "name (2)", "name (3)" and so on. */
export function distinctNames(names: readonly string[], rules: Rules = {}): string[] {
  const { keyOf = (name: string): string => name, goesFirst = (): boolean => true } = rules;
  const owners = new Map<string, number>();
  for (const isFirstRound of [true, false]) {
    names.forEach((name, index) => {
      if (goesFirst(name, index) === isFirstRound && !owners.has(keyOf(name))) owners.set(keyOf(name), index);
    });
  }
  const lastNumbers = new Map<string, number>();
  return names.map((name, index) => {
    if (owners.get(keyOf(name)) === index) return name;
    let number = lastNumbers.get(keyOf(name)) ?? 2;
    while (owners.has(keyOf(`${name} (${number})`))) number++;
    lastNumbers.set(keyOf(name), number);
    owners.set(keyOf(`${name} (${number})`), index);
    return `${name} (${number})`;
  });
}

/** Gives each member the name at its index, and tells of those that change. */
export function withNames<T extends { readonly name: string }>(
  members: readonly T[],
  names: readonly string[],
  onRenamed: (from: string, to: string) => void,
): T[] {
  return members.map((member, at) => {
    const name = present(names[at], 'a name');
    if (name !== member.name) onRenamed(member.name, name);
    return { ...member, name };
  });
}
