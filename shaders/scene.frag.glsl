// Lays a plate on a Pixi scene, by the same rules as scene.wgsl.

uniform highp sampler2D onClear;
uniform highp sampler2D onWhite;

in vec2 place;
flat in int job;

out vec4 shaded;

void main() {
  ivec2 texel = ivec2(place * vec2(textureSize(onClear, 0)));
  vec4 held = texelFetch(onClear, texel, 0);
  vec4 own = mix(vec4(1e5), held, lessThan(held, vec4(1e5)));
  vec3 added = own.rgb;
  vec3 white = texelFetch(onWhite, texel, 0).rgb;
  if (job >= 6) {
    added = toSrgb(clamp(added, 0.0, 1.0));
    white = toSrgb(clamp(white, 0.0, 1.0));
  }
  vec3 through = clamp(job >= 3 ? white - added : vec3(1.0 - own.a), 0.0, 1.0);
  float least = min(through.r, min(through.g, through.b));
  float peak = max(added.r, max(added.g, added.b));
  vec4 parts[3] = vec4[](own, vec4(through - least, 1.0 - least), vec4(added, peak - 1.0 + least));
  shaded = clamp(parts[job % 3], 0.0, 1.0);
}
