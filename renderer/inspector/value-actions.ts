import { inputAt, parseWire, typeAt, type ValueAddress } from '#shared/document/address';
import { makePlain, varyValue } from '#shared/document/edits/vary';
import { isWire } from '#shared/document/schema';
import { type PortAddress, type Variation, variationsAt } from '#shared/document/variations';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { useGraphStore } from '../graph/graph-store';
import type { MenuAction } from '../ui/menu';
import { editAndPlace } from './place-added';

export interface VariationAction extends MenuAction {
  readonly variation: Variation;
}

/** The ways in which the value can be made to vary. Each adds a node, and selects it. */
export function variationActions(address: ValueAddress): VariationAction[] {
  const { effect } = useDocumentStore();
  if ('glow' in address) return [];
  const isColor = typeAt(effect, address) === 'color';
  const titles: Record<Variation, string> = {
    random: isColor ? 'Make a random colour' : 'Make a random range',
    overLife: isColor ? 'Make a gradient over life' : 'Make a curve over life',
  };
  return variationsAt(effect, address).map((variation) => ({
    variation,
    title: titles[variation],
    run(): void {
      const added = editAndPlace(titles[variation], address.system, varyValue(address, variation));
      useSelectionStore().nodeIds = added.slice(-1);
    },
  }));
}

export function goToSource(address: ValueAddress): void {
  const input = inputAt(useDocumentStore().effect, address);
  if (input !== undefined && isWire(input) && 'node' in address)
    useSelectionStore().select(address.system, [parseWire(input).node]);
}

export function plainAction(address: PortAddress): MenuAction {
  const title = 'Back to a plain value';
  return { title, run: () => useGraphStore().reshape(title, () => [makePlain(address)]) };
}
