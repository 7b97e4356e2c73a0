import type { Vec2 } from '#shared/document/values';
import type { Drag } from '../../ui/drag';
import { subtract } from '../scene/geometry';
import type { Stage } from '../stage';

export function panDrag(stage: Stage): Drag {
  let pannedPx: Vec2 = [0, 0];
  function move(offsetPx: Vec2): void {
    stage.panBy(subtract(offsetPx, pannedPx));
    pannedPx = offsetPx;
  }
  return { move, revert: () => move([0, 0]) };
}
