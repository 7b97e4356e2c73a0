import { expect, test } from 'vitest';
import { PRIVATE_MARK, withPrivatesMarked } from '../../../build/runtime/private-names';

test('a private member is marked for shortening wherever it is used, unless another object may have it', () => {
  const source = (mark) => `class Box {
    private size = 1;
    constructor(private readonly entries${mark}: Map<string, number>, other: Box) {
      this.size = other.size + entries${mark}.size;
      keep({ entries${mark && `: entries${mark}`} });
    }
    first() {
      const { entries${mark && `${mark}: entries`} } = this;
      return { entries, all: this.entries${mark} };
    }
  }`;
  expect(withPrivatesMarked(source(''))).toBe(source(PRIVATE_MARK));
});
