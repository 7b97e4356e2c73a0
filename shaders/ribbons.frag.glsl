// Shades a ribbon, by the same rules as ribbons.wgsl.

in vec4 shape;
in vec4 tint;
#ifdef TEXTURED
in float u;
flat in vec4 level;
#endif
#ifdef GRADIENT_MAP
in vec4 mapping;
#endif
#ifdef DISSOLVE
in vec4 grain;
in vec4 dissolve;
in vec4 edge;
#endif

out vec4 shaded;

void main() {
  float halfWidth = shape.z;
  float v = shape.x / (2.0 * halfWidth - 1.0);
  vec4 texel = vec4(smoothstep(0.0, 1.0, (halfWidth - length(shape.xy)) / max(shape.w * halfWidth, 1.0)));
#ifdef TEXTURED
  texel *= texelAt(level, vec2(fract(u), v + 0.5));
#endif
  vec4 color = texel * tint;
#ifdef GRADIENT_MAP
  color = mapped(texel, tint, mapping);
#endif
#ifdef DISSOLVE
  color = dissolved(color, grain.xy + vec2(0, v * grain.w), dissolve, edge);
#endif
  shaded = forBlending(color * layerTint);
}
