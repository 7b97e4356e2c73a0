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
