// The passes of a glow, by the same rules as glow.wgsl. Each program keeps one of them.

uniform highp sampler2D source;

out vec4 shaded;

bool isInside(ivec2 texel) {
  return all(lessThan(uvec2(texel), uvec2(textureSize(source, 0))));
}

#ifdef halve
uniform vec4 backdrop;
uniform float threshold;

void main() {
  vec3 sum = vec3(0);
  for (int corner = 0; corner < 4; corner++) {
    ivec2 texel = 2 * ivec2(gl_FragCoord.xy) + ivec2(corner % 2, corner / 2);
    vec4 pixel = texelFetch(source, texel, 0);
    vec3 own = pixel.rgb - backdrop.rgb * (1.0 - pixel.a);
    vec3 light = mix(vec3(BRIGHTEST_SOURCE), max(own, 0.0), lessThan(own, vec3(BRIGHTEST_SOURCE)));
    float peak = max(light.r, max(light.g, light.b));
    if (peak > threshold && isInside(texel)) sum += light * (1.0 - threshold / peak);
  }
  shaded = vec4(sum / 4.0, 0);
}
#endif

#ifdef blur
uniform vec2 axis;
uniform float sigmaTexels;
uniform float reachTexels;

void main() {
  vec3 sum = vec3(0);
  float weights = 0.0;
  for (float offset = -reachTexels; offset <= reachTexels; offset++) {
    ivec2 texel = ivec2(floor(gl_FragCoord.xy + axis * offset));
    float weight = exp(-0.5 * offset * offset / (sigmaTexels * sigmaTexels));
    weights += weight;
    if (isInside(texel)) sum += texelFetch(source, texel, 0).rgb * weight;
  }
  shaded = vec4(sum / weights, 0);
}
#endif

#ifdef add
uniform highp sampler2D secondSource;
uniform vec2 pixelsPerTexel;
uniform float weight;
uniform float backdropAlpha;

vec3 stretched(highp sampler2D lobe, vec2 texel) {
  return textureLod(lobe, texel / vec2(textureSize(lobe, 0)), 0.0).rgb;
}

void main() {
  vec3 first = stretched(source, gl_FragCoord.xy / pixelsPerTexel.x);
  vec3 second = stretched(secondSource, gl_FragCoord.xy / pixelsPerTexel.y);
  shaded = vec4((first + second) * weight, backdropAlpha);
}
#endif
