import { InputError } from '../input-error';

/** Unlike a fault of one effect, it ends the whole export. */
export class MachineError extends InputError {}

export async function onMachine<T>(action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw error instanceof InputError ? new MachineError(error.message, { cause: error }) : error;
  }
}
