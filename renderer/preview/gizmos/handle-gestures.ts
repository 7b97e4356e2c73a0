import type { Edit } from '#shared/document/history';
import { plus, times } from '#shared/geometry/vectors';
import { useDocumentStore } from '../../document/document-store';
import { ARROWS } from '../../ui/arrow-keys';
import { followDrag } from '../../ui/drag';
import { dragged } from '../camera';
import { usePreviewStore } from '../preview-store';
import { FINE, type Grain, type Handle, SNAPPED, WHOLE } from './figure';
import { useGizmoStore } from './gizmo-store';

/** From this zoom on, a whole pixel would be a visible jump. */
const FINE_ZOOM = 4;

export const grainFor = (zoom: number, { shiftKey }: MouseEvent): Grain =>
  shiftKey ? SNAPPED : zoom >= FINE_ZOOM ? FINE : WHOLE;

export interface HandleGestures {
  drag(press: PointerEvent, handle: Handle): void;
  pressKey(event: KeyboardEvent, handle: Handle): void;
  remove(handle: Handle): void;
}

/** Each drag, and each press of a key, is one undo step. */
export function useHandleGestures(): HandleGestures {
  const document = useDocumentStore();
  const preview = usePreviewStore();
  const gizmos = useGizmoStore();
  const labelOf = ({ look, label }: Handle): string => (look === 'point' ? 'Move point' : `Change ${label}`);
  const apply = (label: string, edit: Edit | undefined): void => edit && document.apply(label, edit);

  return {
    drag(press, handle) {
      followDrag(press, () => {
        gizmos.beginGesture();
        const gesture = document.begin(labelOf(handle));
        const { camera } = preview;
        return {
          ...gesture,
          move: (offsetPx, event) =>
            gesture.apply(handle.moveTo(dragged(camera, handle.at, offsetPx), grainFor(camera.zoom, event))),
        };
      });
    },
    pressKey(event, handle) {
      const { key, shiftKey } = event;
      const arrow = ARROWS.get(key);
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      gizmos.beginGesture();
      if (arrow)
        apply(
          labelOf(handle),
          handle.moveTo(plus(handle.at, times(arrow, shiftKey ? SNAPPED.stepPx : 1)), WHOLE),
        );
      // On any handle, so that the key never deletes the node that is being adjusted.
      else if (key === 'Delete' || key === 'Backspace') apply('Remove point', handle.remove);
      else if (handle.look === 'point' && (key === 'Insert' || key === '+')) apply('Add point', handle.split);
      else return;
      event.preventDefault();
    },
    remove: (handle) => apply('Remove point', handle.remove),
  };
}
