/** A call takes only so many arguments. */
const PIECE_BYTES = 8_192;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    // Spreading a typed array is several times slower.
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + PIECE_BYTES)) as string;
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  // `Uint8Array.from` would first make a list of the letters, at twenty times the size.
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
