// The passes of a glow, as shared/engine/glow.ts plans them.

@group(0) @binding(0) var<uniform> glow: Glow;
@group(1) @binding(0) var source: texture_2d<f32>;
@group(1) @binding(1) var bilinear: sampler;
@group(2) @binding(0) var secondSource: texture_2d<f32>;

@vertex
fn cover(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(vec2u(vertex % 2, vertex / 2)) * 4 - 1, 0, 1);
}

fn isInside(texel: vec2i) -> bool {
  return all(vec2u(texel) < textureDimensions(source));
}

@fragment
fn halve(@builtin(position) position: vec4f) -> @location(0) vec4f {
  var sum = vec3f();
  for (var corner = 0; corner < 4; corner++) {
    let texel = 2 * vec2i(position.xy) + vec2i(corner % 2, corner / 2);
    let pixel = textureLoad(source, texel, 0);
    let own = pixel.rgb - glow.backdrop.rgb * (1 - pixel.a);
    // As present.wgsl, for light that overflowed.
    let light = select(vec3f(BRIGHTEST_SOURCE), max(own, vec3f()), own < vec3f(BRIGHTEST_SOURCE));
    let peak = max(light.r, max(light.g, light.b));
    if (peak > glow.threshold && isInside(texel)) {
      sum += light * (1 - glow.threshold / peak);
    }
  }
  return vec4f(sum / 4, 0);
}

@fragment
fn blur(@builtin(position) position: vec4f) -> @location(0) vec4f {
  var sum = vec3f();
  var weights = 0f;
  for (var offset = -glow.reachTexels; offset <= glow.reachTexels; offset += 1) {
    let texel = vec2i(floor(position.xy + glow.axis * offset));
    let weight = exp(-0.5 * offset * offset / (glow.sigmaTexels * glow.sigmaTexels));
    weights += weight;
    sum += textureLoad(source, texel, 0).rgb * select(0, weight, isInside(texel));
  }
  return vec4f(sum / weights, 0);
}

fn stretched(lobe: texture_2d<f32>, texel: vec2f) -> vec3f {
  return textureSampleLevel(lobe, bilinear, texel / vec2f(textureDimensions(lobe)), 0).rgb;
}

@fragment
fn add(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let first = stretched(source, position.xy / glow.pixelsPerTexel.x);
  let second = stretched(secondSource, position.xy / glow.pixelsPerTexel.y);
  return vec4f((first + second) * glow.weight, glow.backdropAlpha);
}
