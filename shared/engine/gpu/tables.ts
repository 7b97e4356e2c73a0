import { getOrInsert } from '../../lookup';
import type { GpuContext } from './gpu-context';

interface Entry {
  readonly buffer: GPUBuffer;
  users: number;
}

/** Keeps each lookup table on the GPU once, for as long as something uses it. */
export class Tables {
  private readonly entries = new Map<Float32Array, Entry>();

  constructor(private readonly gpu: GpuContext) {}

  /** It releases `replaced`, and takes over its buffer where it can, so that an edit makes no new one. */
  acquire(table: Float32Array, replaced?: Float32Array): GPUBuffer {
    const entry = getOrInsert(this.entries, table, () => this.upload(table, replaced));
    entry.users++;
    if (replaced) this.release(replaced);
    return entry.buffer;
  }

  release(table: Float32Array): void {
    const entry = this.entries.get(table);
    if (!entry || --entry.users > 0) return;
    entry.buffer.destroy();
    this.entries.delete(table);
  }

  private upload(table: Float32Array, replaced: Float32Array | undefined): Entry {
    const old = replaced && this.entries.get(replaced);
    const fits = old?.users === 1 && old.buffer.size >= table.byteLength;
    if (fits && replaced) this.entries.delete(replaced);
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
    const buffer = fits ? old.buffer : this.gpu.createBuffer('lookup table', table.length, usage);
    this.gpu.device.queue.writeBuffer(buffer, 0, table);
    return { buffer, users: 0 };
  }
}
