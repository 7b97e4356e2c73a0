import type { PortRef } from '#shared/document/address';
import type { Hit } from './hit-test';
import type { Port, Side } from './scene';

export interface WireTarget {
  readonly port: Port;
  /** Why the wire cannot go there. */
  readonly refusal: string | undefined;
}

/**
 * The port that a wire's loose end would join, which must be on `side`. Over a port's own rows it is that port.
 * Elsewhere on a node it is the first that takes the wire, a free one if possible.
 */
export function wireTarget(
  { node, row }: Hit,
  side: Side,
  refusalAt: (port: PortRef) => string | undefined,
): WireTarget | undefined {
  const ports = row?.side === side ? [row] : node.ports.filter((port) => port.side === side);
  const targets = ports.map((port) => ({ port, refusal: refusalAt({ node: node.id, port: port.name }) }));
  const willing = targets.filter(({ refusal }) => refusal === undefined);
  return willing.find(({ port }) => !port.source) ?? willing[0] ?? targets[0];
}
