import { clamp } from '../../clamp';
import { LIMITS } from '../../document/limits';
import { freeName } from '../../document/names';
import type { Sprite } from '../../document/schema';
import { stemOfPath } from '../../file-names';
import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';
import { own } from '../../lookup';
import { figure, quote } from '../../messages';
import type { ImportedTexture } from '../importer';
import { pictureAt } from '../picture-at';
import type { Say } from '../remarks';
import type { Project, SourceSystem, SourceTexture } from './project';

/** Every particle is a square of this side at scale 1, whatever the shape of its picture. */
const SPRITE_PX = 8;
const DISC_PX = 128;
/** The share of the disc's radius at which its alpha has a corner, and that alpha. */
const DISC_KNEE = { radius: 0.55, alpha: 0.55 };

/** What Pylinka draws without a texture. Its rim is fuller than that of our own dot. */
function drawDisc(): RgbaImage {
  const data = new Uint8Array(DISC_PX * DISC_PX * 4).fill(255);
  const fromCenter = (index: number): number => (2 * index + 1) / DISC_PX - 1;
  for (let pixel = 0; pixel < DISC_PX * DISC_PX; pixel++) {
    const radius = Math.hypot(fromCenter(pixel % DISC_PX), fromCenter(Math.floor(pixel / DISC_PX)));
    const core = 1 - ((1 - DISC_KNEE.alpha) * radius) / DISC_KNEE.radius;
    const rim = (DISC_KNEE.alpha * (1 - radius)) / (1 - DISC_KNEE.radius);
    data[pixel * 4 + 3] = Math.round(255 * Math.max(Math.min(core, rim), 0));
  }
  return { width: DISC_PX, height: DISC_PX, data };
}

interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly spacing: number;
}

function gridOf({ id, name, cols, rows, pad }: SourceTexture): Grid {
  const whole = (value: number, least: number): number => clamp(Math.floor(value), least, LIMITS.imageSidePx);
  const grid = { columns: whole(cols, 1), rows: whole(rows, 1), spacing: whole(pad, 0) };
  if (grid.columns * grid.rows > LIMITS.frames)
    throw new InputError(
      `the texture ${quote(name ?? id)} has ${cols}×${rows} frames, and the limit is ${figure(LIMITS.frames)}`,
    );
  return grid;
}

/** How far our last cell's far edge lies from Pylinka's, whose sheets also have padding after their last cell. */
function cutErrorPx(sidePx: number | undefined, cells: number, spacingPx: number): number {
  if (sidePx === undefined) return 0;
  const pitchPx = (sidePx + spacingPx) / cells;
  const ours = Math.floor((cells - 1) * pitchPx) + Math.floor(pitchPx);
  return Math.abs(ours - cells * Math.round(sidePx / cells));
}

/** A row is one animation, and a particle never leaves its row. */
function playingOf(texture: SourceTexture, subject: string, say: Say): Sprite {
  const { columns, rows } = gridOf(texture);
  const timing: Sprite =
    texture.play === 'once'
      ? { play: 'stretch' }
      : texture.fps === undefined
        ? {}
        : { fps: Math.max(texture.fps, 0) };
  const played = columns > 1 ? timing : {};
  if (rows === 1) return played;
  if (texture.pick === 'per-particle') return { pick: columns > 1 ? 'animation' : 'frame', ...played };
  say(
    `${subject} shows its first row. With "per-spawn", Pylinka picks a row each time that the effect starts.`,
  );
  return { frames: columns > 1 ? 'row 0' : '0'.padStart(String(rows - 1).length, '0'), ...played };
}

/** The images of one project, gathered as its systems ask for them. */
export class Pictures {
  readonly images: Record<string, ImportedTexture> = {};
  private readonly names = new Map<unknown, string>();

  constructor(private readonly project: Project) {}

  spriteOf(system: SourceSystem, say: Say): Sprite {
    const { systems, systemTextures, activeTextureId, textures } = this.project;
    const isUnassigned = system === systems[0] && !Object.hasOwn(systemTextures, system.id);
    const id = isUnassigned ? activeTextureId : own(systemTextures, system.id);
    const texture = textures.find((each) => each.id === id);
    if (!texture) {
      if (id !== undefined) say(`The file has no texture ${quote(id)}, so the system draws a plain disc.`);
      return {
        size: SPRITE_PX,
        texture: this.nameFor(drawDisc, 'disc', () => ({ image: [{ pixels: drawDisc() }] })),
      };
    }
    const name = this.nameOfTexture(texture);
    const subject = `The texture ${quote(name)}`;
    const { columns, rows, spacing } = gridOf(texture);
    const errorPx = Math.max(
      cutErrorPx(texture.width, columns, spacing),
      cutErrorPx(texture.height, rows, spacing),
    );
    if (errorPx > 0)
      say(`${subject} is cut evenly, so its cells lie up to ${errorPx} px from where Pylinka cuts them.`);
    return { size: SPRITE_PX, texture: name, ...playingOf(texture, subject, say) };
  }

  /** The name of its image. Undefined if that cannot be had, which leaves the graph's own shape in charge. */
  maskOf(src: string, say: Say): string | undefined {
    const picture = pictureAt(src);
    if ('damaged' in picture) {
      say(`The mask is left out, because ${picture.damaged}.`);
      return undefined;
    }
    if (
      /^data:image\/svg/i.test(src) &&
      'bytes' in picture &&
      new TextDecoder().decode(picture.bytes).includes('<text')
    )
      say("The mask's text is set in Inter Bold, whatever font it names.");
    return this.nameFor(src, 'named' in picture ? stemOfPath(src) : 'mask', () => ({ image: [picture] }));
  }

  /** Adds the textures that no system shows, since they are part of the artist's library. */
  addUnused(): void {
    for (const texture of this.project.textures) this.nameOfTexture(texture);
  }

  private nameOfTexture(texture: SourceTexture): string {
    return this.nameFor(texture, stemOfPath(texture.name ?? ''), () => {
      const { columns, rows, spacing } = gridOf(texture);
      const settings = {
        ...(columns > 1 && { columns }),
        ...(rows > 1 && { rows }),
        ...(spacing > 0 && { spacing }),
      };
      return { image: [pictureAt(texture.src)], settings };
    });
  }

  private nameFor(source: unknown, wanted: string, make: () => ImportedTexture): string {
    const name = this.names.get(source) ?? freeName(wanted.trim() || 'texture', Object.keys(this.images));
    if (!this.names.has(source)) this.images[name] = make();
    this.names.set(source, name);
    return name;
  }
}
