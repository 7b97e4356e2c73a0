/** The user's input is at fault, not our code: the message is shown as it is, without a stack trace. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** The message of the InputError that `action` throws, if it throws one. */
export function refusalOf(action: () => unknown): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Gives nothing where `action` rejects with an InputError. */
export function unlessRefused<T>(action: Promise<T>): Promise<T | undefined> {
  return action.catch((error: unknown) => {
    if (error instanceof InputError) return undefined;
    throw error;
  });
}
