import { InputError } from './input-error';

/** `e` is birpc's field for what a call threw. */
interface Message {
  e?: unknown;
  isInputError?: boolean;
}

/** For birpc between threads. An InputError would arrive as a plain Error, and be taken for a fault of our own. */
export const KEEPING_INPUT_ERRORS = {
  serialize: (message: Message): Message =>
    message.e instanceof InputError ? { ...message, e: message.e.message, isInputError: true } : message,
  deserialize: (message: Message): Message =>
    message.isInputError ? { ...message, e: new InputError(String(message.e)) } : message,
};
