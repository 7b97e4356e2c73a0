/** The user's input is at fault, not our code: the message is shown as it is, without a stack trace. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}
