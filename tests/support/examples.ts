import { join } from 'node:path';
import { ROOT } from '../../build/paths.js';

/** For tests that cost too much to run on the whole gallery. */
export const SAMPLE_EXAMPLES = [
  'campfire',
  'confetti',
  'explosion',
  'fireworks',
  'portal',
  'rain',
  'slash',
  'snow',
];

export const exampleFile = (name) => join(ROOT, `assets/effects/${name}.sparkloom`);

export const EXAMPLE_FILES = SAMPLE_EXAMPLES.map(exampleFile);
