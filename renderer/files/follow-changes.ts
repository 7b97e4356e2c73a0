/**
 * Hands on each batch of changed files that the host reports. This ends with the tab, for which the host then gives
 * none, or with the host, whose loss is shown elsewhere.
 */
export function followChanges(
  nextChanges: () => Promise<readonly string[]>,
  onChanged: (files: readonly string[]) => Promise<unknown>,
): void {
  async function follow(): Promise<void> {
    for (let files = await nextChanges(); files.length > 0; files = await nextChanges())
      await onChanged(files);
  }
  follow().catch(() => undefined);
}
