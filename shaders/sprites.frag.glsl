// Shades a sprite, by the same rules as sprites.wgsl.

in vec2 inFrame;
flat in vec2 cell;
flat in vec4 tint;
#ifdef GRADIENT_MAP
flat in vec4 itsMapping;
#endif
#ifdef DISSOLVE
in vec2 inNoise;
flat in vec4 itsDissolve;
flat in vec4 itsEdge;
#endif

out vec4 shaded;

void main() {
  vec4 texel = texelAt(cell, inFrame);
  vec4 color = texel * tint;
#ifdef GRADIENT_MAP
  color = mapped(texel, tint, itsMapping);
#endif
#ifdef DISSOLVE
  color = dissolved(color, inNoise, itsDissolve, itsEdge);
#endif
  shaded = forBlending(color);
}
