import { onTestFinished, vi } from 'vitest';

/** Until the calling test ends, what this method of the console is given goes to the spy alone. */
export function muteConsole(method: 'log' | 'error') {
  const spy = vi.spyOn(console, method).mockImplementation(() => undefined);
  onTestFinished(() => spy.mockRestore());
  return spy;
}
