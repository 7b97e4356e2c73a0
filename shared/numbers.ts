export const RAD_PER_DEG = Math.PI / 180;

export function clamp(value: number, min = -Infinity, max = Infinity): number {
  return Math.min(max, Math.max(min, value));
}
