const [SHORT, LONG] = [3, 4];
const ENTRY_VALUE_BYTES = 4;
/** The offsets and lengths of the strips. */
const LONG_TAGS = [273, 279];

/**
 * As TIFF 6.0 lays it out: the header, the strips, values too long for their entries, and the directory. Its pixels
 * are grey unless `tags` say otherwise. Each of `moreEntries` is a tag, a type, a count and an offset.
 */
export function tiffOf([width, height], strips, tags = {}, { isLittle = true, moreEntries = [] } = {}) {
  const shorts = (...values) => ordered(Uint16Array.from(values), 'swap16');
  const longs = (...values) => ordered(Uint32Array.from(values), 'swap32');
  const ordered = ({ buffer }, swap) => (isLittle ? Buffer.from(buffer) : Buffer.from(buffer)[swap]());
  const parts = [Buffer.alloc(8)];
  const append = (bytes) => {
    parts.push(Buffer.from(bytes));
    return Buffer.concat(parts).length - bytes.length;
  };
  const entryOf = (tag, type, count, value) =>
    Buffer.concat([shorts(tag, type), longs(count), Buffer.concat([value], ENTRY_VALUE_BYTES)]);

  const [offsets, counts] = [strips.map(append), strips.map(({ length }) => length)];
  const all = { 256: width, 257: height, 258: 8, 262: 1, 273: offsets, 279: counts, ...tags };
  const entries = Object.entries(all).flatMap(([key, given]) => {
    if (given === undefined) return [];
    const [tag, values] = [Number(key), [given].flat()];
    const [type, bytes] = LONG_TAGS.includes(tag) ? [LONG, longs(...values)] : [SHORT, shorts(...values)];
    return [
      entryOf(tag, type, values.length, bytes.length > ENTRY_VALUE_BYTES ? longs(append(bytes)) : bytes),
    ];
  });
  for (const [tag, type, count, offset] of moreEntries)
    entries.push(entryOf(tag, type, count, longs(offset)));
  const directory = append(Buffer.concat([shorts(entries.length), ...entries, longs(0)]));
  parts[0] = Buffer.concat([Buffer.from(isLittle ? 'II' : 'MM'), shorts(42), longs(directory)]);
  return Buffer.concat(parts);
}
