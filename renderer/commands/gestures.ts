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
    'In the graph': {
      'Add a node': 'Double-click',
      'Add a node that fits': 'Drop a wire on nothing',
      'Insert a node': 'Drop it on a wire',
      Wire: 'Drag from a port',
      Unwire: 'Drag off the input',
      'Select by a box': 'Drag',
      'Add to the selection': 'Shift+click',
      'Enter a subgraph': 'Double-click it',
      'Edit a comment or a frame': 'Double-click it',
      Pan: 'Right, middle or Alt+drag',
      Zoom: 'Wheel',
    },
    'In the preview': {
      Pan: 'Drag',
      Zoom: 'Wheel',
      'Change a shape or a force': 'Drag its handle',
      'Try the effect in motion': 'Drag the ring',
      'Add or remove a point': 'Double-click',
      'Move the screenshot': 'Alt+drag',
      'Try pointer nodes': 'Move, click or hold',
      'Pan past pointer nodes': 'Right or middle drag',
    },
    'In the timeline': {
      Scrub: 'Drag on the ruler',
      'Loop a range': 'Shift+drag on the ruler',
      'Delay and duration': 'Drag a bar or its end',
      'Drag without snapping': 'Alt+drag',
      'Add a key': 'Double-click its lane',
      Zoom: 'Mod+wheel',
      Scroll: 'Shift+wheel',
    },
    'On a curve or a gradient': {
      'Add a key or a stop': 'Click',
      'Handles, or the colour': 'Double-click',
      'Make a corner': 'Alt+drag a handle',
    },
    'In the list of systems': { Rename: 'Double-click', Reorder: 'Drag' },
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
  Stage: {
    'On the stage': { 'Push, attract or swirl': 'Move', 'Send a shockwave': 'Click', 'Open a well': 'Hold' },
    'On a control': { Nudge: '← or →', Reset: 'Double-click' },
  },
};
