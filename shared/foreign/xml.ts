import { DOMParser, type Element, ParseError } from '@xmldom/xmldom';
import { LIMITS } from '../document/limits';
import { InputError } from '../input-error';
import { present } from '../lookup';
import { figure } from '../messages';

/** What XML 1.0 cannot hold even as a reference, and the line breaks that its parsers rewrite. */
export const NOT_XML = /[\p{Cc}\p{Cs}\u2028\u2029\uFFFD-\uFFFF]/gu;

const LONGEST_CAUSE = 160;

function checkPartCount(text: string): void {
  const tagOrAttribute = /<(?!\/)|=\s*["']/g;
  for (let count = 1; tagOrAttribute.test(text); count++) {
    if (count <= LIMITS.xmlParts) continue;
    throw new InputError(
      `the file holds more than the limit of ${figure(LIMITS.xmlParts)} elements and attributes`,
    );
  }
}

/** The parser expands no entity but XML's own five, and opens no file: any other is an error. */
export function readXml(text: string): Element {
  checkPartCount(text);
  let cause = '';
  const onError = (_level: string, message: string): never => {
    cause ||= message.slice(0, LONGEST_CAUSE);
    throw new InputError(cause);
  };
  try {
    const { documentElement } = new DOMParser({ onError }).parseFromString(text.trimStart(), 'text/xml');
    return present(documentElement ?? undefined, 'the root element');
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const skippedLines = text.slice(0, text.search(/\S/)).split('\n').length - 1;
    const line = Math.max(1, Number(error.locator?.lineNumber ?? 1)) + skippedLines;
    throw new InputError(`line ${line}: this is not valid XML: ${cause}`, { cause: error });
  }
}
