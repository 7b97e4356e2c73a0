import { createScanner } from 'jsonc-parser';
import type { Draw } from './draw';

// Each has something for every edit to act on, and fields that this version does not know.

export const EFFECT_TEXT = `// Made for the title screen
{
  "sparkloom": 1, "name": "caf\\u00e9",
  "review": { "by": "art lead" },
  "knobs": {
    "wind": { "type": "f32", "value": 4.50, "min": 0 }, // gentle
    /* keyed */ "heat": { "type": "f32", "value": 1e0, "keys": [{ "time": 0, "value": 1 }, { "time": 1.0, "value": 2 },] },
    "fire": { "type": "gradient", "value": [[0, "#ffffff"], [1, "#ff8800"]] },
  },
  "presets": { "storm": { "wind": 40, "heat": 3 } },
  "stage": { "controls": { "force": { "knob": "wind", "label": "gale" }, /* hot */ "glow": { "knob": "heat" } }, "palette": "fire" },
  "textures": { "spark": { "file": "spark.png" }, "spare": { "file": "spare.png", "rows": 2 } },
  "subgraphs": {
    "Gust": {
      "inputs": [{ "name": "power", "type": "f32", "default": 2 }, { "name": "turn", "type": "f32" }],
      "outputs": [{ "name": "force", "type": "vec2" }],
      "nodes": {
        "inputs": { "kind": "ports.inputs" },
        "wind": { "kind": "field.directional", "in": { "strength": { "from": "inputs.power" } } },
        "outputs": { "kind": "ports.outputs", "in": { "force": { "from": "wind.force" } } }
      }
    },
    "Unused": { "nodes": { /* nothing yet */ } }
  },
  "systems": [
    // Behind
    {"id":"smoke","emitter":{"parent":"sparks"},"nodes":{"spawn":{"kind":"output.spawnPosition"},"life":{"kind":"output.initLife"},
      "mask":{"kind":"shape.mask"},"tint":{"kind":"gen.gradientOverLife"}}},
    // In front
    {
      "id" : "sparks",
      "sprite": { "texture": "spark" },
      "notes": { "why": { "text": "Short", "near": "life" }, "birth": { "frame": "Birth", "around": ["spawn", "life"] } },
      "nodes": {
        // Birth
        "spawn": { "kind": "output.spawnPosition", "at": [ 0, -40 ] },
        "life":  { "kind": "output.initLife", "in": { "life": 2.0 }, "hint": [1e3] }, // seconds

        "gust":  { "kind": "subgraph.Gust", "in": { "power": { "knob": "wind" } } }
      , "push":  { "kind": "output.addForce", "in": { "force": { "from": "gust.force" } } },
        "ramp":  { "kind": "gen.gradientOverLife", "options": { "gradient": { "knob": "fire" } } },
        "paint": { "kind": "output.writeColor", "in": { "color": { "from": "ramp.out" } } } // last
      }
    }
  ]
}
`;

export const ATLAS_TEXT = `{ "sparkatlas": 1, "owner": "level 3",
\t"frames": [
\t\t// The hero
\t\t{ "name": "idle", "file": "hero.png", "pivot": [0.50, 1.0] }, // feet
\t\t{"name":"run","file":"hero.png"},
\t\t{ "name": "coin", "file": "sheet.png", "slice": { "columns": 2, "rows": 1 }, "cell": 1 },
\t],
\t"animations": [
\t\t{ "name": "walk", "frames": ["idle", /* held */ "run", "idle"], "durationsSec": [0.1, 2e-1, 0.1] },
\t\t{ "name": "spin", "frames": ["coin"], "fps": 8 } // slow
\t],
\t"pack": { "padding": 4 /* for mipmaps */ }
}`;

export const PACK_TEXT = `/* All of level 3 */ {
    "sparkpack": 1, "owner": "level 3",
    "defaults": { "fps": 30.0, "variants": { "seeds": [1, 2,] } }, // for all
    "effects": [
        // Fire
        { "file": "fire.sparkloom", "knobs": { "wind": 4.50 } },
        { "file": "fire.sparkloom", "name": "embers" }, // the same, again
        {"file":"rain.sparkloom"}
    ]
} // end
`;

const GAPS = ['', '', '', '', ' ', '\t', '\n', '\n\n   ', ' /* , ] */ ', ' // "x": },\n', '/*\n*/'];

/** The same data and comments, with more white space and comments between any two tokens. */
function scattered(text: string, draw: Draw): string {
  const scanner = createScanner(text, true);
  let result = '';
  for (let from = 0; from < text.length; from = scanner.getPosition()) {
    scanner.scan();
    result += text.slice(from, scanner.getPosition()) + (scanner.getTokenLength() ? draw.one(GAPS) : '');
  }
  return result;
}

export const FORMATTINGS: Record<string, (text: string, draw: Draw) => string> = {
  'as typed': (text) => text,
  'from Notepad': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'on one line': (text) => text.replace(/\/\/ (.*)/g, '/* $1 */').replace(/\n\s*/g, ''),
  scattered,
};
