import type { Vec2 } from '#shared/document/values';
import { minus } from '#shared/geometry/vectors';
import type { Drag } from '../../ui/drag';
import type { Stage } from '../stage';

export function panDrag(stage: Stage): Drag {
  let pannedPx: Vec2 = [0, 0];
  function move(offsetPx: Vec2): void {
    stage.panBy(minus(offsetPx, pannedPx));
    pannedPx = offsetPx;
  }
  return { move, revert: () => move([0, 0]) };
}
