export const EXIT = { done: 0, badInput: 1, wrongUsage: 2 } as const;

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}
