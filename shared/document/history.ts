import { dequal } from 'dequal/lite';
import { produce } from 'immer';
import type { Effect } from './schema';

/** Changes a draft of the document. It needs no inverse: undo returns to the snapshot before it. */
export type Edit<Document = Effect> = (draft: Document) => void;

/** A run of edits that is seen live and undone as one, such as a drag. */
export interface Gesture<Document = Effect> {
  apply(edit: Edit<Document>): void;
  commit(): void;
  revert(): void;
}

interface Step<Document> {
  readonly label: string;
  readonly snapshot: Document;
}

/** Snapshots share all that they did not change, so a step costs about as much as its edit. */
export const MAX_STEPS = 1000;

export class History<Document extends object = Effect> {
  private readonly past: Step<Document>[] = [];
  private readonly future: Step<Document>[] = [];
  /** Where the gesture under way began. */
  private open: Step<Document> | undefined;

  constructor(public current: Document) {}

  get undoLabel(): string | undefined {
    return this.past.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.future.at(-1)?.label;
  }

  apply(label: string, edit: Edit<Document>): void {
    const gesture = this.begin(label);
    gesture.apply(edit);
    gesture.commit();
  }

  /** One step to a document that no edit made, such as one read from disk. */
  replace(label: string, document: Document): void {
    const gesture = this.begin(label);
    this.current = document;
    gesture.commit();
  }

  /** Whatever comes next (another gesture, an undo) commits this one, which then ignores further calls. */
  begin(label: string): Gesture<Document> {
    this.commitOpen();
    const start: Step<Document> = { label, snapshot: this.current };
    this.open = start;
    return {
      apply: (edit) => {
        if (this.open === start)
          this.current = produce(this.current, (draft) => void edit(draft as Document));
      },
      commit: () => {
        if (this.open === start) this.commitOpen();
      },
      revert: () => {
        if (this.open !== start) return;
        this.current = start.snapshot;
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

  private travel(from: Step<Document>[], to: Step<Document>[]): void {
    this.commitOpen();
    const step = from.pop();
    if (!step) return;
    to.push({ label: step.label, snapshot: this.current });
    this.current = step.snapshot;
  }

  /** Ends the gesture under way, if there is one. */
  commitOpen(): void {
    const start = this.open;
    this.open = undefined;
    if (!start) return;
    if (dequal(start.snapshot, this.current)) {
      this.current = start.snapshot;
      return;
    }
    if (this.past.push(start) > MAX_STEPS) this.past.shift();
    this.future.length = 0;
  }
}
