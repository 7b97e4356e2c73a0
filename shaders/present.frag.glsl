// Copies the target to a canvas of the same size, whose rows count from the bottom.

uniform highp sampler2D picture;

out vec4 shown;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.x, float(textureSize(picture, 0).y) - gl_FragCoord.y);
  vec4 color = clamp(texelFetch(picture, texel, 0), 0.0, 1.0);
  shown = vec4(color.rgb, max(color.a, max(color.r, max(color.g, color.b))));
#ifdef LINEAR_LIGHT
  if (shown.a > 0.0) shown.rgb = toSrgb(shown.rgb / shown.a) * shown.a;
#endif
}
