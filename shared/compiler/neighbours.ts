import { type Attribute, constant, type Expr, read, stepInput, type Survey } from '../ir/expr';
import { floor, less, max, mul, rem, round, select, sub, toF32, toU32 } from '../ir/ops';
import type { IrType } from '../ir/types';
import type { Neighbours } from '../nodes/definition';
import { PLASTIC_RATIO } from '../nodes/distribution';
import { planFloats, type TableBuilder } from './hoist';
import { findField, type ParticleLayout, POSITION, VELOCITY } from './layout';
import type { Lowered } from './lower-system';
import type { StageProgram } from './program';
import { GHOST_STEPS } from './ribbon-layout';
import { SURVEY_WORDS, type SurveyWord } from './survey-layout';

/** On a grid that stood still, particles would settle into its rows. A baked loop repeats its shifts. */
function shiftBy(cellsPerStep: number): Expr {
  const [step, loopSec] = [stepInput('step'), stepInput('loopSec')];
  const loopSteps = toU32(max(round(mul(loopSec, stepInput('stepRate'))), 1));
  const cells = mul(toF32(select(less(0, loopSec), rem(step, loopSteps), step)), cellsPerStep);
  return sub(cells, floor(cells));
}

/** `key` tells this search from the others of its system. */
export function neighboursWithin(radiusPx: Expr, key: string): Neighbours {
  const found = (name: string, type: IrType): Attribute => ({
    key: `${name} in ${key}`,
    name,
    type,
    changes: true,
    survey: () => survey,
  });
  const survey: Survey = {
    radiusPx,
    count: found('nearCount', 'f32'),
    gradient: found('nearGradient', 'vec2'),
    velocity: found('nearVelocity', 'vec2'),
  };
  return { count: read(survey.count), gradient: read(survey.gradient), velocity: read(survey.velocity) };
}

/** The stage that fills in what particles store of their neighbours. Its code is the engine's own, so it is all values. */
export function planSurveys(
  { surveys }: Lowered,
  layout: ParticleLayout,
  table: TableBuilder,
): { neighbours?: StageProgram } {
  if (surveys.size === 0) return {};
  const wordOf = (attribute: Attribute): Expr => constant('f32', findField(layout, attribute)?.word ?? -1);
  const wordsOf = ({ count, gradient, velocity }: Survey, radius: Expr): Record<SurveyWord, Expr> => ({
    radius,
    shiftX: shiftBy(1 / PLASTIC_RATIO),
    shiftY: shiftBy(1 / PLASTIC_RATIO ** 2),
    stride: constant('f32', layout.motion.strideWords),
    position: wordOf(POSITION),
    velocity: wordOf(VELOCITY),
    ghostSteps: wordOf(GHOST_STEPS),
    count: wordOf(count),
    gradient: wordOf(gradient),
    meanVelocity: wordOf(velocity),
  });
  const floats = [...surveys].flatMap((each) => {
    const words = wordsOf(...each);
    return SURVEY_WORDS.map((name) => words[name]);
  });
  return { neighbours: { values: planFloats(floats, table), wgsl: '' } };
}
