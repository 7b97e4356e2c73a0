// Places a strip for each ribbon, by the same rules as ribbons.wgsl. A generated macro fetches each field.

out vec4 shape;
out vec4 tint;
#ifdef TEXTURED
out float u;
flat out vec4 level;
#endif
#ifdef GRADIENT_MAP
out vec4 mapping;
#endif
#ifdef DISSOLVE
out vec4 grain;
out vec4 dissolve;
out vec4 edge;
#endif

void main() {
  float wanted = rung_halfWidth * scale;
  float halfWidth = max(wanted, 0.5) + 0.5;
  vec2 reach = min(rung_reach * scale, halfWidth);
  float across = gl_VertexID % 2 == 1 ? reach.y : -reach.x;
  vec2 normal = rung_normal;
  float ahead = rung_cap * halfWidth;
  vec2 world = rung_center + (normal * across + vec2(normal.y, -normal.x) * ahead) / scale;
  gl_Position = vec4(clipOf(world), 0, 1);

  shape = vec4(across, ahead, halfWidth, rung_softness);
  tint = tintOf(rung_color) * min(2.0 * wanted, 1.0);
#ifdef TEXTURED
  u = rung_u;
  level = cellPart(rung_frame, 0);
#endif
#ifdef GRADIENT_MAP
  mapping = rung_mapping;
#endif
#ifdef DISSOLVE
  grain = rung_grain;
  dissolve = rung_dissolve;
  edge = rung_edge;
#endif
}
