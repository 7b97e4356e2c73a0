import { emitAlone, setTrigger, triggerNodes } from '#shared/document/edits/family';
import { setParent } from '#shared/document/edits/systems';
import type { EmitterMode, System } from '#shared/document/schema';
import type { Trigger } from '#shared/nodes/contribution';
import { useDocumentStore } from '../document/document-store';
import { editAndPlace } from '../inspector/place-added';

export const TRIGGER_TITLES: Record<Trigger, string> = {
  birth: 'at its birth',
  death: 'at its death',
  collision: 'on collision',
  path: 'along its path',
};

/** A system that becomes a child gets the node that says how many are born. */
export function chooseParent(system: System, parent: string): void {
  const needsNode =
    system.emitter?.parent === undefined && triggerNodes(system, useDocumentStore().effect).length === 0;
  editAndPlace('Change parent', system.id, (draft) => {
    setParent(system.id, parent)(draft);
    if (needsNode) setTrigger(system.id, 'death')(draft);
  });
}

export function chooseTrigger({ id }: System, trigger: Trigger): void {
  editAndPlace('Change when children are born', id, setTrigger(id, trigger));
}

export function chooseMode({ id }: System, mode: EmitterMode): void {
  useDocumentStore().apply('Change emitter mode', emitAlone(id, mode));
}
