export type Measure = (text: string) => number;

const GRAPHEMES = new Intl.Segmenter(undefined, { granularity: 'grapheme' });

/** Breaks text into lines at its spaces, as a text field does, and within a word that is too long for a line. */
export function wrapText(text: string, widthPx: number, measure: Measure): string[] {
  const fits = (line: string): boolean => measure(line.trimEnd()) <= widthPx;
  return text.split(/\r\n|\r|\n/).flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    const add = (piece: string, startsLine: boolean): void => {
      if (startsLine && line !== '') lines.push(line.trimEnd());
      line = startsLine ? piece : line + piece;
    };
    for (const word of paragraph.split(/(?<=\s)(?=\S)/)) {
      add('', !fits(line + word));
      if (fits(word)) add(word, false);
      else for (const { segment } of GRAPHEMES.segment(word)) add(segment, !fits(line + segment));
    }
    return [...lines, line.trimEnd()];
  });
}
