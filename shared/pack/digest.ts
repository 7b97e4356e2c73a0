import { bytesToHex } from '@noble/hashes/utils.js';

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** SHA-256, in hexadecimal. Every frame goes through it, so it is the platform's, and not the library's JavaScript. */
export async function digestOf(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>));
  return bytesToHex(digest);
}

/** A hash of the code that bakes, which the build fills in: see build/bake-code.js. */
declare const BAKE_CODE: string;

/** Short enough for Windows' limit on a path, and still 96 bits. */
const KEY_DIGITS = 24;

/** Names what is made from `inputs`. Another build of Sparkloom may make something else of them. */
export async function keyOf(inputs: unknown): Promise<string> {
  return (await digestOf(bytesOf(JSON.stringify([BAKE_CODE, inputs])))).slice(0, KEY_DIGITS);
}
