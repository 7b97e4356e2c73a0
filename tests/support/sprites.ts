import { SPRITE_LAYOUT, SPRITE_WORDS } from '#shared/compiler/sprite-layout';
import { range } from './numbers';

export async function spritesOf(player, lag = 0, id = 'main') {
  const words = (await player.readSprites(lag))[id];
  const { strideWords } = SPRITE_LAYOUT;
  return Array.from({ length: words.length / strideWords }, (_, index) => {
    const read = (field, width) =>
      range(width, (part) => words[index * strideWords + SPRITE_WORDS[field] + part]);
    const [[rotation], [frame]] = [read('rotation', 1), read('frame', 1)];
    return { color: read('color', 4), center: read('center', 2), size: read('size', 2), rotation, frame };
  });
}
