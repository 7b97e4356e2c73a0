import { recordHeads } from '../cpu/history';

export const cpuRibbons = { recordHeads };
