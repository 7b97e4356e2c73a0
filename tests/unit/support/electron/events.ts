import { EventEmitter } from 'node:events';

/** Each `[name, listener]` of an overloaded `on`. Inference sees the last overload, so they are peeled off. */
type Overloads<On, Seen = unknown, Found = never> = On extends (...args: infer Args) => infer Result
  ? Seen extends On
    ? Found
    : Overloads<Seen & On, Seen & ((...args: Args) => Result), Found | Args>
  : never;

/** By name, the arguments of each event that Electron declares for `Source`. */
export type EventsOf<Source extends { on: unknown }> = {
  [
    Each in Overloads<(() => never) & Source['on']> as Each extends [infer Name extends string, unknown]
      ? Name
      : never
  ]: Each extends [string, (...args: infer Args) => unknown] ? Args : never;
};

export interface Events<Source extends { on: unknown }> {
  on: Source['on'];
  /** The type checker holds the name and the arguments to Electron's declarations. */
  fire<Name extends keyof EventsOf<Source> & string>(
    name: Name,
    ...args: EventsOf<Source>[Name] & unknown[]
  ): void;
}

export function eventsOf<Source extends { on: unknown }>(): Events<Source> {
  const emitter = new EventEmitter();
  function on(this: unknown, name: string, listener: (...args: unknown[]) => void): unknown {
    emitter.on(name, listener);
    return this;
  }
  return { on, fire: (name, ...args) => void emitter.emit(name, ...args) };
}

export function newEvent(): Electron.Event {
  const event = { defaultPrevented: false, preventDefault: () => void (event.defaultPrevented = true) };
  return event;
}

/** Some members of one of Electron's objects, each of the type that it declares. Any other is undefined. */
export const partOf = <Whole>(members: Partial<Whole>): Whole => members as Whole;
