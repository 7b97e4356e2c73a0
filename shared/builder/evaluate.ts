import type { SystemCode } from '../engine/cpu/system-code';
import { InputError } from '../input-error';

/** The one place where a game turns text into code. `game` is what a system with a plain function calls. */
export function evaluate(js: string, game?: object): SystemCode {
  try {
    // eslint-disable-next-line no-new-func
    return new Function('game', `'use strict'; return ${js};`)(game) as SystemCode;
  } catch (cause) {
    if (!(cause instanceof EvalError)) throw cause;
    throw new InputError(
      "On the CPU back end, an effect that is compiled at run time needs 'unsafe-eval' in the page's " +
        'content security policy. Allow that, or export the effect in a pack with the target "runtime".',
      { cause },
    );
  }
}
