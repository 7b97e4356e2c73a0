import { namesOf } from '#shared/atlas/project/edits';
import type { AtlasProject } from '#shared/atlas/project/project';
import type { Draws } from './draw';

const SET = {
  frames: [{ name: 'idle' }, { name: 'run "1"' }],
  animations: [{ name: 'walk', frames: [1, 0, 1], durationsSec: [0.1, 1 / 3, 0.1] }],
};

export const ATLAS_DRAWS: Draws<AtlasProject> = {
  addSources(_, draw) {
    const as = draw.one(['image', 'atlas', 'islands', { columns: 2, rows: 1 }]);
    return [[{ source: { file: 'art/hero.png', as }, set: SET }]];
  },
  removeFrames: ({ frames }, draw) => [draw.some(namesOf(frames))],
  renameFrame: ({ frames }, draw) => [draw.one(frames).name, draw.name(namesOf(frames))],
  moveFrames: ({ frames }, draw) => [draw.some(namesOf(frames)), draw.below(frames.length)],
  setPivots: ({ frames }, draw) => [draw.some(namesOf(frames)), draw.one([undefined, draw.point()])],
  relinkFile: ({ frames }, draw) => [draw.one(frames).file, `${draw.name()}.png`],
  addAnimation: ({ frames }, draw) => [draw.text(), draw.some(namesOf(frames))],
  removeAnimation: ({ animations }, draw) => [draw.one(animations).name],
  renameAnimation: ({ animations }, draw) => [draw.one(animations).name, draw.name(namesOf(animations))],
  setFps: ({ animations }, draw) => [draw.one(animations).name, draw.one([12, 29.97])],
  appendSteps: ({ animations, frames }, draw) => [draw.one(animations).name, draw.some(namesOf(frames))],
  arrangeSteps({ animations }, draw) {
    const { name, frames } = draw.one(animations);
    return [name, draw.some([...frames.keys()].reverse())];
  },
  setPackSetting: (_, draw) =>
    draw.one([
      ['trim', draw.flag()],
      ['padding', draw.one([2, 5])],
      ['scales', draw.one([[1], [1, 0.5]])],
    ]),
};
