/** What the studio remembers of an artist's choices. */
export interface Preferences {
  readonly anglesInDegrees: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = { anglesInDegrees: false };
