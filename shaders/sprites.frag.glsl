#version 300 es
// Shades a sprite, by the same rules as sprites.wgsl. Colours leave premultiplied.
precision highp float;

uniform highp sampler2D picture;
uniform vec2 cellSize;
uniform vec2 halfTexel;
uniform bool multiplies;

in vec2 inFrame;
flat in vec2 cell;
flat in vec4 tint;

out vec4 shaded;

void main() {
  // Half a texel in from the frame's edge, so that filtering never reaches its neighbour.
  vec2 inside = clamp(inFrame, halfTexel, 1.0 - halfTexel);
  shaded = textureLod(picture, (cell + inside) * cellSize, 0.0) * tint;
  if (multiplies) {
    // Multiplying hides as much of an unknown backdrop as it darkens on average, which is exact for greys.
    vec3 factor = shaded.rgb + 1.0 - shaded.a;
    shaded = vec4(factor, 1.0 - dot(factor, vec3(1.0 / 3.0)));
  }
}
