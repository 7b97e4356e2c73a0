import { type BirpcReturn, createBirpc } from 'birpc';
import { decode, encode } from 'cborg';
import type { HostPort } from './host-api';
import { InputError } from './input-error';

interface Message {
  /** birpc's field for what a call threw. */
  e?: unknown;
}

interface Failure {
  message: string;
  isInputError: boolean;
}

/** One end of the conversation between the window and its host, the same over IPC and over a socket. */
export function connectRpc<Remote extends object>(
  port: HostPort,
  functions: object,
): BirpcReturn<Remote, object> {
  // Without a prototype, `constructor` and its kin cannot be called.
  return createBirpc<Remote, object>(Object.assign(Object.create(null), functions), {
    post: (message: Uint8Array) => port.post(message),
    on: (receive) => port.listen(async (message) => receive(message)),
    serialize,
    deserialize,
    // A dialog stays open for as long as the user likes.
    timeout: -1,
  });
}

function serialize(message: Message): Uint8Array {
  if (!(message.e instanceof Error)) return encode(message);
  const failure: Failure = { message: message.e.message, isInputError: message.e instanceof InputError };
  return encode({ ...message, e: failure });
}

function deserialize(bytes: Uint8Array): Message {
  const message: Message = decode(bytes);
  if (!message.e) return message;
  const failure = message.e as Failure;
  return {
    ...message,
    e: failure.isInputError ? new InputError(failure.message) : new Error(failure.message),
  };
}
