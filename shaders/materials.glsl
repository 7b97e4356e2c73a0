// The gradient map and dissolving, for surface.glsl.

#ifdef GRADIENT_MAP
uniform highp sampler2D ramp;

vec4 mapped(vec4 texel, vec4 tint, vec4 mapping) {
  float light = dot(texel.rgb, vec3(0.2126, 0.7152, 0.0722));
  float grey = mapping.z > 0.5 ? light : light / max(texel.a, 1e-6);
  float place = saturate(grey * mapping.x + mapping.y) * RAMP_PIECES;
  float piece = min(floor(place), RAMP_PIECES - 1.0);
  ivec2 start = ivec2(2.0 * piece, 0);
  vec4 straight = mix(texelFetch(ramp, start, 0), texelFetch(ramp, start + ivec2(1, 0), 0), place - piece);
  vec3 color = clamp(decoded(straight.rgb) * tint.rgb, 0.0, brightest * tint.a);
  return vec4(color, tint.a) * (saturate(straight.a) * texel.a);
}
#endif

#ifdef DISSOLVE
uniform highp sampler2D noise;

vec4 dissolved(vec4 color, vec2 inNoise, vec4 dissolve, vec4 straightEdge) {
  vec2 place = (fract(inNoise) * NOISE_TEXELS + 0.5) / (NOISE_TEXELS + 1.0);
  float above = textureLod(noise, place, 0.0).r - dissolve.x;
  float rim = saturate(1.0 - (above - dissolve.y) / dissolve.z) * saturate(straightEdge.a);
  vec3 edge = clamp(decoded(straightEdge.rgb), 0.0, brightest) * color.a;
  return vec4(mix(color.rgb, edge, rim), color.a) * saturate(above / dissolve.y);
}
#endif
