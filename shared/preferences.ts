/** What the studio remembers of an artist's choices. */
export interface Preferences {
  readonly anglesInDegrees: boolean;
  /** Where the panels are. The window checks it, so that a damaged one costs no other preference. */
  readonly layout?: unknown;
  /** What was last run from the command palette, the latest first. */
  readonly recentCommands?: string[] | undefined;
}

export const DEFAULT_PREFERENCES: Preferences = { anglesInDegrees: false };
