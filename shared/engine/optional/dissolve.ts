import { dissolveNoise } from '../dissolve-noise';

export const dissolve = { dissolveNoise };
