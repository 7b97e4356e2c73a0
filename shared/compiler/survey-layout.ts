/**
 * What the engine is told of one search for neighbours, as floats in this order. The shift is that of the grid,
 * in cells. From `stride` on they count words of a particle's `motion`, and are -1 for what it does not store.
 */
export const SURVEY_WORDS = [
  'radius',
  'shiftX',
  'shiftY',
  'stride',
  'position',
  'velocity',
  'ghostSteps',
  'count',
  'gradient',
  'meanVelocity',
] as const;

/** So that the engine needs no list of names. */
export const WORDS_A_SURVEY: (typeof SURVEY_WORDS)['length'] = 10;

export type SurveyWord = (typeof SURVEY_WORDS)[number];
