import { DEFAULT_PREFERENCES, type Preferences } from '#shared/preferences';
import { useCommands } from '../commands/command-store';
import { messageOf } from '../files/message-of';
import { host } from '../host/host';
import { useNotices } from '../ui/notices';
import { usePreferences } from '../ui/preferences-store';

export async function loadPreferences(): Promise<void> {
  // Without a host the window must still come up, to say so.
  usePreferences().current = await host.readPreferences().catch(() => DEFAULT_PREFERENCES);
}

export async function savePreferences(changes: Partial<Preferences>): Promise<void> {
  const preferences = usePreferences();
  preferences.current = { ...preferences.current, ...changes };
  try {
    await host.writePreferences(preferences.current);
  } catch (error) {
    useNotices().error(`This choice will not be remembered. ${messageOf(error)}`);
  }
}

export function usePreferenceCommands(): void {
  const preferences = usePreferences();
  useCommands([
    {
      id: 'view.degrees',
      menu: 'View',
      startsGroup: true,
      title: () => `Show angles in ${preferences.current.anglesInDegrees ? 'radians' : 'degrees'}`,
      run: () => savePreferences({ anglesInDegrees: !preferences.current.anglesInDegrees }),
    },
  ]);
}
