import type { EffectId } from '../host-api';

export interface WorldFile {
  readonly id: string;
  readonly text: string;
}

/** An effect that the host has open, as the window has it now. */
export interface OpenEffect {
  readonly id: EffectId;
  readonly text: string;
  /** For one that has no name of its own. */
  readonly name: string;
}

/** The part of `HostApi` that serves the stage. */
export interface StageHostApi {
  /** The worlds that come with Sparkloom, in the order of their keys. */
  readWorlds(): Promise<WorldFile[]>;
  /**
   * Asks for a folder and writes the stage there as a web page, with the open effect after the worlds if it is
   * given. The page starts as the hash of `link` says. Gives the path of the page.
   */
  exportStagePage(link: string, effect?: OpenEffect): Promise<string | undefined>;
}
