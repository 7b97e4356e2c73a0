// Keeps the ring of points behind each particle: see shared/compiler/ribbon-layout.ts.

@group(1) @binding(7) var<storage, read_write> history: array<array<vec2f, RIBBON_POINTS>>;

fn recordHead(slot: u32, now: Motion) {
  history[slot][now.ribbonTaken % RIBBON_POINTS] = now.ribbonHead;
  if (now.ribbonTaken == 0) {
    for (var nth = 1u; nth < RIBBON_POINTS; nth++) {
      history[slot][RIBBON_POINTS - nth] = now.ribbonHead - now.ribbonMove * (now.ribbonPace * f32(nth));
    }
  }
}
