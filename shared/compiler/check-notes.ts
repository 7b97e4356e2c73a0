import { anchorsOf, isFrame, noteSchema } from '../document/graph-schema';
import { LIMITS } from '../document/limits';
import type { Graph } from '../document/schema';
import { own } from '../lookup';
import { quote, suggest } from '../messages';
import { checkFields } from './check-fields';
import type { Reporter } from './diagnostic';

/** No note stops an effect from playing. */
export function checkNotes({ nodes, notes = {} }: Graph, report: Reporter): void {
  if (Object.keys(notes).length > LIMITS.notes)
    return report.warning(
      'limit',
      `The studio shows only the first ${LIMITS.notes} notes of a graph. Remove some.`,
    );
  for (const [id, note] of Object.entries(notes)) {
    const subject = `The note ${quote(id)}`;
    checkFields(subject, note, noteSchema, report);
    const missing = anchorsOf(note).find((each) => !own(nodes, each) && !(isFrame(note) && own(notes, each)));
    if (missing === undefined) continue;
    const cause = `${subject} names ${quote(missing)}, which is not in its graph.`;
    report.warning('unknown-node', `${cause} ${suggest(missing, Object.keys(nodes))}`);
  }
}
