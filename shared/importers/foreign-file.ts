import type { Element } from '@xmldom/xmldom';
import { stemOf } from '../file-names';
import { readXml } from '../foreign/xml';
import { readJson, splitByteOrderMark } from '../document/read-json';

/** Engines take one that follows a comment, and a strict parser does not. The text is decoded, so it is not needed. */
const XML_DECLARATION = /<\?xml [^<>\n]*\?>/;

/** Another tool's file, which is parsed once however many importers look at it. */
export class ForeignFile {
  /** With no byte order mark. */
  readonly text: string;
  /** Undefined unless the text starts as JSON does. */
  readonly json: unknown;
  /** The root element, if the text starts as XML does. */
  readonly xml: Element | undefined;

  /** `name` has no folder. Throws an InputError where the JSON or the XML is broken. */
  constructor(
    readonly name: string,
    text: string,
  ) {
    [, this.text] = splitByteOrderMark(text);
    const start = this.text.trimStart();
    this.xml = start.startsWith('<') ? readXml(this.text.replace(XML_DECLARATION, '')) : undefined;
    this.json = /^[{[/]/.test(start) ? readJson(this.text, { mayRepeatNames: true }) : undefined;
  }

  /** The name less its extension, for an effect that has no name of its own. */
  get stem(): string {
    return stemOf(this.name);
  }
}
