import { present } from '../lookup';
import { digestOf } from './digest';
import type { ExportFolder } from './export-folder';

/** An export that is only looked at. */
export class MemoryFolder implements ExportFolder {
  readonly files = new Map<string, Uint8Array>();

  async write(path: string, bytes: Uint8Array, at: number): Promise<void> {
    const before = at === 0 ? new Uint8Array() : present(this.files.get(path), path);
    const length = at + bytes.length;
    // Room is doubled, so that a file in many pieces is not copied for each.
    const grown = new Uint8Array(
      length > before.buffer.byteLength ? new ArrayBuffer(at + length) : before.buffer,
    );
    if (grown.buffer !== before.buffer) grown.set(before);
    grown.set(bytes, at);
    this.files.set(path, grown.subarray(0, length));
  }

  async move(from: string, to: string): Promise<void> {
    this.files.set(to, present(this.files.get(from), from).slice());
    this.files.delete(from);
  }

  async read(path: string, { at, length } = { at: 0, length: Infinity }): Promise<Uint8Array | undefined> {
    return this.files.get(path)?.slice(at, at + length);
  }

  digests(paths: readonly string[]): Promise<string[]> {
    return Promise.all(
      paths.map((path) => this.files.get(path)).map((bytes) => (bytes ? digestOf(bytes) : '')),
    );
  }

  async list(path: string): Promise<string[]> {
    const below = [...this.files.keys()].filter((each) => each.startsWith(`${path}/`));
    return [...new Set(below.map((each) => each.slice(path.length + 1).replace(/\/.*/s, '')))];
  }

  async remove(path: string): Promise<void> {
    this.files.delete(path);
  }
}
