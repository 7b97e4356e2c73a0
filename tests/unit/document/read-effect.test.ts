import { expect, test } from 'vitest';
import { readEffect } from '#shared/document/read';
import { decodeUtf8File } from '#shared/document/utf8-file';
import { InputError } from '#shared/input-error';
import { effectOf, force, randomLife, system } from '../../support/effects';

const effect = effectOf(system({ ...randomLife(1, 2), ...force('g', 'field.gravity') }), {
  name: 'Étincelle ✨',
});
const clean = JSON.stringify(effect, null, 2);

test.each([
  ['a byte order mark', `\uFEFF${clean}`],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['comments', `// Sparks\n${clean.replace('"systems"', '/* all of them */ "systems"')} // end`],
  ['trailing commas', clean.replaceAll(/(\S)(\n\s*[}\]])/g, '$1,$2')],
])('a file with %s reads like a clean one', (_, text) => {
  expect(readEffect(decodeUtf8File(Buffer.from(text)))).toEqual(effect);
});

test.each([
  ['nothing', ' \n', /empty/],
  ['a missing comma', '{\n  "sparkloom": 1\n  "systems": []\n}', /^line 3, column 3: a comma is missing/],
  ['its end missing', clean.slice(0, 200), /^line \d+.*cut short/],
  ['NaN', '{ "sparkloom": 1, "stepRate": NaN }', /^line 1, column 31: this is not a valid number/],
  ['curly quotes', '{ “sparkloom”: 1 }', /^line 1.*straight double quotes/],
  ['a Windows path', '{ "sparkloom": 1, "name": "art\\smoke", "systems": [] }', /forward slashes/],
  ['a newer version', '{ "sparkloom": 2, "systems": "anything" }', /newer/],
  ['no version', '{ "frames": {} }', /not a Sparkloom effect/],
  ['absurd nesting', '['.repeat(1_000_000), /nested more than 32/],
  [
    'a name used twice',
    '{ "sparkloom": 1,\n"systems": [],\n"systems": [] }',
    /^line 3.*"systems" appears twice/,
  ],
  ['a prototype', '{ "sparkloom": 1, "systems": [], "__proto__": {} }', /__proto__/],
  ['no systems', '{ "sparkloom": 1 }', /"systems" is missing/],
  ['a wrong blend', clean.replace('"id": "main"', '"id": "main", "blend": "glow"'), /^line 6.*blend.*"add"/],
  ['an infinite number', clean.replace('"max": 2', '"max": 1e999'), /^line \d+.*max/],
  ['too many bytes', clean + ' '.repeat(8 * 2 ** 20), /8 MiB/],
])('a file with %s gets an error that names the cause', (_, text, message) => {
  expect(() => readEffect(text)).toThrow(InputError);
  expect(() => readEffect(text)).toThrow(message);
});

test.each(['utf16le', 'latin1'])('text in %s is refused, not misread', (encoding) => {
  expect(() => decodeUtf8File(Buffer.from(`\uFEFF${clean}`, encoding))).toThrow(/UTF-8/);
});
