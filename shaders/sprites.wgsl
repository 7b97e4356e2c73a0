// Draws six vertices a particle, each pulling its own data: far faster than instancing a quad on a
// software GPU.

struct Vertex {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(linear) sheetPlace: vec2f,
  @location(1) @interpolate(flat) level: vec4f,
  @location(2) @interpolate(flat) tint: vec4f,
#ifdef GRADIENT_MAP
  @location(3) @interpolate(flat) mapping: vec4f,
#endif
#ifdef DISSOLVE
  @location(4) @interpolate(linear) inNoise: vec2f,
  @location(5) @interpolate(flat) dissolve: vec4f,
  @location(6) @interpolate(flat) edge: vec4f,
#endif
#ifdef CROSSFADE
  @location(7) @interpolate(linear) nextPlace: vec2f,
  @location(8) @interpolate(flat) nextLevel: vec4f,
  @location(9) @interpolate(flat) fade: f32,
#endif
}

// By its bits, because a shader compiler may assume that no float is infinite or NaN.
fn isSound(sprite: Sprite) -> bool {
  let sum = dot(sprite.color, vec4f(1)) + dot(sprite.center + sprite.size, vec2f(1)) + sprite.rotation;
  return (bitcast<u32>(sum) & 0x7f800000) != 0x7f800000;
}

fn turnedTo(offset: vec2f, axis: vec2f) -> vec2f {
  return offset.x * axis + offset.y * vec2f(-axis.y, axis.x);
}

#ifdef STUDIO
// The move that makes a box start on the corner of a pixel, as `onWholePixels` in rasterise.ts does.
fn toWholePixels(middle: vec2f, span: vec2f) -> vec2f {
  let middlePx = (middle - view.center + 1 / abs(view.clipPerPx)) * view.scale;
  let startPx = middlePx - floor(span * view.scale + 0.5) / 2;
  return (floor(startPx + 0.501) - startPx) / view.scale;
}
#endif

@vertex
fn corner(@builtin(vertex_index) vertex: u32) -> Vertex {
  var out: Vertex;
  let particle = particleAt(drawnAt(vertex / 6));
  let sprite = look(particle);
  if (particle.fate.deathStep <= view.step || sprite.color.a <= 0 || !isSound(sprite)) {
    // All six vertices in one place: nothing is drawn.
    out.position = vec4f(-2, -2, 0, 1);
    return out;
  }

  // The triangles (0,0) (1,0) (0,1) and (0,1) (1,0) (1,1), a bit a vertex.
  let inFrame = vec2f((vec2u(0x32, 0x2c) >> vec2u(vertex % 6)) & vec2u(1));
  let spanAndPivot = cellPart(sprite.frame, 1);
  var size = sprite.size * spanAndPivot.xy;
  var center = sprite.center;
  let axis = vec2f(cos(sprite.rotation), sin(sprite.rotation));
#ifdef STUDIO
  if (view.snaps != 0) {
    size = sign(size) * max(floor(abs(size) * view.scale + 0.5), vec2f(1)) / view.scale;
    let span = abs(size.x * axis) + abs(size.y * axis.yx);
    center += toWholePixels(center + turnedTo((0.5 - spanAndPivot.zw) * size, axis), span);
  }
#endif
  let offset = (inFrame - spanAndPivot.zw) * size;
  let world = center + turnedTo(offset, axis);
  out.position = clipOf(world);

  let areaPx = abs(size.x * size.y) * view.scale * view.scale;
  out.level = levelFor(sprite.frame, areaPx);
  out.sheetPlace = onSheet(out.level, inFrame);
#ifdef CROSSFADE
  out.nextLevel = levelFor(sprite.crossfade.x, areaPx);
  out.nextPlace = onSheet(out.nextLevel, inFrame);
  out.fade = sprite.crossfade.y;
#endif
  out.tint = tintOf(sprite.color);
#ifdef GRADIENT_MAP
  out.mapping = sprite.mapping;
#endif
#ifdef DISSOLVE
  out.inNoise = sprite.grain.xy + (inFrame - 0.5) * sprite.grain.zw;
  out.dissolve = sprite.dissolve;
  out.edge = sprite.edge;
#endif
  return out;
}

fn texelOf(in: Vertex) -> vec4f {
  var texel = texelAt(in.level, in.sheetPlace);
#ifdef CROSSFADE
  texel = mix(texel, texelAt(in.nextLevel, in.nextPlace), in.fade);
#endif
  return texel;
}

#ifdef DISSOLVE
fn placeInNoise(in: Vertex) -> vec2f {
  return in.inNoise;
}
#endif
