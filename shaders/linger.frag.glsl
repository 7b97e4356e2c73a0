#version 300 es
// As linger.wgsl.

precision highp float;

uniform highp sampler2D past;
uniform vec4 fade;

out vec4 faded;

void main() {
  faded = clamp(texture(past, gl_FragCoord.xy / fade.zw), 0.0, 1.0) * fade.x - fade.y;
}
