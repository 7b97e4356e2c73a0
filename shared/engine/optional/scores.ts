import { followScore, writeScore } from '../score';

export const scores = { writeScore, followScore };
