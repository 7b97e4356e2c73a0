import { describePlace, type Diagnostic, isError } from '../compiler/diagnostic';
import { InputError } from '../input-error';

/** The effect is at fault. The message has a line for each error, and `diagnostics` has the warnings too. */
export class CompileError extends InputError {
  override readonly name = 'CompileError';

  constructor(readonly diagnostics: readonly Diagnostic[]) {
    const lines = diagnostics.filter(isError).map((each) => [describePlace(each), each.message]);
    super(lines.map((parts) => parts.filter(Boolean).join(': ')).join('\n'));
  }
}
