import { largestOf } from '../../compiler/largest-of';

/** For particles whose life depends on a knob. */
export const knobLives = { largestOf };
