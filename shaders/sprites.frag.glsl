// Shades a sprite, by the same rules as sprites.wgsl.

in vec2 inFrame;
flat in vec4 level;
flat in vec4 tint;
#ifdef GRADIENT_MAP
flat in vec4 itsMapping;
#endif
#ifdef DISSOLVE
in vec2 inNoise;
flat in vec4 itsDissolve;
flat in vec4 itsEdge;
#endif
#ifdef CROSSFADE
flat in vec4 nextLevel;
flat in float fade;
#endif

out vec4 shaded;

void main() {
  vec4 texel = texelAt(level, inFrame);
#ifdef CROSSFADE
  texel = mix(texel, texelAt(nextLevel, inFrame), fade);
#endif
  vec4 color = texel * tint;
#ifdef GRADIENT_MAP
  color = mapped(texel, tint, itsMapping);
#endif
#ifdef DISSOLVE
  color = dissolved(color, inNoise, itsDissolve, itsEdge);
#endif
  shaded = forBlending(color * layerTint);
}
