// Copies the target to a canvas of the same size, whose rows count from the bottom. present.wgsl explains `part`.

uniform highp sampler2D picture;
uniform int part;

out vec4 shown;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.x, float(textureSize(picture, 0).y) - gl_FragCoord.y);
  vec4 held = texelFetch(picture, texel, 0);
  vec4 color = mix(vec4(1), max(held, 0.0), lessThan(held, vec4(1)));
  shown = vec4(color.rgb, max(color.a, max(color.r, max(color.g, color.b))));
#ifdef LINEAR_LIGHT
  if (shown.a > 0.0) shown.rgb = toSrgb(shown.rgb / shown.a) * shown.a;
#endif
  if (part == 1) shown.a = color.a;
  if (part == 2) shown = vec4(0, 0, 0, shown.a - color.a);
}
