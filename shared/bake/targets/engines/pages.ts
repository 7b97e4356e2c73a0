import type { Region } from '../../../atlas/atlas';
import { distinctNames } from '../../../atlas/distinct-names';
import type { PageListing } from '../../../atlas/formats/format';
import { EMPTY_BOX } from '../../../atlas/pack';
import { DEFAULT_PACK_SETTINGS } from '../../../atlas/pack-settings';
import { layOutOnePage, type PageLayout } from '../../../atlas/page-layout';
import { LIMITS } from '../../../document/limits';
import type { Vec2 } from '../../../document/values';
import { InputError } from '../../../input-error';
import { present } from '../../../lookup';
import { quote } from '../../../messages';
import type { BakedClip, BakedPack, ClipTarget, Layer, Output } from '../target';
import type { PageOrder } from './draw-page';
import { stableId } from './files';

const { extrude, padding } = DEFAULT_PACK_SETTINGS;
const LARGEST_PAGE: Vec2 = [LIMITS.imageSidePx, LIMITS.imageSidePx];
const NAME_DIGITS = 8;

export interface FrameRegion extends Region {
  readonly layer: Layer;
  readonly frame: number;
}

export interface Page extends PageListing {
  /** Without an extension. */
  readonly name: string;
  /** Each layer's frames are in order, here and from page to page. */
  readonly regions: readonly FrameRegion[];
}

export interface Pages {
  readonly pages: readonly Page[];
  readonly notes: readonly string[];
  pagesOf(layers: readonly Layer[]): Page[];
}

export interface PageRules {
  frameName(layer: Layer, frame: number): string;
  /** Whether a page grows, as far as it can, before a layer is cut in two. */
  readonly keepsLayersWhole?: boolean;
}

/** Frames of one layer that follow each other. */
interface Run {
  readonly clip: BakedClip;
  readonly layer: Layer;
  readonly frames: readonly number[];
  readonly id: string;
}

interface Filled {
  readonly runs: readonly Run[];
  readonly layout: PageLayout;
}

export const checkFrameFitsPage: NonNullable<ClipTarget['check']> = ({ size }) => {
  const mostPx = LIMITS.imageSidePx - 2 * extrude;
  if (Math.max(...size) <= mostPx) return;
  throw new InputError(
    `A frame of ${size.join('×')} does not fit on an atlas page. Use at most ${mostPx} pixels a side.`,
  );
};

/** The engine sets these for a whole texture, so layers that differ in them never share a page. */
const textureKindOf = (clip: BakedClip, layer: Layer): Pick<Page, 'isPremultiplied' | 'isPixelArt'> => ({
  isPremultiplied: layer.blend === 'premultiplied',
  isPixelArt: clip.pixelArt,
});

const runOf = (clip: BakedClip, layer: Layer, frames: readonly number[]): Run => ({
  ...{ clip, layer, frames },
  id: stableId(layer.name, frames[0], textureKindOf(clip, layer)),
});

function fit(runs: readonly Run[], maxSize: Vec2): Filled | undefined {
  const cells = runs.flatMap(({ layer, frames }) =>
    frames.map((frame): Vec2 => {
      const [width, height] = (layer.boxes[frame] ?? EMPTY_BOX).size;
      return [width + 2 * extrude, height + 2 * extrude];
    }),
  );
  const layout = layOutOnePage(cells, { maxSize, padding, powerOfTwo: false, rotate: false });
  return layout && { runs, layout };
}

/** Near the middle, at the run with the least id: unlike the middle itself, that seldom moves as clips come and go. */
function placeToCut(runs: readonly Run[]): number {
  const margin = Math.ceil(runs.length / 3);
  const ids = runs.slice(margin, runs.length - margin + 1).map(({ id }) => id);
  return margin + ids.indexOf(ids.reduce((least, id) => (id < least ? id : least)));
}

/**
 * Cuts the list in two until each part fits on a page. The cuts depend on names and not on sizes, so a clip that
 * grows moves no clip on another page, as it would if pages were filled in turn.
 */
function divide(runs: readonly Run[], pageSize: Vec2, rules: PageRules): Filled[] {
  const filled = fit(runs, pageSize);
  if (filled) return [filled];
  if (runs.length > 1) {
    const cut = placeToCut(runs);
    return [runs.slice(0, cut), runs.slice(cut)].flatMap((part) => divide(part, pageSize, rules));
  }
  const { clip, layer, frames } = present(runs[0], 'a run');
  if (frames.length === 1) return [present(fit(runs, LARGEST_PAGE), 'a page for a frame')];
  const grown = rules.keepsLayersWhole && frames.length === clip.frames && fit(runs, LARGEST_PAGE);
  if (grown) return [grown];
  const half = Math.ceil(frames.length / 2);
  return [frames.slice(0, half), frames.slice(half)].flatMap((part) =>
    divide([runOf(clip, layer, part)], pageSize, rules),
  );
}

function pageOf({ runs, layout }: Filled, name: string, rules: PageRules): Page {
  const corners = new Map(layout.placements.map(({ item, at }) => [item, at]));
  const regions = runs
    .flatMap(({ clip, layer, frames }) => frames.map((frame) => ({ clip, layer, frame })))
    .map(({ clip, layer, frame }, item): FrameRegion => {
      const [left, top] = present(corners.get(item), 'a place');
      const box = layer.boxes[frame] ?? EMPTY_BOX;
      return {
        ...{ layer, frame, name: rules.frameName(layer, frame), page: 0, turn: 'none' },
        ...{ at: [left + extrude, top + extrude], size: box.size, offset: box.at },
        ...{ sourceSize: clip.size, pivot: clip.pivot },
      };
    });
  const { clip, layer } = present(runs[0], 'a run');
  return { name, image: `${name}.png`, size: layout.size, regions, ...textureKindOf(clip, layer) };
}

/** Places every frame from its box alone. A page is named after what starts it, so that others can come and go. */
export function layOutPack({ name, pageSize, clips }: BakedPack, rules: PageRules): Pages {
  const runsByKind = new Map<string, Run[]>();
  for (const clip of clips) {
    for (const layer of clip.layers) {
      const kind = JSON.stringify(textureKindOf(clip, layer));
      if (!runsByKind.has(kind)) runsByKind.set(kind, []);
      runsByKind.get(kind)?.push(runOf(clip, layer, [...layer.boxes.keys()]));
    }
  }
  const filled = [...runsByKind.values()].flatMap((runs) => divide(runs, pageSize, rules));
  const names = distinctNames(filled.map(({ runs }) => `${name}-${runs[0]?.id.slice(0, NAME_DIGITS)}`));
  const pagesByLayer = new Map<Layer, Page[]>();
  const notes = new Map<Layer, string>();
  const pages = filled.map((each, index) => {
    const page = pageOf(each, present(names[index], 'a name'), rules);
    for (const { layer } of each.runs) {
      pagesByLayer.set(layer, [...(pagesByLayer.get(layer) ?? []), page]);
      if (page.size[0] <= pageSize[0] && page.size[1] <= pageSize[1]) continue;
      const sizes = `${page.size.join('×')}, past the pack's page size of ${pageSize.join('×')}`;
      notes.set(layer, `${quote(layer.name)} needs a page of ${sizes}.`);
    }
    return page;
  });
  return {
    pages,
    notes: [...notes.values()],
    pagesOf: (layers) => [...new Set(layers.flatMap((layer) => pagesByLayer.get(layer) ?? []))],
  };
}

async function orderFor({ size, regions, isPremultiplied }: Page): Promise<PageOrder> {
  const frames = [];
  for (const { layer, frame, at } of regions) {
    const box = layer.boxes[frame];
    if (box) frames.push({ png: await layer.readPng(frame), box, at });
  }
  return { size, isPremultiplied, extrude, frames };
}

export function pageOutput(folder: string, page: Page): Output {
  const path = `${folder}/${page.image}`;
  const digests = [...new Set(page.regions.map(({ layer }) => layer))].map(({ digest }) => digest);
  return {
    inputs: [path, page.size, digests, page.regions.map(({ frame, at }) => [frame, ...at])],
    pixels: page.size[0] * page.size[1],
    make: async (files, workforce) =>
      files.write(path, await workforce.run('drawPage', await orderFor(page))),
  };
}
