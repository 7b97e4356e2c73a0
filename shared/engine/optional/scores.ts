import type { GpuPool, Order } from '../gpu/gpu-pool';
import { ScoreBuffer } from '../gpu/score-buffer';
import { followScore, type Score, writeScore } from '../score';

/** Puts the score on the GPU unless it is there already, and asks the next plan to follow it. */
function orderScore(pool: GpuPool, score: Score): Order {
  if (pool.score.score !== score) {
    // Only steps that are yet to be submitted need the old one.
    if (pool.plannedInSubmit === pool.gpu.recorder.submits) pool.gpu.recorder.flush();
    if (score.steps.length > pool.score.mostSteps) {
      pool.score.destroy();
      // With room to spare, since a knob may lengthen the play in every step.
      pool.score = new ScoreBuffer(pool.gpu, 2 * score.steps.length);
    }
    pool.score.write(score);
  }
  return { scoreSteps: score.steps.length, pauseSteps: score.pauseSteps, plays: score.plays };
}

export const scores = { writeScore, followScore, orderScore };
