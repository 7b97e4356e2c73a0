#version 300 es
// One triangle that covers the target, numbered as scene.wgsl says.

in float number;

out vec2 place;
flat out int job;

void main() {
  int corner = int(number) % 3;
  place = vec2(corner % 2, corner / 2) * 2.0;
  job = int(number) / 3;
  gl_Position = vec4(place * 2.0 - 1.0, 0, 1);
}
