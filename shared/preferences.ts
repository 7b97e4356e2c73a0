/** How the preview looks. What is left out has its default. */
export interface PreviewLook {
  /** `#rrggbb`, behind the effect unless the checkerboard is. */
  readonly color?: string | undefined;
  readonly checker?: boolean | undefined;
  readonly grid?: boolean | undefined;
  readonly hidesGizmos?: boolean | undefined;
}

/** What the studio remembers of an artist's choices. */
export interface Preferences {
  readonly anglesInDegrees: boolean;
  readonly preview?: PreviewLook | undefined;
  /** Where the panels are. The window checks it, so that a damaged one costs no other preference. */
  readonly layout?: unknown;
  /** What was last run from the command palette, the latest first. */
  readonly recentCommands?: string[] | undefined;
}

export const DEFAULT_PREFERENCES: Preferences = { anglesInDegrees: false };
