import type { System } from '../document/schema';
import { Depends } from '../ir/expr';
import { widthOf } from '../ir/types';
import type { BuiltOutput } from './build-graph';
import type { Reporter } from './diagnostic';
import type { SpriteValues } from './resolve-sprite';

/** Warns of the two ways in which an artist asks for rotation and sees none. */
export function checkRotation(
  system: System,
  sprite: SpriteValues,
  outputs: readonly BuiltOutput[],
  report: Reporter,
): void {
  const isReshaped = outputs.some(
    ({ contribution: { scale, stretchSec, pivot } }) =>
      (scale && widthOf(scale.type) > 1) || stretchSec || pivot,
  );
  const isRoundDot = system.sprite?.texture === undefined && sprite.isSquare && !isReshaped;
  for (const { id, contribution } of outputs) {
    const { rotation, birthRotation } = contribution;
    const here = report.at({ node: id });
    if (isRoundDot && (rotation ?? birthRotation)) {
      const fix = 'Give the sprite a texture, or a width that differs from its height.';
      here.warning('round-rotation', `The default dot is round, so its rotation cannot be seen. ${fix}`);
    } else if (rotation && !(rotation.depends & (Depends.particle | Depends.time))) {
      const fix = 'Wire in gen.spin or gen.rotationOverLife, or use output.initRotation for a fixed angle.';
      here.warning(
        'constant-rotation',
        `The rotation is a constant, so particles tilt but never turn. ${fix}`,
      );
    }
  }
}
