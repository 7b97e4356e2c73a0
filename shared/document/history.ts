import { dequal } from 'dequal/lite';
import { produce } from 'immer';
import type { Effect } from './schema';

/** Changes a draft of the effect. It needs no inverse: undo returns to the snapshot before it. */
export type Edit = (draft: Effect) => void;

/** A run of edits that is seen live and undone as one, such as a drag. */
export interface Gesture {
  apply(edit: Edit): void;
  commit(): void;
  revert(): void;
}

interface Step {
  readonly label: string;
  readonly effect: Effect;
}

/** Snapshots share all that they did not change, so a step costs about as much as its edit. */
const MAX_STEPS = 1000;

export class History {
  private readonly past: Step[] = [];
  private readonly future: Step[] = [];
  /** Where the gesture under way began. */
  private open: Step | undefined;

  constructor(public current: Effect) {}

  get undoLabel(): string | undefined {
    return this.past.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.future.at(-1)?.label;
  }

  apply(label: string, edit: Edit): void {
    const gesture = this.begin(label);
    gesture.apply(edit);
    gesture.commit();
  }

  /** Whatever comes next (another gesture, an undo) commits this one, which then ignores further calls. */
  begin(label: string): Gesture {
    this.commitOpen();
    const start: Step = { label, effect: this.current };
    this.open = start;
    return {
      apply: (edit) => {
        if (this.open === start) this.current = produce(this.current, (draft: Effect) => void edit(draft));
      },
      commit: () => {
        if (this.open === start) this.commitOpen();
      },
      revert: () => {
        if (this.open !== start) return;
        this.current = start.effect;
        this.open = undefined;
      },
    };
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Step[], to: Step[]): void {
    this.commitOpen();
    const step = from.pop();
    if (!step) return;
    to.push({ label: step.label, effect: this.current });
    this.current = step.effect;
  }

  private commitOpen(): void {
    const start = this.open;
    this.open = undefined;
    if (!start) return;
    if (dequal(start.effect, this.current)) {
      this.current = start.effect;
      return;
    }
    if (this.past.push(start) > MAX_STEPS) this.past.shift();
    this.future.length = 0;
  }
}
