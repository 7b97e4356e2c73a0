import '@fontsource-variable/inter';
import { setupOfHash } from '#shared/stage/link';
import '../../ui/tokens.css';
import '../../ui/base.css';
import { StagePlayer } from '../player/stage-player';
import { FIRST_LINK, PAGE_SOURCE } from './page-source';

const linked = (): ReturnType<typeof setupOfHash> =>
  setupOfHash(location.hash || FIRST_LINK, PAGE_SOURCE.worlds);

const canvas = document.createElement('canvas');
Object.assign(canvas.style, { display: 'block', width: '100%', height: '100%' });
document.querySelector('#app')?.append(canvas);
const player = new StagePlayer(canvas, { ...PAGE_SOURCE, setup: linked() });
addEventListener('hashchange', () => player.apply(linked()));
