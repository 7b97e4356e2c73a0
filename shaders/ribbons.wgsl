// Draws a strip for each particle, two vertices a rung. Widths here are in pixels of the target.

struct Vertex {
  @builtin(position) position: vec4f,
  // From the middle line: across, and along a cap. Then the half width, and the softness.
  @location(0) shape: vec4f,
  @location(1) tint: vec4f,
#ifdef TEXTURED
  @location(2) u: f32,
  @location(3) @interpolate(flat) level: vec4f,
#endif
#ifdef GRADIENT_MAP
  @location(4) mapping: vec4f,
#endif
#ifdef DISSOLVE
  @location(5) grain: vec4f,
  @location(6) dissolve: vec4f,
  @location(7) edge: vec4f,
#endif
}

@vertex
fn corner(@builtin(vertex_index) vertex: u32, @builtin(instance_index) turn: u32) -> Vertex {
  var out: Vertex;
  let index = drawnAt(turn);
  if (fate[pool.base + index].deathStep <= view.step) {
    out.position = vec4f(-2, -2, 0, 1);
    return out;
  }
  let rung = rungOf(index, vertex / 2);

  // A ribbon thinner than a pixel is drawn a pixel wide and fainter. Half a pixel more smooths its edge.
  let wanted = rung.halfWidth * view.scale;
  let half = max(wanted, 0.5) + 0.5;
  let reach = min(rung.reach * view.scale, vec2f(half));
  let across = select(-reach.x, reach.y, vertex % 2 == 1);
  let forward = vec2f(rung.normal.y, -rung.normal.x);
  let world = rung.center + (rung.normal * across + forward * (rung.cap * half)) / view.scale;
  out.position = clipOf(world);

  out.shape = vec4f(across, rung.cap * half, half, rung.softness);
  out.tint = tintOf(rung.color) * min(2 * wanted, 1);
#ifdef TEXTURED
  out.u = rung.u;
  out.level = cellPart(rung.frame, 0);
#endif
#ifdef GRADIENT_MAP
  out.mapping = rung.mapping;
#endif
#ifdef DISSOLVE
  out.grain = rung.grain;
  out.dissolve = rung.dissolve;
  out.edge = rung.edge;
#endif
  return out;
}

// From -0.5 to 0.5. Divided here and not in a vertex, or a texture would zigzag where the width changes.
fn shareAcross(in: Vertex) -> f32 {
  return in.shape.x / (2 * in.shape.z - 1);
}

fn texelOf(in: Vertex) -> vec4f {
  let half = in.shape.z;
  var texel = vec4f(smoothstep(0, 1, (half - length(in.shape.xy)) / max(in.shape.w * half, 1)));
#ifdef TEXTURED
  texel *= texelAt(in.level, onSheet(in.level, vec2f(fract(in.u), saturate(shareAcross(in) + 0.5))));
#endif
  return texel;
}

#ifdef DISSOLVE
fn placeInNoise(in: Vertex) -> vec2f {
  return in.grain.xy + vec2f(0, shareAcross(in) * in.grain.w);
}
#endif
