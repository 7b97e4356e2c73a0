// Places a quad for each sprite, by the same rules as sprites.wgsl. Row 0 of the target is the top.

// Named as the fields of a batch's layout.
in vec4 color;
in vec2 center;
in vec2 size;
in float rotation;
in float frame;

out vec2 inFrame;
flat out vec4 level;
flat out vec4 tint;

#ifdef GRADIENT_MAP
in vec4 mapping;
flat out vec4 itsMapping;
#endif
#ifdef DISSOLVE
in vec4 dissolve;
in vec4 edge;
in vec4 grain;
out vec2 inNoise;
flat out vec4 itsDissolve;
flat out vec4 itsEdge;
#endif
#ifdef CROSSFADE
in vec4 crossfade;
flat out vec4 nextLevel;
flat out float fade;
#endif

// By its bits, because a shader compiler may assume that no float is infinite or NaN.
bool isSound() {
  float sum = dot(color, vec4(1)) + dot(center + size, vec2(1)) + rotation;
  return (floatBitsToUint(sum) & 0x7f800000u) != 0x7f800000u;
}

void main() {
  inFrame = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec4 spanAndPivot = cellPart(frame, 1);
  vec2 sides = size * spanAndPivot.xy;
  vec2 offset = (inFrame - spanAndPivot.zw) * sides;
  vec2 axis = vec2(cos(rotation), sin(rotation));
  vec2 world = center + offset.x * axis + offset.y * vec2(-axis.y, axis.x);
  // With all four corners in one place, nothing is drawn.
  gl_Position = vec4(color.a > 0.0 && isSound() ? clipOf(world) : vec2(-2), 0, 1);

  float areaPx = abs(sides.x * sides.y) * scale * scale;
  level = levelFor(frame, areaPx);
#ifdef CROSSFADE
  nextLevel = levelFor(crossfade.x, areaPx);
  fade = crossfade.y;
#endif
  tint = tintOf(color);
#ifdef GRADIENT_MAP
  itsMapping = mapping;
#endif
#ifdef DISSOLVE
  inNoise = grain.xy + (inFrame - 0.5) * grain.zw;
  itsDissolve = dissolve;
  itsEdge = edge;
#endif
}
