import { createPack, GALLERY } from './export-pack';
import { interleave } from './measure';

const SAMPLES = 3;

export async function measureReexport() {
  const pack = createPack(60, { effects: GALLERY, sidePx: 128, frames: 32 });
  try {
    const times = await interleave({ first: pack.exportAnew, again: pack.exportAgain }, SAMPLES);
    return { oursMs: times.again, baselineMs: times.first };
  } finally {
    pack.remove();
  }
}
