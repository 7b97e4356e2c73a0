// One search for neighbours: `scatter`, then `gather`, then `wipe`. See shared/engine/neighbour-grid.ts.

// In the order of SURVEY_WORDS in shared/compiler/survey-layout.ts.
struct Survey {
  searchRadius: f32,
  gridShiftX: f32,
  gridShiftY: f32,
  motionStride: f32,
  positionAt: f32,
  velocityAt: f32,
  ghostStepsAt: f32,
  countAt: f32,
  gradientAt: f32,
  meanVelocityAt: f32,
}

// A signed sum of 64 bits.
struct CellSum {
  lowHalf: atomic<u32>,
  highHalf: atomic<i32>,
}

@group(0) @binding(0) var<uniform> survey: Survey;
@group(0) @binding(1) var<uniform> pool: Pool;
@group(0) @binding(2) var<storage, read> fate: array<u32>;
@group(0) @binding(3) var<storage, read_write> motion: array<f32>;
@group(0) @binding(4) var<storage, read_write> sums: array<CellSum>;

struct Member {
  isOnGrid: bool,
  motionStart: u32,
  cell: vec2i,
  // From the middle of its cell, in cells.
  offset: vec2f,
  velocity: vec2f,
}

fn pairAt(word: u32) -> vec2f {
  return vec2f(motion[word], motion[word + 1]);
}

fn storePair(word: u32, pair: vec2f) {
  motion[word] = pair.x;
  motion[word + 1] = pair.y;
}

fn memberAt(index: u32) -> Member {
  let slot = pool.base + index;
  let motionStart = slot * u32(survey.motionStride);
  if (index >= pool.used || fate[slot] <= pool.step) {
    return Member();
  }
  if (survey.ghostStepsAt >= 0 && motion[motionStart + u32(survey.ghostStepsAt)] > 0) {
    return Member();
  }
  let inCells = pairAt(motionStart + u32(survey.positionAt)) * (CELLS_PER_RADIUS / survey.searchRadius);
  // The clamp also keeps a compiler from fusing the product and the sum in one pass and not in another.
  let place = clamp(inCells, vec2f(-FARTHEST_CELL), vec2f(FARTHEST_CELL))
    + vec2f(survey.gridShiftX, survey.gridShiftY);
  let middle = round(place);
  var velocity = vec2f();
  if (survey.velocityAt >= 0) {
    velocity = clamp(pairAt(motionStart + u32(survey.velocityAt)), vec2f(-FASTEST), vec2f(FASTEST));
  }
  return Member(true, motionStart, vec2i(middle), place - middle, velocity);
}

// The nth of the nine cells around a particle.
struct CellTouch {
  firstSum: u32,
  weight: f32,
  weightSlope: vec2f,
  // What the particle itself adds there.
  share: vec3f,
}

fn touchOf(member: Member, nth: i32) -> CellTouch {
  let toward = vec2i(nth % 3, nth / 3) - 1;
  let cell = vec2u(member.cell + toward) % GRID_SIDE;
  let isMiddle = toward == vec2i();
  let overlap = 0.5 + vec2f(toward) * member.offset;
  let weights = select(0.5 * overlap * overlap, 0.75 - member.offset * member.offset, isMiddle);
  let slopes = select(vec2f(toward) * overlap, -2 * member.offset, isMiddle);
  let weight = weights.x * weights.y;
  let share = round(round(weight * WEIGHT_UNITS) * vec3f(1, member.velocity));
  return CellTouch((cell.y * GRID_SIDE + cell.x) * CELL_SUMS, weight, slopes * weights.yx, share);
}

// Each carry is counted once, by whichever thread causes it, so the total is the same in any order.
fn addTo(index: u32, amount: i32) {
  let before = atomicAdd(&sums[index].lowHalf, u32(amount));
  let carry = i32(before + u32(amount) < before) - i32(amount < 0);
  if (carry != 0) {
    atomicAdd(&sums[index].highHalf, carry);
  }
}

fn sumAt(index: u32) -> f32 {
  // With the low half signed too, a small sum below zero keeps its precision.
  let low = i32(atomicLoad(&sums[index].lowHalf));
  return f32(atomicLoad(&sums[index].highHalf) + i32(low < 0)) * 4294967296 + f32(low);
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn scatter(@builtin(global_invocation_id) id: vec3u) {
  let member = memberAt(id.x);
  for (var nth = 0; member.isOnGrid && nth < 9; nth++) {
    let touch = touchOf(member, nth);
    for (var part = 0u; part < CELL_SUMS; part++) {
      addTo(touch.firstSum + part, i32(touch.share[part]));
    }
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn gather(@builtin(global_invocation_id) id: vec3u) {
  let member = memberAt(id.x);
  if (!member.isOnGrid) {
    return;
  }
  var total = vec3f();
  var weightSlope = vec2f();
  for (var nth = 0; nth < 9; nth++) {
    let touch = touchOf(member, nth);
    let others = vec3f(sumAt(touch.firstSum), sumAt(touch.firstSum + 1), sumAt(touch.firstSum + 2)) - touch.share;
    total += others * touch.weight;
    weightSlope += others.x * touch.weightSlope;
  }
  if (survey.countAt >= 0) {
    motion[member.motionStart + u32(survey.countAt)] = max(total.x, 0) * COUNT_PER_UNIT;
  }
  if (survey.gradientAt >= 0) {
    storePair(member.motionStart + u32(survey.gradientAt), weightSlope * (COUNT_PER_UNIT * CELLS_PER_RADIUS / survey.searchRadius));
  }
  if (survey.meanVelocityAt >= 0) {
    storePair(member.motionStart + u32(survey.meanVelocityAt), select(vec2f(), total.yz / total.x, total.x >= 1));
  }
}

// Only the cells that were touched, so that the cost follows the living.
@compute @workgroup_size(WORKGROUP_SIZE)
fn wipe(@builtin(global_invocation_id) id: vec3u) {
  let member = memberAt(id.x);
  for (var nth = 0; member.isOnGrid && nth < 9; nth++) {
    let firstSum = touchOf(member, nth).firstSum;
    for (var index = firstSum; index < firstSum + CELL_SUMS; index++) {
      atomicStore(&sums[index].lowHalf, 0);
      atomicStore(&sums[index].highHalf, 0);
    }
  }
}
