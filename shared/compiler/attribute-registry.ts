import type { Attribute, ParentValue } from '../ir/expr';
import { type IrType, widthOf } from '../ir/types';

/** Hands out one attribute for each name and type, so that all nodes of a system mean the same one. */
export class AttributeRegistry {
  private readonly known = new Map<string, Attribute>();

  named(label: string, type: IrType): Attribute {
    // It counts as changing even with no update, so that adding one leaves it in the same buffer.
    return this.intern({ key: `attribute ${label}`, name: 'custom', type, changes: true, label });
  }

  inherited(fromParent: ParentValue, type: IrType): Attribute {
    return this.intern({
      key: `parent ${JSON.stringify(fromParent)}`,
      name: 'inherited',
      type,
      changes: false,
      fromParent,
    });
  }

  private intern(attribute: Attribute): Attribute {
    const key = `${widthOf(attribute.type)} ${attribute.key}`;
    const first = this.known.get(key) ?? attribute;
    this.known.set(key, first);
    return first;
  }
}
