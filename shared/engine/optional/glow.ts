import { glowOf, planGlow } from '../glow';

export const glow = { glowOf, planGlow };
