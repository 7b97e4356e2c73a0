import { produce } from 'immer';

/** An effect, an atlas or a pack after each of the edits in turn. */
export const edited = (document, ...edits) =>
  edits.reduce((each, edit) => produce(each, (draft) => void edit(draft)), document);

/** One end of a wire, from `node.port`. */
export function port(text) {
  const [node, name] = text.split('.');
  return { node, port: name };
}

export const wire = (source, reader) => ({ from: port(source), to: port(reader) });
