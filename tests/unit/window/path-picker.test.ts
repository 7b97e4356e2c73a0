import { expect, test } from 'vitest';
import { usePathPicker } from '../../../renderer/files/path-picker';

const fileNamed = (name: string) => ({ name, path: `/art/${name}`, kind: 'file' as const });
const FILES = ['a', 'b', 'c', 'd', 'e'].map(fileNamed);
const browse = {
  listFolder: async (path: string) => ({ path, trail: [], entries: FILES, places: [] }),
  locate: async (_folder: string, typed: string) => fileNamed(typed),
};

test.each([
  { multiple: true, typed: undefined, expected: ['/art/b', '/art/d'] },
  { multiple: true, typed: 'e', expected: '/art/e' },
  { multiple: false, typed: undefined, expected: '/art/c' },
])('click, Shift and Ctrl pick $expected', async ({ multiple, typed, expected }) => {
  const picked: unknown[] = [];
  const request = { kind: 'open' as const, title: '', folder: '/art', multiple };
  const picker = usePathPicker(request, browse, (answer) => picked.push(answer));
  await picker.enter('/art');
  picker.select(FILES[3]);
  picker.select(FILES[1], { shiftKey: true });
  picker.select(FILES[2], { ctrlKey: true });
  if (typed) picker.typed.value = typed;
  await picker.submit();
  expect(picked).toEqual([expected]);
});
