import { quote, suggest } from '../messages';
import type { Reporter } from './diagnostic';

/** An unknown field is kept on saving, but is far more often a slip than a note. */
export function checkFields(
  subject: string,
  data: object | undefined,
  schema: { readonly shape: object },
  report: Reporter,
  severity: 'error' | 'warning' = 'warning',
): void {
  for (const field of Object.keys(data ?? {})) {
    if (severity === 'warning' && report.isFull) return;
    if (Object.hasOwn(schema.shape, field) || field.startsWith('$')) continue;
    const fix = suggest(field, Object.keys(schema.shape));
    report[severity]('unknown-field', `${subject} has the unknown field ${quote(field)}. ${fix}`);
  }
}
