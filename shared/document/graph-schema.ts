import * as z from 'zod';
import { type Literal, VALUE_TYPES, type ValueType, type Vec2 } from './values';

export const NOTE_COLORS = ['grey', 'red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple'] as const;
export type NoteColor = (typeof NOTE_COLORS)[number];

interface NoteLook {
  color?: NoteColor;
  at?: Vec2;
  size?: Vec2;
}

/** Free text on the canvas. It grows taller than its `size` where the text needs that. */
export interface Comment extends NoteLook {
  text: string;
  /** The node that it is laid out above. */
  near?: string;
}

/** A named box. It holds whatever lies in it. */
export interface Frame extends NoteLook {
  frame: string;
  /** The nodes and notes that it is drawn around while it has no `at`. */
  around?: readonly string[];
}

export type Note = Comment | Frame;

export const isFrame = (note: Note): note is Frame => 'frame' in note;

/** The nodes and notes that a note is laid out by. */
export const anchorsOf = (note: Note): readonly string[] =>
  isFrame(note) ? (note.around ?? []) : [note.near ?? []].flat();

export interface SubgraphPort {
  name: string;
  type: ValueType;
  default?: Literal;
  unit?: string;
  min?: number;
  max?: number;
  help?: string;
}

// This module is loaded before `schema.ts`, which says why.
z.config({ jitless: true });

const pair = z.tuple([z.number(), z.number()]);

export const noteSchema = z
  .object({
    text: z.string().optional(),
    near: z.string().optional(),
    frame: z.string().optional(),
    around: z.array(z.string()).optional(),
    color: z.enum(NOTE_COLORS).optional(),
    at: pair.optional(),
    size: pair.optional(),
  })
  .refine(({ text, frame }) => (text === undefined) !== (frame === undefined), {
    error: 'expected either the "text" of a comment or the name of a "frame"',
  });

export const notesSchema = z.record(z.string(), noteSchema as z.ZodType as z.ZodType<Note>);

export const subgraphPortSchema = z.object({
  name: z.string(),
  type: z.enum(VALUE_TYPES),
  default: z.union([z.number(), z.boolean(), z.string(), z.array(z.number())], 'expected a value').optional(),
  unit: z.string().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  help: z.string().optional(),
});
