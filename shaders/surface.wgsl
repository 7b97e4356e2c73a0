// What sprites and ribbons do to a pixel. Colours are premultiplied unless a name says otherwise.
// Each of the two declares its own `Vertex`, `texelOf` and `placeInNoise`.

@group(2) @binding(0) var picture: texture_2d<f32>;
@group(2) @binding(1) var bilinear: sampler;
@group(0) @binding(6) var<storage, read> cells: array<f32>;

fn clipOf(point: vec2f) -> vec4f {
  return vec4f((point.x * view.axes.xy + point.y * view.axes.zw - view.center) * view.clipPerPx, 0, 1);
}

fn inLightOf(stored: vec3f) -> vec3f {
  return select(stored, toLinear(max(stored, vec3f(0))), LINEAR_LIGHT);
}

// The layer's tint, not premultiplied.
fn layerColor() -> vec3f {
  return view.layerTint.rgb / max(view.layerTint.a, 1e-6);
}

fn shownColor(stored: vec3f) -> vec3f {
  return clamp(inLightOf(stored), vec3f(0), vec3f(view.brightest)) * layerColor();
}

// The layer's tint is part of it, so that no pixel has to read that.
fn tintOf(straight: vec4f) -> vec4f {
  return vec4f(shownColor(straight.rgb), 1) * (saturate(straight.a) * view.layerTint.a);
}

// The words of a `CELL`, four at a time: its rectangle, its span and pivot, and its top level.
fn cellPart(cell: f32, part: u32) -> vec4f {
  let word = view.cellStart + (u32(cell) * 3 + part) * 4;
  return vec4f(cells[word], cells[word + 1], cells[word + 2], cells[word + 3]);
}

// The corner and the size, in texels, of the level that suits a frame drawn over this many pixels.
fn levelFor(cell: f32, areaPx: f32) -> vec4f {
  let frame = cellPart(cell, 0);
  let wanted = 0.5 * log2(frame.z * frame.w / max(areaPx, 1e-6)) + LEVEL_BIAS;
  let level = u32(clamp(wanted, 0, cellPart(cell, 2).x));
  // As `levelLeft` and `levelTop` in mips.ts.
  let size = vec2u(frame.zw);
  let offset = vec2u(size.x + 2, size.y - (size.y >> (level - 1)) + 2 * (level - 1));
  return vec4f(frame.xy + vec2f(offset * min(level, 1)), vec2f(size >> vec2u(level)));
}

fn onSheet(level: vec4f, inFrame: vec2f) -> vec2f {
  return (level.xy + inFrame * level.zw) / view.sheetSize;
}

// Constants, so that a pixel pays only for what its sheet needs.
override IS_NEAREST = false;
override IS_WHITE = false;
override IS_GREY = false;
override IS_BORDERLESS = false;

fn texelAt(level: vec4f, place: vec2f) -> vec4f {
  // Half a texel in from the level's edge, where no border keeps filtering from its neighbour.
  let inside = clamp(place * view.sheetSize, level.xy + 0.5, level.xy + level.zw - 0.5);
  var texel = textureSample(picture, bilinear, select(place, inside / view.sheetSize, IS_BORDERLESS));
  // A sampler's coordinates may be too coarse to tell two texels of a large sheet apart.
  if (IS_NEAREST) {
    texel = textureLoad(picture, vec2u(inside + TEXEL_BIAS), 0);
  }
  // As texels.ts lays them out: a grey has two bytes, and white has only its alpha.
  let grey = vec4f(vec3f(texel.r + texel.g / 255), texel.a);
  return select(select(texel, grey, IS_GREY), texel.rrrr, IS_WHITE);
}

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

override MULTIPLIES = false;

fn forBlending(color: vec4f) -> vec4f {
  // Multiplying hides as much of an unknown backdrop as it darkens on average, which is exact for greys.
  let factor = color.rgb + 1 - color.a;
  return select(color, vec4f(factor, 1 - dot(factor, vec3f(1.0 / 3))), MULTIPLIES);
}

@fragment
fn shade(in: Vertex) -> @location(0) vec4f {
  let texel = texelOf(in);
  var color = texel * in.tint;
#ifdef GRADIENT_MAP
  color = throughRamp(texel, in.tint, in.mapping);
#endif
#ifdef DISSOLVE
  color = dissolved(color, placeInNoise(in), in.dissolve, in.edge);
#endif
  return forBlending(color);
}
