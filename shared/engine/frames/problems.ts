import type { FrameSet } from '../../atlas/frame-set';
import type { Diagnostic } from '../../compiler/diagnostic';
import type { SystemProgram } from '../../compiler/program';
import { quote, suggest } from '../../messages';
import { unknownNames } from './clips';
import { cutFrames } from './cut';

/** The code of a fault in a texture's source that was worked around, and leaves the picture right. */
export const TEXTURE_NOTE = 'texture-note';

/** What keeps a system from showing the frames that it asks for. */
export function frameProblems({ id, texture = {}, frames }: SystemProgram, loaded: FrameSet): Diagnostic[] {
  const warning = (code: string, message: string): Diagnostic => ({
    severity: 'warning',
    code,
    system: id,
    message,
  });
  const set = cutFrames(loaded, texture);
  if (set.failure)
    return [warning('uncut-texture', `Its texture cannot be cut into frames: ${set.failure}.`)];
  const known = (): string[] => [...set.animations, ...set.frames].map(({ name }) => name);
  return [
    ...unknownNames(set, frames).map((name) =>
      warning(
        'unknown-frame',
        `Its texture has no frame or animation ${quote(name)}. ${suggest(name, known())}`,
      ),
    ),
    ...set.warnings.map((note) =>
      warning(loaded.isIncomplete ? 'incomplete-texture' : TEXTURE_NOTE, `In its texture: ${note}`),
    ),
  ];
}
