import { describe, expect, test } from 'vitest';
import { Director } from '#shared/stage/director';
import { TOUR_STAY_MS } from '#shared/stage/tour';
import { worldFrom } from '../../support/stage';

const WORLDS = [worldFrom('a'), worldFrom('b'), worldFrom('c', { text: 'Own' })];
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** An engine that only keeps what it is asked. A test can hold its answers back, and lose it. */
function engineOn(backend, stage) {
  const engine = { backend, cues: [], frames: [], isDestroyed: false, morphFrames: 0 };
  const lost = new Promise((resolve) => (engine.lose = resolve));
  return Object.assign(engine, {
    async take(cue, motion) {
      engine.cues.push({ ...cue, motion });
      await stage.taking;
      engine.morphFrames = engine.cues.length > 1 ? 5 : 0;
    },
    async frame(request) {
      engine.frames.push(request);
      const costs = [{ workMs: stage.workMs, simulationMs: 1 }];
      return { picture: request.sizePx, costs, steps: 0, isMorphing: engine.morphFrames-- > 0 };
    },
    countAlive: async () => 123,
    untilLost: () => lost,
    destroy: () => (engine.isDestroyed = true),
  });
}

/** A director on a fake clock, with a display that refreshes every 20 ms. */
async function open(setup = {}, { reducesMotion = false, ...given } = {}) {
  const stage = {
    ...{ nowMs: 0, workMs: 5, requested: [], engines: [], shown: [], drawn: [], changes: 0 },
    screen: { sizeCssPx: [1280, 720], pixelRatio: 1 },
    ...given,
    get engine() {
      return stage.engines.at(-1);
    },
    async run(forMs) {
      for (const endMs = stage.nowMs + forMs; stage.nowMs < endMs; await settle()) {
        stage.nowMs += 20;
        for (const onFrame of stage.requested.splice(0)) onFrame(stage.nowMs);
      }
    },
    playedSec: () => stage.engine.frames.reduce((sum, { advance }) => sum + (advance.seconds ?? 0), 0),
    /** Until it is called, the engine takes no cue. */
    holdCues() {
      let release;
      stage.taking = new Promise((resolve) => (release = resolve));
      return release;
    },
    change: (part) => director.apply({ ...director.state.setup, ...part }),
  };
  const director = new Director(
    {
      reducesMotion,
      screen: () => stage.screen,
      nowMs: () => stage.nowMs,
      requestFrame: (onFrame) => stage.requested.push(onFrame),
      show: (picture) => stage.shown.push(picture),
      async openEngine(backend) {
        await stage.opening;
        stage.engines.push(engineOn(backend, stage));
        return stage.engine;
      },
      async drawText(text) {
        stage.drawn.push(text);
        if (text === '☃') throw new Error('The font has no ☃.');
        return { of: text };
      },
      describe: (error) => error.message,
      onChange: () => stage.changes++,
    },
    WORLDS,
    setup,
  );
  await settle();
  await stage.run(40);
  return Object.assign(stage, { director });
}

describe('the clock', () => {
  test('owes the world the time that passed, times the speed', async () => {
    const stage = await open({ speed: 2.5 });
    await stage.run(1000);
    expect(stage.playedSec()).toBeCloseTo(2.5, 9);
    expect(stage.director.state).toMatchObject({
      status: 'running',
      figures: { framesPerSec: 50, frameMs: 5, simulationMs: 1, drawn: 123, sizePx: [1280, 720] },
    });
  });

  test.each(['runs', 'holds back'])('stops in a hidden window that %s its last frame', async (browser) => {
    const stage = await open();
    const { screen, director } = stage;
    await stage.run(100);
    stage.screen = undefined;
    director.noteScreen();
    if (browser === 'runs') await stage.run(100);
    expect(stage.requested).toHaveLength(browser === 'runs' ? 0 : 1);
    stage.nowMs += 60_000;
    stage.screen = screen;
    director.noteScreen();
    await stage.run(40);
    expect(stage.playedSec()).toBeCloseTo(0.1 + 0.02, 9);
  });

  test('asks for no frame while paused, but for each step and change', async () => {
    const stage = await open();
    stage.director.step();
    stage.director.step();
    await stage.run(100);
    stage.change({ size: 2 });
    await stage.run(100);
    expect(stage.engine.frames.slice(1).map(({ advance }) => advance)).toEqual([{ steps: 2 }, { steps: 0 }]);
    expect(stage.requested).toEqual([]);
    expect(stage.director.state.figures.framesPerSec).toBe(0);
    stage.director.play();
    await stage.run(40);
    expect(stage.playedSec()).toBeCloseTo(0.02, 9);
  });

  test('starts paused under reduced motion, and plays when it is asked to', async () => {
    const stage = await open({}, { reducesMotion: true });
    await stage.run(200);
    expect(stage.director.state).toMatchObject({ isPaused: true, status: 'running' });
    expect([stage.engine.cues[0].motion, stage.shown.length]).toEqual(['still', 1]);
    stage.director.play();
    await stage.run(120);
    expect(stage.playedSec()).toBeCloseTo(0.1, 9);
  });
});

describe('quality', () => {
  const countOf = ({ engine }) => engine.cues.at(-1).knobs.count ?? 100;

  test('follows the work, and not a display that is slower than the work', async () => {
    const stage = await open({}, { workMs: 21 });
    for (let frame = 0; frame < 50; frame++) await stage.run(20).then(() => (stage.nowMs += 80));
    expect([countOf(stage), stage.director.state.figures.framesPerSec]).toEqual([100, 10]);
    stage.workMs = 40;
    await stage.run(980);
    expect(countOf(stage)).toBe(80);
  });

  test('is all there with adaptive quality off, where the count still follows the screen', async () => {
    const stage = await open({}, { workMs: 40 });
    await stage.run(13_000);
    expect([countOf(stage), stage.shown.at(-1)]).toEqual([30, [704, 396]]);
    expect(stage.director.state.figures).toMatchObject({ budget: 0.3, budgetCount: 30, resolution: 0.55 });
    stage.change({ isAdaptive: false });
    stage.screen = { sizeCssPx: [640, 720], pixelRatio: 1 };
    await stage.run(3000);
    expect([countOf(stage), stage.shown.at(-1)]).toEqual([50, [640, 720]]);
  });

  test('is all there for an export, from its start to its end', async () => {
    const stage = await open({}, { workMs: 40 });
    await stage.run(13_000);
    const seen = [];
    const look = () => seen.push([countOf(stage), stage.shown.at(-1), stage.engine.morphFrames > 0]);
    let end;
    const exported = stage.director.atFullQuality(() => (look(), new Promise((resolve) => (end = resolve))));
    await stage.run(5000);
    look();
    end('file');
    expect(await exported).toBe('file');
    await stage.run(200);
    look();
    const full = [100, [1280, 720], false];
    expect(seen).toEqual([full, full, [30, [704, 396], false]]);
  });
});

test('of many quick switches the engine gets the first and the last, and plays on meanwhile', async () => {
  const stage = await open();
  const release = stage.holdCues();
  for (const world of 'bcabac') {
    stage.change({ world });
    await stage.run(20);
  }
  expect(stage.playedSec()).toBeCloseTo(0.12, 9);
  release();
  await stage.run(100);
  expect(stage.engine.cues.map(({ world }) => world)).toEqual(['a', 'b', 'c']);
});

test('a link starts afresh, even the one that is playing, and a paused morph shows in the figures', async () => {
  const stage = await open();
  stage.director.pause();
  stage.change({ world: 'b' });
  await stage.run(60);
  expect(stage.director.state.figures.isMorphing).toBe(true);
  stage.director.step();
  stage.director.point('press');
  stage.director.open(stage.director.state.setup);
  await stage.run(60);
  expect(stage.engine.cues.map(({ opening }) => opening)).toEqual([0, 0, 1]);
  expect(stage.engine.frames.at(-1)).toMatchObject({ advance: { steps: 0 }, gestures: [] });
});

test('a text is drawn once, for a world that has one, and one that cannot be drawn is told of', async () => {
  const stage = await open({ text: 'Hi' });
  expect(stage.drawn).toEqual([]);
  for (const part of [{ world: 'c' }, { size: 2 }, { text: '☃' }]) {
    stage.change(part);
    await stage.run(60);
  }
  expect(stage.drawn).toEqual(['Hi', '☃']);
  expect(stage.engine.cues.map(({ lettering }) => lettering?.of)).toEqual([undefined, 'Hi', 'Hi', undefined]);
  expect(stage.director.state).toMatchObject({ status: 'running', failure: 'The font has no ☃.' });
  stage.change({ text: 'Ho' });
  await stage.run(60);
  expect(stage.director.state.failure).toBeUndefined();
});

test('gestures reach the next frame in order, and of a run of moves only the last', async () => {
  const stage = await open({ pointerMode: 'swirl' });
  for (const gesture of [[1, 1], [2, 2], 'press', 'release', [3, 3]]) stage.director.point(gesture);
  await stage.run(40);
  expect(stage.engine.frames.slice(-2)).toMatchObject([
    { pointerMode: 'swirl', gestures: [[2, 2], 'press', 'release', [3, 3]] },
    { gestures: [] },
  ]);
});

test('the tour goes round the worlds, and waits for someone who plays', async () => {
  const stage = await open({ world: 'c', size: 2 });
  const worldAfter = async (ms) => {
    await stage.run(20);
    stage.nowMs += ms;
    await stage.run(20);
    return stage.director.state.setup.world;
  };
  expect(await worldAfter(TOUR_STAY_MS)).toBe('c');
  stage.director.setTouring(true);
  expect(await worldAfter(TOUR_STAY_MS)).toBe('a');
  expect(await worldAfter(TOUR_STAY_MS / 2)).toBe('a');
  stage.director.point('press');
  expect(await worldAfter(TOUR_STAY_MS / 2)).toBe('a');
  expect(await worldAfter(TOUR_STAY_MS / 2)).toBe('b');
  expect(stage.director.state.setup.size).toBe(2);
});

describe('the engine', () => {
  test('is replaced when it is lost, by the CPU at the third time, and then given up', async () => {
    const stage = await open({ world: 'b' });
    for (let loss = 1; loss <= 6; loss++) {
      expect(stage.director.state.status).toBe('running');
      expect(stage.engine.cues).toMatchObject([{ world: 'b' }]);
      stage.engine.lose();
      await stage.run(100);
    }
    expect(stage.engines.map(({ backend }) => backend).join()).toBe('auto,auto,auto,cpu,cpu,cpu');
    expect(stage.engines.every(({ isDestroyed }) => isDestroyed)).toBe(true);
    expect(stage.director.state).toMatchObject({
      status: 'stopped',
      failure: 'The graphics device was lost.',
    });
    expect(stage.requested).toEqual([]);
  });

  test('is replaced when a frame fails', async () => {
    const stage = await open();
    stage.engine.frame = () => Promise.reject(new Error('The GPU failed.'));
    await stage.run(100);
    expect(stage.engines.map(({ isDestroyed }) => isDestroyed)).toEqual([true, false]);
    expect(stage.director.state.status).toBe('running');
  });

  test('goes with `destroy`, after which nothing is asked, told or left waiting', async () => {
    const stage = await open();
    const waiting = stage.director.untilShown();
    stage.director.destroy();
    const { changes, engine } = stage;
    const frames = engine.frames.length;
    engine.lose();
    stage.change({ world: 'b' });
    await Promise.all([waiting, stage.run(100)]);
    expect([engine.isDestroyed, engine.frames.length, stage.engines.length]).toEqual([true, frames, 1]);
    expect([stage.changes, stage.requested]).toEqual([changes, []]);
  });

  test('goes with a `destroy` that came while it was opening', async () => {
    let finish;
    const stage = await open({}, { opening: new Promise((resolve) => (finish = resolve)) });
    stage.director.destroy();
    finish();
    await stage.run(40);
    expect(stage.engines).toMatchObject([{ isDestroyed: true, cues: [] }]);
  });
});
