import type { Command } from 'commander';
import { registerAtlasPack } from './atlas-pack';
import { registerAtlasUnpack } from './atlas-unpack';

export function registerAtlas(program: Command): void {
  const atlas = program.command('atlas').description('pack images into an atlas, or unpack one');
  registerAtlasPack(atlas);
  registerAtlasUnpack(atlas);
}
