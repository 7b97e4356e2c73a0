// What a node's `build` makes its results of.

export { component, constant, symbol, vector } from '../ir/expr';
export { curlNoise, smoothNoise } from '../ir/noise';
export {
  abs,
  add,
  and,
  angleOf,
  ceil,
  clamp,
  components,
  cos,
  direction,
  div,
  dot,
  exp,
  floor,
  length,
  less,
  log,
  max,
  min,
  mix,
  mul,
  neg,
  normalize,
  not,
  or,
  perpendicular,
  pow,
  round,
  saturate,
  select,
  sin,
  sqrt,
  sub,
  toF32,
  turnBy,
  vec2,
  widen,
  x,
  y,
} from '../ir/ops';
export { arcCosine, arcSine, arcTangent2, fract, modulo, sign, step } from '../ir/total';
export { normalizedAge } from '../nodes/inputs';
export { curveAt, gradientAt } from '../nodes/ramp-options';
export { originOf, positionIn, velocityOf } from '../nodes/space';
