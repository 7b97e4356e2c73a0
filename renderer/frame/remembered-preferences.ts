import { onMounted } from 'vue';
import type { Preferences } from '#shared/preferences';
import { useCommands } from '../commands/command-store';
import { messageOf } from '../files/message-of';
import { host } from '../host/host';
import { useNotices } from '../ui/notices';
import { usePreferences } from '../ui/preferences-store';

/** Loads the artist's preferences, and offers the commands that change and save them. */
export function useRememberedPreferences(): void {
  const preferences = usePreferences();
  const notices = useNotices();
  onMounted(async () => (preferences.current = await host.readPreferences()));

  async function change(changes: Partial<Preferences>): Promise<void> {
    preferences.current = { ...preferences.current, ...changes };
    try {
      await host.writePreferences(preferences.current);
    } catch (error) {
      notices.error(`This choice will not be remembered. ${messageOf(error)}`);
    }
  }

  useCommands([
    {
      id: 'view.degrees',
      menu: 'View',
      title: () => `Show angles in ${preferences.current.anglesInDegrees ? 'radians' : 'degrees'}`,
      run: () => change({ anglesInDegrees: !preferences.current.anglesInDegrees }),
    },
  ]);
}
