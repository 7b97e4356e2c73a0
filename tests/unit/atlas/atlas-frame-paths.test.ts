import { expect, test } from 'vitest';
import { framePaths } from '#shared/atlas/frame-paths';

test("a frame's path stays inside its folder and is its own on any disk", () => {
  const paths = {
    '../../up': '__/__/up.png',
    '/etc/x': 'etc/x.png',
    'ui\\ok.png': 'ui/ok (2).png',
    'ui/ok': 'ui/ok.png',
    'Hero.PNG': 'Hero.PNG',
    hero: 'hero (2).png',
    'hero.png/arm': 'hero.png_/arm.png',
    é: 'é.png',
    'e\u0301': 'e\u0301 (2).png',
    '': '_.png',
    'idle:0': 'idle:0.png',
    ['火'.repeat(300)]: `${'火'.repeat(66)}.png`,
  };
  expect(framePaths(Object.keys(paths), false)).toEqual(Object.values(paths));
  expect(framePaths(['C:\\x', 'nul', '.. /a?'], true)).toEqual(['C_/x.png', '_nul.png', '.._/a_.png']);
});
