import type { SystemProgram } from '../compiler/program';
import type { Rgba, Vec2 } from '../document/values';
import type { Player } from '../engine/player';
import { decoded } from '../light';
import { own, present } from '../lookup';
import { ahead, type Started } from './ahead';
import type { BakeSettings } from './bake-settings';
import { Bounds } from './bounds';
import { frameStep, Pace } from './exposures';
import { Outline } from './outline';
import { playing, type Reel, seek } from './reel';
import { FAINTEST_SOLID } from './sheet-pixels';
import type { Content } from './sheets';
import { MID_GREY, Sightings } from './sightings';
import type { Timing } from './timing';

/** What is fainter than this, as it is stored, does not decide the framing. */
const FAINTEST_FRAMED = 2 / 255;
/** The pixels of a survey's pictures: a tenth of those of a default frame. */
const SURVEY_AREA_PX = 80 * 80;
const LONGEST_SURVEY_SIDE_PX = 512;
/** What is thinner than this many of them may slip between their centres, so its quad counts. */
const THINNEST_SEEN_PX = 4;
/** If what shows fills less of the pictures' area than this, a closer look is worth its time. */
const LEAST_FILL = 0.3;
const MOST_LOOKS = 3;
const MOST_STEPS_A_FRAME = 16;
/** In steps. */
const AN_INSTANT = 1e-3;

/** What a clip's pictures hold, and where. */
export interface Survey {
  /** Around all that shows, and how much too large it may be on each side. */
  readonly bounds: Bounds;
  readonly slackPx: number;
  readonly content: Content;
  readonly sightings: Sightings;
  /** The brightest colour of any one particle. */
  readonly brightest: number;
  /** The systems that show, and blend in a way that an alpha may not hold. */
  readonly tinting: readonly SystemProgram[];
  /** Of each frame, if the shutter stays open. */
  readonly paces: readonly Pace[];
}

/** Plays a clip to find where its quads are, then draws it small to see what of them shows. */
export async function survey(
  reel: Reel,
  timing: Timing,
  { motionBlur = 0, pixelArt }: BakeSettings,
  onProgress: (share: number) => void,
): Promise<Survey> {
  const { light } = reel.program;
  // Half of what pixel art keeps, because a small picture thins out fine detail.
  const faintest = decoded(pixelArt ? FAINTEST_SOLID / 2 : FAINTEST_FRAMED, light);
  const frames = Array.from({ length: timing.frames + timing.fadeFrames }, (_, frame) =>
    instantsOf(timing, frame, motionBlur),
  );
  const outline = new Outline(reel.program, faintest);
  const paces = await trace(reel, frames, outline, motionBlur > 0, (share) => onProgress(share / 3));
  const { patches, brightest } = outline;
  const tinting = reel.program.systems.filter(
    (system) =>
      ['multiply', 'screen'].includes(system.blend) && patches.some((patch) => patch.system === system),
  );
  let found = { bounds: outline.reach, slackPx: 0, sightings: new Sightings(light, faintest) };
  let thin = patches;
  for (let looks = 0; looks < MOST_LOOKS && !found.bounds.isEmpty; looks++) {
    const within = found.bounds;
    const report = (share: number): void => onProgress(looks === 0 ? (1 + 2 * share) / 3 : 1);
    const sightings = new Sightings(light, faintest);
    const pixelPx = await look(reel, frames.flat(), within, sightings, tinting.length > 0, report);
    thin = patches.filter(({ thickestPx }) => thickestPx < 2 * THINNEST_SEEN_PX * pixelPx);
    // What lies between the last pixel that showed it and the first that did not may show in a larger picture.
    const bounds = new Bounds().includeAll(sightings.bounds, pixelPx);
    for (const patch of thin) bounds.includeAll(patch.bounds);
    // An effect that is faint all over is framed all the same.
    found = { bounds: bounds.isEmpty ? within : bounds.keepWithin(within), slackPx: pixelPx, sightings };
    if (found.bounds.width * found.bounds.height >= LEAST_FILL * within.width * within.height) break;
  }
  const isLight = ({ blend }: SystemProgram): boolean => blend === 'add' || blend === 'screen';
  const covers = found.sightings.covers || thin.some(({ system }) => !isLight(system));
  const adds = found.sightings.adds || thin.some(({ system }) => isLight(system));
  const content = adds ? (covers ? 'mixed' : 'additive') : 'normal';
  return { ...found, content, brightest, tinting, paces };
}

/** While a frame's shutter is open: each side of the steps' ends, since that is where particles die and bursts begin. */
function instantsOf(timing: Timing, frame: number, motionBlur: number): number[] {
  const middle = frameStep(timing, frame);
  if (motionBlur === 0) return [middle];
  const openSteps = motionBlur * timing.stepsPerFrame;
  const [opens, closes] = [middle - openSteps / 2, middle + openSteps / 2];
  const instants = [Math.min(opens + AN_INSTANT, closes)];
  const stride = Math.ceil(openSteps / MOST_STEPS_A_FRAME);
  for (let step = Math.ceil(opens + AN_INSTANT); step + AN_INSTANT < closes; step += stride) {
    instants.push(step, step + AN_INSTANT);
  }
  return [...instants, closes];
}

/** Fills in `outline`, and gives each frame's pace if that is needed. */
function trace(
  reel: Reel,
  frames: readonly (readonly number[])[],
  outline: Outline,
  needsPace: boolean,
  onProgress: (share: number) => void,
): Promise<Pace[]> {
  return playing(reel, async (player) => {
    const paces: Pace[] = [];
    for (const [frame, instants] of frames.entries()) {
      for (const instant of instants) {
        const lag = await seek(player, instant);
        const [sprites, rungs] = await Promise.all([player.readSprites(lag), player.readRibbons(lag)]);
        for (const system of reel.program.systems) {
          outline.includeSprites(system, present(own(sprites, system.id), 'sprites'));
          outline.includeRibbons(system, present(own(rungs, system.id), 'rungs'));
        }
        if (needsPace) await timeMotion(player, (paces[frame] ??= new Pace()));
      }
      onProgress((frame + 1) / frames.length);
    }
    return paces;
  });
}

async function timeMotion(player: Player, pace: Pace): Promise<void> {
  const [before, after, rungsBefore, rungsAfter] = await Promise.all([
    player.readSprites(1),
    player.readSprites(0),
    player.readRibbons(1),
    player.readRibbons(0),
  ]);
  for (const [id, sprites] of Object.entries(after))
    pace.includeSprites(present(own(before, id), 'sprites'), sprites);
  for (const [id, rungs] of Object.entries(rungsAfter))
    pace.includeRibbons(present(own(rungsBefore, id), 'rungs'), rungs);
}

/** Shows `sightings` a small picture of each instant, and gives the size of their pixels. */
async function look(
  reel: Reel,
  instants: readonly number[],
  { left, top, width, height }: Bounds,
  sightings: Sightings,
  overGreyToo: boolean,
  onProgress: (share: number) => void,
): Promise<number> {
  const pixelPx = Math.max(
    Math.sqrt((width * height) / SURVEY_AREA_PX),
    Math.max(width, height) / LONGEST_SURVEY_SIDE_PX,
  );
  const size: Vec2 = [Math.ceil(width / pixelPx) + 1, Math.ceil(height / pixelPx) + 1];
  const center: Vec2 = [left + width / 2, top + height / 2];
  const target = reel.backend.createTarget(...size);
  async function* pictures(
    player: Player,
  ): AsyncGenerator<Started<[Float32Array, Float32Array | undefined]>> {
    for (const instant of instants) {
      const lag = await seek(player, instant);
      const over = (background: Rgba): Promise<Float32Array> => {
        player.draw(target, { center, scale: 1 / pixelPx, background, lag });
        return target.read();
      };
      const grey: Rgba = [MID_GREY, MID_GREY, MID_GREY, 1];
      yield { result: Promise.all([over([0, 0, 0, 0]), overGreyToo ? over(grey) : undefined]) };
    }
  }
  try {
    await playing(reel, async (player) => {
      let seen = 0;
      for await (const [clear, overGrey] of ahead(pictures(player), reel.backend.concurrency)) {
        sightings.include(clear, overGrey, { size, center, pixelPx });
        onProgress(++seen / instants.length);
      }
    });
  } finally {
    target.destroy();
  }
  return pixelPx;
}
