/** The same on every thread. */
const nowMs = () => Number(process.hrtime.bigint()) / 1e6;

/** Notes when calls begin and end, by phase, without a word of it in the product. */
export class Stopwatch {
  spans = {};
  #undos = [];

  note(phase, startMs) {
    (this.spans[phase] ??= []).push([startMs, nowMs()]);
  }

  /** Times those methods of `owner`: until they return, or with `waits` until what they return has settled. */
  watch(phase, owner, names, { waits = false } = {}) {
    for (const name of names) {
      const original = owner[name];
      owner[name] = new Proxy(original, {
        apply: (method, self, args) => {
          const startMs = nowMs();
          const result = method.apply(self, args);
          const end = () => this.note(phase, startMs);
          if (waits) Promise.resolve(result).then(end, end);
          else end();
          return result;
        },
      });
      this.#undos.push(() => (owner[name] = original));
    }
  }

  stop() {
    for (const undo of this.#undos.splice(0).reverse()) undo();
  }
}

/** For how long at least one of the spans was under way. */
export function coveredMs(spans = []) {
  let [sum, reached] = [0, -Infinity];
  for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
    sum += Math.max(end - Math.max(start, reached), 0);
    reached = Math.max(reached, end);
  }
  return sum;
}
