/** Why `name` cannot be given to a knob or a system, or undefined if it can. */
export function nameProblem(name: string, taken: readonly string[]): string | undefined {
  if (name.trim() === '') return 'A name cannot be empty.';
  if (name === '__proto__') return '"__proto__" cannot be used as a name.';
  if (taken.includes(name)) return `"${name}" is taken; choose another name.`;
  return undefined;
}

/** `base`, or else `base2`, `base3` and so on. */
export function freeName(base: string, taken: readonly string[]): string {
  const used = new Set(taken);
  let name = base;
  for (let number = 2; nameProblem(name, []) || used.has(name); number++) name = `${base}${number}`;
  return name;
}

/** A wire is spelt `NODE.PORT`, and JavaScript would list a port that is a number out of turn. */
export function portNameProblem(name: string, taken: readonly string[]): string | undefined {
  if (name.includes('.')) return "A port's name cannot hold a full stop.";
  return /^\d+$/.test(name) ? "A port's name cannot be a number." : nameProblem(name, taken);
}
