import { encodePng } from '../bake/png';
import { toBase64 } from '../base64';
import type { SystemProgram } from '../compiler/program';
import type { Sheet } from '../engine/frames/sheet';
import { mapValues } from '../lookup';
import { escapeMarkup } from '../markup';
import { printShader } from '../pack/runtime/print-code';
import { Code, Constants, printText, printValue } from '../pack/runtime/print-value';
import type { World } from './world';

/** In the first lines of each text file of the page. By this a later export knows what it may replace. */
export const PAGE_MARK = 'The Sparkloom stage. Its next export to this folder writes over this file.';

const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
].join('; ');

export const printHtml = (title: string): string => `<!doctype html>
<!-- ${PAGE_MARK} -->
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <title>${escapeMarkup(title)}</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="stage.css" />
    <script defer src="worlds.js"></script>
    <script defer src="stage.js"></script>
  </head>
  <body>
    <div id="app"></div>
    <noscript>The stage needs JavaScript.</noscript>
  </body>
</html>
`;

/** The same data, with each list of floats as a call of its decoder. */
function withFloatsEncoded(value: unknown): unknown {
  if (value instanceof Float32Array) {
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return new Code(`floats(${printText(toBase64(bytes))})`);
  }
  if (typeof value !== 'object' || value === null || value instanceof Code) return value;
  if (Array.isArray(value)) return value.map(withFloatsEncoded);
  return mapValues(value as Record<string, unknown>, withFloatsEncoded);
}

/** `worlds.js`: see `PageGlobals`. */
export function printWorlds(worlds: readonly World[], link: string): string {
  const constants = new Constants();
  const sources = [...new Set(worlds.flatMap(({ program }) => program.systems.map(({ js }) => js)))];
  const systemOf = (system: SystemProgram): unknown => ({
    ...system,
    wgsl: '',
    js: String(sources.indexOf(system.js)),
    stages: mapValues(system.stages, (stage) => ({ ...stage, wgsl: printShader(stage.wgsl, constants) })),
  });
  // Worlds with one sheet then have one texture.
  const sheetOf = ({ image, ...rest }: Sheet): Code =>
    constants.share(
      withFloatsEncoded({ ...rest, image: new Code(`image(${printText(toBase64(encodePng(image)))})`) }),
    );
  const data = printValue({
    worlds: worlds.map(({ program, sheets, ...rest }) =>
      withFloatsEncoded({
        ...rest,
        program: { ...program, systems: program.systems.map(systemOf) },
        sheets: sheets.map(sheetOf),
      }),
    ),
    code: { ...sources.map((js) => new Code(js.replace(/^ +/gm, ''))) },
    link,
  });
  const lines = ['globalThis.sparkloomStage = ({ floats, image }) => {', ...constants.declarations];
  return [`// ${PAGE_MARK}`, "'use strict';", ...lines, `return ${data};`, '};', ''].join('\n');
}
