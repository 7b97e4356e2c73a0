import { useNotices } from '../ui/notices';
import { messageOf } from './message-of';

/** Runs `action`, and shows why when it fails. */
export async function attempt<T>(failure: string, action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    useNotices().error(`${failure} ${messageOf(error)}`);
    return undefined;
  }
}
