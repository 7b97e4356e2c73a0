import { setTimeout } from 'node:timers/promises';

const PAUSES_MS = [10, 30, 100, 300, 600];
const IN_USE = ['EPERM', 'EBUSY'];

/** Windows refuses to rename a file that is open, as a new one is in a virus scanner or an indexer for a moment. */
export async function onceReleased(renaming: () => Promise<void>): Promise<void> {
  for (const pauseMs of PAUSES_MS) {
    try {
      return await renaming();
    } catch (error) {
      if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      await setTimeout(pauseMs);
    }
  }
  return renaming();
}
