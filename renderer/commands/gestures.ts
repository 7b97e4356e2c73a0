import type { Workspace } from '../frame/workspace-store';

/** What the pointer does, and keys that belong to one control: neither is a command. By area, then by aim. */
export type Gestures = Readonly<Record<string, Readonly<Record<string, string>>>>;

const NUMBERS = {
  Scrub: 'Drag sideways',
  'Scrub finely': 'Shift+drag',
  'Take a drag back': 'Escape',
  'Type a number or a sum': 'Click',
  Nudge: '↑ or ↓',
};

export const GESTURES: Record<Workspace, Gestures> = {
  Effect: {
    'In the graph': {},
    'In the preview': {},
    'On a number': { ...NUMBERS, 'Knob, range or reset': 'Right-click' },
    "On a panel's tab": {
      'Move the panel': 'Drag',
      Maximise: 'Double-click',
      Close: 'Middle-click',
    },
  },
  Atlas: {
    'On a page': { Pan: 'Drag', Zoom: 'Wheel', 'Select a frame': 'Click' },
    'In the list of frames': {
      'Add to the selection': 'Mod+click',
      'Select a run': 'Shift+click',
      Rename: 'Double-click',
      Reorder: 'Drag',
    },
    'In Frame and Animations': { 'Set the pivot': 'Drag it', 'Reorder the steps': 'Drag one' },
    'On a number': NUMBERS,
  },
  Pack: {
    'In the list of effects': { Reorder: 'Drag', 'Open its menu': 'Right-click' },
    'On a clip': { 'Move the screenshot behind it': 'Drag' },
    'On a number': NUMBERS,
  },
};
