import { dequal } from 'dequal/lite';
import type { RgbaImage } from '../image';
import type { Cue } from './cue';
import type { EngineCalls } from './engine-api';
import type { Motion } from './show';

export interface PrompterOwner {
  drawText(text: string): Promise<RgbaImage>;
  /** `fault` is what kept the cue, or its text, from being shown. */
  onTaken(fault: unknown): void;
}

/** Hands one engine its cues, one at a time. Those that come while it is busy are skipped, but for the last. */
export class Prompter {
  isBusy = false;
  /** The engine has something to play. */
  hasBegun = false;
  private last: Cue | undefined;
  private lettered: { readonly text: string; readonly image: Promise<RgbaImage> } | undefined;

  constructor(
    private readonly engine: Pick<EngineCalls<unknown>, 'take'>,
    private readonly owner: PrompterOwner,
  ) {}

  /** To be called again after `onTaken`. A cue that failed is not tried twice in a row. */
  offer(cue: Cue, motion: Motion): void {
    if (this.isBusy || dequal(cue, this.last)) return;
    this.isBusy = true;
    this.last = cue;
    void this.hand(cue, motion).then((fault) => {
      this.isBusy = false;
      this.owner.onTaken(fault);
    });
  }

  private async hand(cue: Cue, motion: Motion): Promise<unknown> {
    let fault: unknown;
    const note = (error: unknown): undefined => void (fault = error);
    const lettering = cue.text === undefined ? undefined : await this.letteringOf(cue.text).catch(note);
    await this.engine.take({ ...cue, lettering }, motion).then(() => (this.hasBegun = true), note);
    return fault;
  }

  private letteringOf(text: string): Promise<RgbaImage> {
    if (this.lettered?.text !== text) this.lettered = { text, image: this.owner.drawText(text) };
    return this.lettered.image;
  }
}
