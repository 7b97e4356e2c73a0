import type { Command } from 'commander';
import { registerAtlasPack } from './atlas-pack';
import { registerAtlasUnpack } from './atlas-unpack';

export function registerAtlas(command: Command): void {
  registerAtlasPack(command);
  registerAtlasUnpack(command);
}
