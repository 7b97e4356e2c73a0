// The rules of backdrop.wgsl, on a canvas whose rows count from the bottom.

uniform highp sampler2D onBlack;
uniform highp sampler2D onWhite;
uniform highp sampler2D picture;
uniform vec2 cornerPx;
uniform float pxPerTexel;

out vec4 shown;

void main() {
  vec2 position = vec2(gl_FragCoord.x, float(textureSize(onBlack, 0).y) - gl_FragCoord.y);
  vec2 texel = floor((position - cornerPx) / pxPerTexel) + 0.5;
  vec3 behind = texelFetch(picture, ivec2(mod(texel, vec2(textureSize(picture, 0)))), 0).rgb;
#ifdef LINEAR_LIGHT
  behind = toLinear(behind);
#endif
  ivec2 pixel = ivec2(position);
  vec3 mixed = mix(texelFetch(onBlack, pixel, 0).rgb, texelFetch(onWhite, pixel, 0).rgb, behind);
  vec3 color = mix(vec3(1), max(mixed, 0.0), lessThan(mixed, vec3(1)));
#ifdef LINEAR_LIGHT
  color = toSrgb(color);
#endif
  shown = vec4(color, 1);
}
