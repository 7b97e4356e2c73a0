// The kernels of a morph, for systems of any layout. shared/engine/morph/cpu-morpher.ts does the same on the CPU.
// A sprite's record starts with three vectors: its colour, its centre and size, and its rotation and frame.

@group(0) @binding(0) var<uniform> now: Morphing;

// An afterimage: the old pool's state at the switch, and a trace and a sprite for each of its particles.
@group(1) @binding(0) var<uniform> source: Pool;
@group(1) @binding(1) var<storage, read_write> traces: array<Trace>;
@group(1) @binding(2) var<storage, read_write> fading: array<vec4f>;
// For `inherit` alone, which copies bits.
@group(1) @binding(2) var<storage, read_write> formerBits: array<u32>;
@group(2) @binding(1) var<storage, read_write> motionBits: array<u32>;

// An heir.
@group(2) @binding(0) var<uniform> pool: Pool;
@group(2) @binding(1) var<storage, read_write> motion: array<f32>;
@group(2) @binding(2) var<storage, read_write> fate: array<u32>;
@group(2) @binding(3) var<storage, read_write> ranks: array<vec2u>;
// For each slot, the index of its trace plus 1, or 0 for a joiner or a newborn.
@group(2) @binding(4) var<storage, read_write> links: array<u32>;
@group(2) @binding(5) var<storage, read_write> shown: array<vec4f>;

const TURN_RAD = 6.283185307;

fn wordAt(index: u32, word: u32) -> u32 {
  return (pool.base + index) * now.stride + word;
}

fn pairAt(index: u32, word: u32) -> vec2f {
  return vec2f(motion[wordAt(index, word)], motion[wordAt(index, word) + 1]);
}

fn setPair(index: u32, word: u32, pair: vec2f) {
  if (word != NO_WORD) {
    motion[wordAt(index, word)] = pair.x;
    motion[wordAt(index, word) + 1] = pair.y;
  }
}

fn restartRibbon(index: u32) {
  if (now.gapWord != NO_WORD) {
    motion[wordAt(index, now.gapWord)] = 0;
  }
}

fn linkAt(index: u32) -> u32 {
  if (index >= pool.used) {
    return 0;
  }
  return links[pool.base + index];
}

fn isSettled(link: u32) -> bool {
  return link != 0 && traces[link - 1].isSettled > 0;
}

// Notes in a trace how a particle moves and is drawn, but for its alpha.
fn keep(index: u32, link: u32) {
  let start = index * now.shownStride;
  var trace = traces[link];
  if (now.velocityWord != NO_WORD) {
    trace.velocity = pairAt(index, now.velocityWord) + now.drift;
  } else if (now.moveWord != NO_WORD) {
    trace.velocity = pairAt(index, now.moveWord) / now.stepSec;
  }
  trace.color = vec4f(shown[start].rgb, trace.color.a);
  trace.origin = shown[start + 1].xy - trace.velocity * now.sinceSec;
  trace.size = shown[start + 1].zw;
  trace.rotation = shown[start + 2].x;
  traces[link] = trace;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn capture(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= pool.used) {
    return;
  }
  keep(id.x, id.x);
  var trace = traces[id.x];
  trace.color.a = saturate(shown[id.x * now.shownStride].a);
  trace.firstColor = trace.color;
  trace.firstSize = trace.size;
  trace.firstPlace = pairAt(id.x, now.positionWord);
  traces[id.x] = trace;
}

fn partnerOf(index: u32) -> u32 {
  if (now.isReborn != 0 && index >= source.used && source.used >= KIN_PERIOD) {
    return index % (source.used - source.used % KIN_PERIOD);
  }
  if (now.keepsOrder != 0 || pool.used >= source.used) {
    return index % source.used;
  }
  let fits = source.used % SPREADING_PRIMES != vec3u();
  let leap = select(select(SPREADING_PRIMES.z, SPREADING_PRIMES.y, fits.y), SPREADING_PRIMES.x, fits.x);
  return index * leap % source.used;
}

fn nudgeOf(index: u32) -> vec2f {
  let draws = vec2f(index * NUDGE_STEPS) / 4294967296.0;
  let most = select(NUDGE_PX_PER_SEC, KIN_NUDGE_PX_PER_SEC, now.isReborn != 0);
  return most * sqrt(draws.y) * vec2f(cos(TURN_RAD * draws.x), sin(TURN_RAD * draws.x));
}

// Takes all that has changed in the partner's life. Unless it is whole, it keeps its own home and colours.
@compute @workgroup_size(WORKGROUP_SIZE)
fn inherit(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= pool.used || source.used == 0) {
    return;
  }
  let isWhole = now.isResized != 0 && id.x < source.used;
  let former = (source.base + partnerOf(id.x)) * now.stride;
  for (var word = 0u; word < now.stride; word++) {
    let isOwn = word == now.homeWord || word == now.homeWord + 1 || ((now.colorVectors >> (word / 4)) & 1) != 0;
    if (isWhole || !isOwn) {
      motionBits[wordAt(id.x, word)] = formerBits[former + word];
    }
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn graft(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= pool.used) {
    return;
  }
  let slot = pool.base + id.x;
  fate[slot] = max(fate[slot], now.step + 1);
  if (source.used == 0) {
    return;
  }
  let partner = partnerOf(id.x);
  var speed = traces[partner].velocity;
  restartRibbon(id.x);
  if (id.x < source.used) {
    links[slot] = partner + 1;
    if (now.isReborn != 0) {
      return;
    }
  } else {
    speed += nudgeOf(id.x);
  }
  setPair(id.x, now.positionWord, traces[partner].firstPlace);
  setPair(id.x, now.velocityWord, speed - now.drift);
  setPair(id.x, now.moveWord, speed * now.stepSec);
}

fn looksAsItDid(start: u32, trace: Trace) -> bool {
  let color = abs(vec4f(shown[start].rgb, saturate(shown[start].a)) - trace.firstColor);
  let box = abs(vec4f(trace.shift, shown[start + 1].zw - trace.firstSize));
  return dot(color + box, vec4f(1)) + abs(trace.turn) < SAME_WITHIN;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn align(@builtin(global_invocation_id) id: vec3u) {
  let link = linkAt(id.x);
  if (link == 0) {
    return;
  }
  let start = id.x * now.shownStride;
  let apart = traces[link - 1].rotation - shown[start + 2].x;
  traces[link - 1].shift = traces[link - 1].origin - shown[start + 1].xy;
  traces[link - 1].turn = apart - TURN_RAD * round(apart / TURN_RAD);
  if (now.isResized != 0 && looksAsItDid(start, traces[link - 1])) {
    traces[link - 1].isSettled = 1;
    traces[link - 1].color.a = 0;
  }
}

// Moves the links as compact.wgsl has just moved the particles, and leaves their old half clear.
@compute @workgroup_size(WORKGROUP_SIZE)
fn relink(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= pool.compactCount) {
    return;
  }
  let rank = ranks[id.x / 32];
  let bit = 1u << (id.x % 32);
  if ((rank.x & bit) == 0) {
    links[pool.base + id.x - rank.y - countOneBits(rank.x & (bit - 1))] = links[pool.compactBase + id.x];
  }
  links[pool.compactBase + id.x] = 0;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn follow(@builtin(global_invocation_id) id: vec3u) {
  let link = linkAt(id.x);
  if (link != 0) {
    keep(id.x, link - 1);
  }
}

// What is one sprite goes on whole in the next afterimage.
@compute @workgroup_size(WORKGROUP_SIZE)
fn release(@builtin(global_invocation_id) id: vec3u) {
  let link = linkAt(id.x);
  if (link != 0) {
    traces[link - 1].color.a = 0;
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn steer(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= pool.used) {
    return;
  }
  let place = pairAt(id.x, now.positionWord);
  let link = linkAt(id.x);
  if (now.velocityWord == NO_WORD && now.moveWord == NO_WORD && link != 0) {
    // A system that stores no velocity lets its particles come to rest.
    setPair(id.x, now.positionWord, place + traces[link - 1].velocity * (1 - now.share) * now.stepSec);
  }
  if (now.velocityWord != NO_WORD && now.homeWord != NO_WORD) {
    // Critically damped, and implicit, so that it is stable however short the morph.
    let pull = (pairAt(id.x, now.homeWord) - place) * now.springRate * now.springRate * now.stepSec;
    let brake = 1 + now.springRate * now.stepSec;
    setPair(id.x, now.velocityWord, (pairAt(id.x, now.velocityWord) + pull) / (brake * brake));
  }
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn house(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= pool.olderSlots || linkAt(id.x) != 0 || now.homeWord == NO_WORD) {
    return;
  }
  setPair(id.x, now.positionWord, pairAt(id.x, now.homeWord));
  setPair(id.x, now.velocityWord, vec2f());
  setPair(id.x, now.moveWord, vec2f());
  restartRibbon(id.x);
}

// Where the first step put a particle elsewhere, its sprite goes on from where it was.
@compute @workgroup_size(WORKGROUP_SIZE)
fn mend(@builtin(global_invocation_id) id: vec3u) {
  let link = linkAt(id.x);
  if (link == 0 || now.moveWord == NO_WORD || isSettled(link)) {
    return;
  }
  let stride = traces[link - 1].velocity * now.stepSec;
  let leap = pairAt(id.x, now.positionWord) - traces[link - 1].firstPlace - stride;
  if (length(leap) > LONGEST_LEAP_PX) {
    traces[link - 1].shift -= leap;
    setPair(id.x, now.moveWord, stride);
    restartRibbon(id.x);
  }
}

fn setFading(link: u32, color: vec4f, box: vec4f, rotation: f32) {
  let start = link * now.fadingStride;
  fading[start] = color;
  fading[start + 1] = box;
  fading[start + 2].x = rotation;
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn coast(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= source.used) {
    return;
  }
  let trace = traces[id.x];
  let color = vec4f(trace.color.rgb, trace.color.a * (1 - now.share));
  setFading(id.x, color, vec4f(trace.origin + trace.velocity * now.sinceSec, trace.size), trace.rotation);
}

fn areaOf(size: vec2f) -> f32 {
  return abs(size.x * size.y);
}

// The living particles' sprites, and the part of the afterimage that follows them.
@compute @workgroup_size(WORKGROUP_SIZE)
fn blend(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= pool.used) {
    return;
  }
  let start = id.x * now.shownStride;
  let lives = fate[pool.base + id.x] > now.step;
  let newAlpha = select(0, saturate(shown[start].a) * now.share, lives);
  let link = linkAt(id.x);
  if (lives && isSettled(link)) {
    return;
  }
  if (link == 0 || !lives) {
    shown[start].a = newAlpha;
    return;
  }
  let trace = traces[link - 1];
  let left = 1 - now.share;
  let tint = mix(trace.firstColor.rgb, shown[start].rgb, now.share);
  let box = vec4f(shown[start + 1].xy + trace.shift * left, mix(trace.firstSize, shown[start + 1].zw, now.share));
  let angle = shown[start + 2].x + trace.turn * left;
  let oldAlpha = trace.firstColor.a * left;
  // Half way from large and faint to small and bright would outshine both.
  let light = oldAlpha * areaOf(trace.firstSize) + newAlpha * areaOf(shown[start + 1].zw);
  let excess = (oldAlpha + newAlpha) * areaOf(box.zw);
  let dimming = select(1, light / excess, excess > light);
  let merged = select(0, oldAlpha, now.merges != 0);
  traces[link - 1].color.a = trace.firstColor.a * dimming;
  shown[start] = vec4f(tint, (newAlpha + merged) * dimming);
  shown[start + 1] = box;
  shown[start + 2].x = angle;
  setFading(link - 1, vec4f(tint, (oldAlpha - merged) * dimming), box, angle);
}
