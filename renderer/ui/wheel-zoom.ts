const WHEEL_PX_PER_DOUBLING = 400;

/** The factor by which a turn of the wheel magnifies a view. */
export const wheelZoom = (deltaPx: number): number => 2 ** (-deltaPx / WHEEL_PX_PER_DOUBLING);
