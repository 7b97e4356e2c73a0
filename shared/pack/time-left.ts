/** The first moments are mostly start-up, and say little about the rest. */
const LEAST_ELAPSED_SEC = 1;
const LEAST_SHARE = 0.01;

/** Such as "about 3 min left", or nothing while it is too early to tell. */
export function timeLeft(share: number, elapsedSec: number): string | undefined {
  if (elapsedSec < LEAST_ELAPSED_SEC || share < LEAST_SHARE) return undefined;
  const leftSec = (elapsedSec * (1 - share)) / share;
  if (leftSec < 60) return `${Math.ceil(leftSec)} s left`;
  const minutes = Math.round(leftSec / 60);
  return `about ${minutes < 60 ? '' : `${Math.floor(minutes / 60)} h `}${minutes % 60} min left`;
}
