import fc from 'fast-check';
import { parse } from 'jsonc-parser';

const NUMBERS = [
  0,
  -1,
  1,
  2,
  0.5,
  -0.5,
  3,
  65,
  1e-30,
  5e-324,
  4097,
  2 ** 31,
  2 ** 32,
  -1e9,
  3e38,
  1e39,
  -1e308,
];
const NAMES = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  'length',
  '0',
  'a.b',
  '.',
  '..',
  'é',
  '\0',
  '\ud800',
];
const SHAPES = [null, true, false, [], {}, [[]], [{}], [null], [0], [0, 0], [1e30, -1e30], '#ff0000', '1'];
const SCRAPS = [...'{}[]<>",:;=/\\&\n\r-.', '', '//', '/*', '<!--', '</a>', '&#0;', '\uFEFF', '1e999', 'NaN'];
const TOKEN = /"(?:[^"\\\n]|\\.)*"|-?\d[\d.]*|\w+|\s+|[^]/g;

/** Uniform, where a plain `nat` would favour a file's ends. */
const index = fc.noBias(fc.nat());
const at = (list, place) => list[place % list.length];
const edits = (edit) => fc.array(edit, { minLength: 1, maxLength: 3 });

/** Changes, inserts, drops or cuts off. */
export const byBytes = (original: Uint8Array) =>
  edits(fc.tuple(index, fc.constantFrom(1, 1, 1, 0, 8, Infinity), fc.uint8Array({ maxLength: 2 }))).map(
    (all) =>
      all.reduce((bytes, [place, cut, put]) => {
        const start = place % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, start), put, bytes.subarray(start + cut)]);
      }, Buffer.from(original)),
  );

/** Mostly puts a number for a number and a name for a name, so that the file still parses. */
function byTokens(text: string) {
  const tokens = text.match(TOKEN);
  const placesOf = (pattern) => [...tokens.keys()].filter((place) => pattern.test(tokens[place]));
  const swap = (pattern, others, quote = '') => {
    const places = placesOf(pattern);
    const own = places.map((place) => tokens[place]);
    const token = fc.oneof(
      fc.constantFrom(...others.map((each) => quote + each + quote)),
      index.map((place) => at(own, place)),
    );
    return places.length > 0
      ? [
          fc.tuple(
            index.map((place) => at(places, place)),
            token,
          ),
        ]
      : [];
  };
  const swaps = [
    ...swap(/^-?\d/, NUMBERS),
    ...swap(/^"./, [...NAMES, ...NUMBERS], '"'),
    ...swap(/^[a-z]/i, NAMES),
    ...swap(/[^]/, SCRAPS),
  ];
  return edits(fc.oneof(...swaps)).map((all) =>
    Buffer.from(Object.assign([...tokens], Object.fromEntries(all)).join('')),
  );
}

/** Each value, with what holds it and its key there. */
const slotsOf = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    { holder, key, value },
    ...(value && typeof value === 'object' ? slotsOf(value) : []),
  ]);

const put = (holder, key, value) =>
  Object.defineProperty(holder, key, {
    value: structuredClone(value),
    enumerable: true,
    writable: true,
    configurable: true,
  });

const drop = ({ holder, key }) => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]);

/** Each takes a slot, all the slots, and a number to choose by. */
const RESHAPINGS = {
  drop,
  retype: ({ holder, key }, _, pick) => put(holder, key, at([...SHAPES, ...NAMES, ...NUMBERS], pick)),
  extreme(_, slots, pick) {
    const slot = at(
      slots.filter(({ value }) => typeof value === 'number'),
      pick >> 8,
    );
    if (slot) put(slot.holder, slot.key, at(NUMBERS, pick));
  },
  // A wire from another wire makes cycles, and an id from another id makes twins.
  borrow: ({ holder, key }, slots, pick) =>
    put(
      holder,
      key,
      at(
        slots.filter((each) => each.key === key),
        pick,
      ).value,
    ),
  graft: ({ holder, key }, slots, pick) => put(holder, key, at(slots, pick).value),
  repeat: ({ holder, value }, slots, pick) =>
    put(holder, Array.isArray(holder) ? holder.length : at(slots, pick).key, value),
  // With all that refers to it, so that the odd name gets as far as it can.
  rename({ key, value }, slots, pick) {
    const [old, name] = [typeof value === 'string' ? value : key, at(NAMES, pick)];
    for (const slot of slots) {
      if (typeof slot.value === 'string' && slot.value.split('.')[0] === old)
        put(slot.holder, slot.key, name + slot.value.slice(old.length));
      if (slot.key !== old || Array.isArray(slot.holder)) continue;
      put(slot.holder, name, slot.holder[old]);
      drop(slot);
    }
  },
};

/** For JSON. */
const byStructure = (text: string) =>
  edits(fc.tuple(fc.constantFrom(...Object.values(RESHAPINGS)), index, index)).map((all) => {
    const data = parse(text);
    for (const [reshape, place, pick] of all) {
      const slots = slotsOf(data);
      if (slots.length > 0) reshape(at(slots, place), slots, pick);
    }
    return Buffer.from(JSON.stringify(data));
  });

/** For XML and libGDX's atlases: drops, repeats and moves lines. */
const byLines = (text: string) =>
  edits(fc.tuple(index, fc.nat(2), fc.option(index))).map((all) => {
    const lines = all.reduce(
      (lines, [place, cut, copied]) =>
        lines.toSpliced(place % lines.length, cut, copied === null ? '' : at(lines, copied)),
      text.split('\n'),
    );
    return Buffer.from(lines.join('\n'));
  });

/** The bytes of a text file after a few changes of one kind. */
export const mutantsOf = (text: string) =>
  fc.oneof(
    { arbitrary: byBytes(Buffer.from(text)), weight: 1 },
    { arbitrary: byTokens(text), weight: 2 },
    { arbitrary: /^\s*[{/]/.test(text) ? byStructure(text) : byLines(text), weight: 4 },
  );
