// What sprites and ribbons do to a pixel, by the same rules as surface.wgsl. Both stages start with it.

uniform highp sampler2D picture;
uniform vec4 axes;
uniform vec4 layerTint;
uniform vec2 viewCenter;
uniform vec2 clipPerPx;
uniform highp sampler2D cells;
uniform vec2 sheetSize;
uniform float scale;
uniform bool isNearest;
uniform float brightest;
uniform bool multiplies;

float saturate(float value) {
  return clamp(value, 0.0, 1.0);
}

vec2 clipOf(vec2 point) {
  return (point.x * axes.xy + point.y * axes.zw - viewCenter) * clipPerPx;
}

vec3 decoded(vec3 stored) {
#ifdef LINEAR_LIGHT
  stored = toLinear(max(stored, 0.0));
#endif
  return stored;
}

vec4 tintOf(vec4 straight) {
  return vec4(clamp(decoded(straight.rgb), 0.0, brightest), 1) * saturate(straight.a);
}

vec4 cellPart(float cell, int part) {
  int at = int(cell) * 3 + part;
  return texelFetch(cells, ivec2(at % DATA_ROW_TEXELS, at / DATA_ROW_TEXELS), 0);
}

vec4 levelFor(float cell, float areaPx) {
  vec4 frame = cellPart(cell, 0);
  float wanted = 0.5 * log2(frame.z * frame.w / max(areaPx, 1e-6)) + LEVEL_BIAS;
  int level = int(clamp(wanted, 0.0, cellPart(cell, 2).x));
  if (level == 0) return frame;
  ivec2 size = ivec2(frame.zw);
  return vec4(frame.xy + vec2(size.x + 2, size.y - (size.y >> (level - 1)) + 2 * (level - 1)), size >> level);
}

vec4 texelAt(vec4 level, vec2 inFrame) {
  vec2 exact = inFrame * level.zw;
  vec2 place = isNearest ? floor(exact + TEXEL_BIAS) + 0.5 : exact;
  // Half a texel in from the frame's edge, so that filtering never reaches its neighbour.
  vec2 inside = clamp(place, vec2(0.5), level.zw - 0.5);
  return textureLod(picture, (level.xy + inside) / sheetSize, 0.0);
}

vec4 forBlending(vec4 color) {
  if (!multiplies) return color;
  // Multiplying hides as much of an unknown backdrop as it darkens on average, which is exact for greys.
  vec3 factor = color.rgb + 1.0 - color.a;
  return vec4(factor, 1.0 - dot(factor, vec3(1.0 / 3.0)));
}
