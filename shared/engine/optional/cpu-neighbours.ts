import { surveyOnCpu } from '../cpu/neighbours';

export const cpuNeighbours = { surveyOnCpu };
