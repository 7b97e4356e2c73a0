import type { Element } from '@xmldom/xmldom';
import { stemOf } from '../atlas/atlas-files';
import { readXml } from '../atlas/formats/xml';
import { readJson, splitByteOrderMark } from '../document/read-json';

/** Another tool's file, which is parsed at most once however many importers look at it. */
export class ForeignFile {
  /** With no byte order mark. */
  readonly text: string;
  private parsed?: { readonly json?: unknown; readonly xml?: Element };

  /** `name` has no folder. */
  constructor(
    readonly name: string,
    text: string,
  ) {
    [, this.text] = splitByteOrderMark(text);
  }

  /** The name less its extension, for an effect that has no name of its own. */
  get stem(): string {
    return stemOf(this.name);
  }

  /** Undefined unless the text starts as JSON does. Throws an InputError where it then breaks off. */
  get json(): unknown {
    return this.parse().json;
  }

  /** The root element, in the same way. */
  get xml(): Element | undefined {
    return this.parse().xml;
  }

  private parse(): NonNullable<typeof this.parsed> {
    const start = this.text.trimStart();
    if (start.startsWith('<')) return (this.parsed ??= { xml: readXml(this.text) });
    return (this.parsed ??= /^[{[/]/.test(start) ? { json: readJson(this.text) } : {});
  }
}
