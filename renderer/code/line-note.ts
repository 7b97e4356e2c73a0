import type { NodeLines } from '#shared/compiler/line-map';

/** What the panel says about the lines of `count` selected nodes. */
export function lineNote(count: number, { isLive, own, reading }: NodeLines): string {
  const [subject, its] = count === 1 ? ['This node has', 'it'] : ['These nodes have', 'them'];
  if (own.length > 0) return `The lines of the selected ${count === 1 ? 'node' : 'nodes'} are marked.`;
  if (reading.length > 0)
    return `${subject} no lines: the host works ${its} out once a step. Blue lines read the result.`;
  return isLive
    ? `${subject} no lines: the code needs nothing from ${its}.`
    : `${subject} no lines: no output uses ${its}.`;
}
