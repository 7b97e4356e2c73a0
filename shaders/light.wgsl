// The transfer functions of shared/light.ts, for colours that are not negative.

fn toLinear(stored: vec3f) -> vec3f {
  let curved = select(stored / 12.92, pow((stored + 0.055) / 1.055, vec3f(2.4)), stored > vec3f(0.04045));
  return select(curved, stored, stored >= vec3f(1));
}

// Only as far as white.
fn toSrgb(light: vec3f) -> vec3f {
  return select(light * 12.92, 1.055 * pow(light, vec3f(1 / 2.4)) - 0.055, light > vec3f(0.0031308));
}

override LINEAR_LIGHT = false;
