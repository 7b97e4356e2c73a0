import { EmitterPath } from '../emitter-path';

export const paths = { EmitterPath };
