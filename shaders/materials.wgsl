// The gradient map and dissolving, for surface.wgsl.

#ifdef GRADIENT_MAP
// The lookup table, under a name of its own because generated code declares it only where it reads it.
@group(0) @binding(3) var<storage, read> rampTable: array<f32>;

fn rampEnd(word: u32) -> vec4f {
  return vec4f(rampTable[word], rampTable[word + 1], rampTable[word + 2], rampTable[word + 3]);
}

fn throughRamp(texel: vec4f, tint: vec4f, mapping: vec4f) -> vec4f {
  let light = dot(texel.rgb, vec3f(0.2126, 0.7152, 0.0722));
  let grey = light / select(max(texel.a, 1e-6), 1, mapping.z > 0.5);
  let place = saturate(grey * mapping.x + mapping.y) * RAMP_PIECES;
  let piece = min(floor(place), RAMP_PIECES - 1);
  let word = view.rampStart + u32(piece) * 8;
  let straight = mix(rampEnd(word), rampEnd(word + 4), place - piece);
  let color = clamp(inLightOf(straight.rgb) * tint.rgb, vec3f(0), layerColor() * view.brightest * tint.a);
  return vec4f(color, tint.a) * (saturate(straight.a) * texel.a);
}
#endif

#ifdef DISSOLVE
@group(3) @binding(0) var noise: texture_2d<f32>;

fn dissolved(color: vec4f, inNoise: vec2f, dissolve: vec4f, straightEdge: vec4f) -> vec4f {
  let place = (fract(inNoise) * NOISE_TEXELS + 0.5) / (NOISE_TEXELS + 1);
  let above = textureSample(noise, bilinear, place).r - dissolve.x;
  let rim = saturate(1 - (above - dissolve.y) / dissolve.z) * saturate(straightEdge.a);
  let edge = shownColor(straightEdge.rgb) * color.a;
  return vec4f(mix(color.rgb, edge, rim), color.a) * saturate(above / dissolve.y);
}
#endif
