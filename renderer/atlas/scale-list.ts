import { ATLAS_LIMITS } from '#shared/atlas/project/project';

/** The scales in a text such as "1, 0.5", each once. */
export const parseScales = (text: string): number[] => [
  ...new Set(
    text
      .split(/[\s,×x]+/)
      .filter(Boolean)
      .map(Number),
  ),
];

export function scalesProblem(text: string): string | undefined {
  const scales = parseScales(text);
  const { scale: largest, scales: most } = ATLAS_LIMITS;
  if (scales.length > 0 && scales.length <= most && scales.every((scale) => scale > 0 && scale <= largest)) {
    return undefined;
  }
  return `List up to ${most} scales, each above 0 and at most ${largest}, such as "1, 0.5".`;
}
