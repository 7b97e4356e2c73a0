import { type Command, type CommandList, useCommands } from '../commands/command-store';
import { useDockStore } from '../dock/dock-store';
import { useDocumentStore } from '../document/document-store';
import type { MenuEntry } from '../ui/menu';
import { PREVIEW_BACKDROPS, type PreviewBackdrop, useBackdropStore } from './backdrop/backdrop-store';
import { atActualSize } from './camera';
import { useGizmoStore } from './gizmos/gizmo-store';
import { HAND_TITLES, type HandChoice, useHandStore } from './hand-store';
import { type Overlay, OVERLAY_TITLES, useReadingsStore } from './inspect/readings-store';
import { usePointerKnobs } from './pointer-knobs';
import { usePreviewStore } from './preview-store';

const toggling = (isShown: boolean | undefined, what: string): string =>
  `${isShown ? 'Hide' : 'Show'} ${what.toLowerCase()}`;

/** What is drawn in the preview besides the effect. */
export function useViewportCommands(): void {
  const document = useDocumentStore();
  const dock = useDockStore();
  const preview = usePreviewStore();
  const gizmos = useGizmoStore();
  const backdrops = useBackdropStore();
  const pointer = usePointerKnobs();
  const hand = useHandStore();
  const { overlays } = useReadingsStore();
  const drawn = (): string => (gizmos.drawable?.title ?? 'Emitter path').toLowerCase();
  const closing = (): string => `${gizmos.drawable?.points?.isClosed ? 'Open' : 'Close'} ${drawn()}`;

  const followings = (): MenuEntry[] =>
    pointer.bindable.flatMap((name) =>
      (['position', 'velocity'] as const).map((what) => {
        const isBound = pointer.bindings[name] === what;
        const title = `${name}: ${isBound ? 'stop following' : 'follow'} its ${what}`;
        return { id: `${name} ${what}`, title, run: () => pointer.bind(name, isBound ? undefined : what) };
      }),
    );

  const commands: (Omit<Command, 'menu'> | Omit<CommandList, 'menu'>)[] = [
    {
      id: 'preview.actualSize',
      title: 'Zoom to 1:1',
      keys: ['1'],
      run: () => (preview.camera = atActualSize(preview.camera, preview.surface)),
    },
    {
      id: 'preview.gizmos',
      startsGroup: true,
      title: () => toggling(!backdrops.look.hidesGizmos, 'gizmos'),
      keys: ['Shift+G'],
      run: () => backdrops.remember({ hidesGizmos: !backdrops.look.hidesGizmos }),
    },
    {
      id: 'preview.draw',
      title: () => (gizmos.isDrawing ? 'Stop drawing' : `Draw ${drawn()}`),
      keys: ['D'],
      enabled: () => gizmos.drawable?.points !== undefined,
      run: () => (gizmos.isDrawing = !gizmos.isDrawing),
    },
    {
      id: 'preview.closePath',
      title: closing,
      keys: ['Shift+D'],
      enabled: () => gizmos.drawable?.points?.toggleClosed !== undefined,
      run() {
        const edit = gizmos.drawable?.points?.toggleClosed;
        if (edit) document.apply(closing(), edit);
      },
    },
    { id: 'preview.pointer', title: 'Bind a knob to the pointer', entries: followings },
    ...(Object.keys(HAND_TITLES) as HandChoice[]).map((choice) => ({
      id: `preview.hand.${choice}`,
      submenu: 'Pointer nodes',
      title: HAND_TITLES[choice],
      enabled: () => hand.isWanted,
      run: () => (hand.choice = choice),
    })),
    ...(Object.keys(OVERLAY_TITLES) as Overlay[]).map((overlay, index) => ({
      id: `preview.overlay.${overlay}`,
      startsGroup: index === 0,
      submenu: 'Overlays',
      title: () => toggling(overlays[overlay], OVERLAY_TITLES[overlay]),
      run: () => (overlays[overlay] = !overlays[overlay]),
    })),
    ...(Object.keys(PREVIEW_BACKDROPS) as PreviewBackdrop[]).map((kind) => ({
      id: `preview.backdrop.${kind}`,
      submenu: 'Backdrop',
      title: PREVIEW_BACKDROPS[kind],
      run: () => backdrops.choose(kind),
    })),
    {
      id: 'preview.screenshot',
      submenu: 'Backdrop',
      title: 'Choose a screenshot…',
      run: backdrops.pickScreenshot,
    },
    {
      id: 'preview.grid',
      title: () => toggling(backdrops.look.grid, 'grid'),
      keys: ['G'],
      run: () => backdrops.remember({ grid: !backdrops.look.grid }),
    },
    {
      id: 'preview.table',
      title: () => toggling(dock.isShown('particles'), 'particle table'),
      run: () => dock.toggle('particles'),
    },
  ];
  useCommands(commands.map((command) => ({ ...command, menu: 'Preview' })));
}
