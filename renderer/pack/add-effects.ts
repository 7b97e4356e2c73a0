import { figure } from '#shared/messages';
import { addEffects } from '#shared/pack/edits';
import type { PackId } from '#shared/pack/host-api';
import { PACK_LIMITS } from '#shared/pack/pack';
import { attempt } from '../files/attempt';
import { useNotices } from '../ui/notices';
import { usePackFilesStore } from './pack-files-store';
import { usePackSelection } from './pack-selection-store';
import { usePackStore } from './pack-store';

type FindEffects = (id: PackId) => Promise<string[]>;

/** Gives none if that fails, or if another pack is shown by then. */
export async function findPackEffects(find: FindEffects): Promise<string[]> {
  const files = usePackFilesStore();
  const { id } = files;
  const found = id === undefined ? [] : await attempt('Nothing was added.', () => find(id));
  return (files.id === id && found) || [];
}

/** Adds those that the pack does not have yet. */
export async function addPackEffects(find: FindEffects): Promise<void> {
  const found = await findPackEffects(find);
  const pack = usePackStore();
  const { effects } = pack.current;
  const known = new Set(effects.map(({ file }) => file));
  const fresh = found.filter((file) => !known.has(file));
  if (effects.length + fresh.length > PACK_LIMITS.effects) {
    useNotices().error(`Nothing was added: a pack holds at most ${figure(PACK_LIMITS.effects)} effects.`);
  } else if (fresh.length > 0) {
    pack.apply('Add effects', addEffects(fresh));
    usePackSelection().select(fresh.length === 1 ? effects.length : 'defaults');
  } else if (found.length > 0) {
    useNotices().info('The pack has these already. To bake an effect in two ways, duplicate it.');
  }
}
