#version 300 es
// As linger.wgsl.

precision highp float;

uniform highp sampler2D past;
uniform vec4 fade;

out vec4 faded;

void main() {
  vec4 held = texture(past, gl_FragCoord.xy / fade.zw);
  faded = mix(vec4(1), max(held, 0.0), lessThan(held, vec4(1))) * fade.x - fade.y;
}
