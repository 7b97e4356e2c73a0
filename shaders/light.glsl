// The transfer functions of shared/light.ts, for colours that are not negative.

vec3 toLinear(vec3 stored) {
  vec3 curved = mix(stored / 12.92, pow((stored + 0.055) / 1.055, vec3(2.4)), greaterThan(stored, vec3(0.04045)));
  return mix(curved, stored, greaterThanEqual(stored, vec3(1)));
}

// Only as far as white.
vec3 toSrgb(vec3 light) {
  return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, greaterThan(light, vec3(0.0031308)));
}
