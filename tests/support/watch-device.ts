import { onTestFinished } from 'vitest';

/** Counts calls without keeping their arguments, which a thousand cycles would make dear. */
export function watch(owner, method, seen) {
  const original = owner[method];
  owner[method] = function (...args) {
    const result = original.apply(this, args);
    seen(result, this);
    return result;
  };
  onTestFinished(() => void (owner[method] = original));
}

export function countCalls(owner, ...methods) {
  const counter = { calls: 0 };
  for (const method of methods) watch(owner, method, () => counter.calls++);
  return counter;
}

/** The buffers and textures that are made from now on, and not destroyed. */
export function watchMemory() {
  const living = new Set();
  for (const method of ['createBuffer', 'createTexture'])
    watch(GPUDevice.prototype, method, (made) => living.add(made));
  for (const { prototype } of [GPUBuffer, GPUTexture])
    watch(prototype, 'destroy', (_, gone) => living.delete(gone));
  return living;
}
