// The few globals that Node, browsers and workers all have, and that the language's own library lacks.

declare class TextDecoder {
  constructor(label?: string, options?: { fatal: boolean; ignoreBOM: boolean });
  decode(bytes: Uint8Array): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare const crypto: {
  randomUUID(): string;
  subtle: { digest(algorithm: 'SHA-256', bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> };
};

declare class URL {
  constructor(url: string | URL, base?: string | URL);
  readonly href: string;
  readonly pathname: string;
  readonly protocol: string;
}

declare class URLSearchParams {
  constructor(query?: string);
  get(name: string): string | null;
  set(name: string, value: string): void;
  toString(): string;
}

declare function fetch(
  url: string,
): Promise<{ ok: boolean; status: number; arrayBuffer(): Promise<ArrayBuffer> }>;
declare function structuredClone<T>(value: T): T;
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

interface ByteStream {
  pipeThrough(transform: DecompressionStream): ByteStream;
  getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> };
}

declare class Blob {
  constructor(parts: Uint8Array<ArrayBuffer>[]);
  stream(): ByteStream;
}

declare class DecompressionStream {
  constructor(format: 'gzip' | 'deflate');
  readonly readable: ByteStream;
}
