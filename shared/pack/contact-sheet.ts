import type { Workforce } from '../bake/chores';
import type { Drawing } from '../bake/sheets';
import { forClips } from '../bake/targets/held-clip';
import type { BakedClip, BakedPack, Output } from '../bake/targets/target';
import { escapeMarkup } from '../markup';
import { counted } from '../messages';
import page from './contact-sheet.html?raw';
import { copiedFrames, thumbnails } from './contact-sheet-pictures';

export const CONTACT_SHEET_DRAWING: Drawing = { blends: ['normal', 'add'], light: 'srgb', isForReview: true };

/** About 30 MB of the page, and 200 MB of the browser's memory if all are on screen. */
const MOST_COPIED_PIXELS = 48_000_000;

/** Each piece is a call to the host. */
const LEAST_PIECE_LENGTH = 2 ** 19;

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

const pixelsOf = ({ size, layers }: BakedClip): number =>
  size[0] * size[1] * layers.flatMap(({ boxes }) => boxes).filter(Boolean).length;

/** The page's script reads a clip from `data-clip`, and the pictures of each layer from the block after it. */
async function* cardOf(clip: BakedClip, shrunk: readonly string[] | undefined): AsyncIterable<string> {
  const { name, size, frames, fps, loop, pivot, pixelArt } = clip;
  const facts = `${size.join('×')} · ${counted(frames, 'frame')} · ${rounded(fps, 2)} fps`;
  const pivotPx = [pivot[0] * size[0], pivot[1] * size[1]].map((px) => rounded(px, 1)).join(', ');
  yield `<figure data-clip="${escapeMarkup(JSON.stringify({ name, size, frames, fps, loop, pivot, pixelArt }))}">
<canvas role="img" aria-label="${escapeMarkup(name)}"></canvas>
<figcaption><b>${escapeMarkup(name)}</b><i>${loop ? 'loop' : 'once'}</i>
<span>${facts}</span><span class="pivot">pivot ${pivotPx} px</span></figcaption>\n`;
  for (const [index, layer] of clip.layers.entries()) {
    yield `<script type="application/json" data-blend="${layer.blend}">`;
    yield* shrunk?.slice(index, index + 1) ?? copiedFrames(clip, layer);
    yield '</script>\n';
  }
  yield '</figure>\n';
}

async function* piecesOf({ name, clips }: BakedPack, workforce: Workforce): AsyncIterable<Uint8Array> {
  const encoder = new TextEncoder();
  const [head = '', tail = ''] = page.split('<!-- clips -->');
  const words: Record<string, string> = { name: escapeMarkup(name), count: counted(clips.length, 'clip') };
  let text = head.replace(/\{\{(name|count)\}\}/g, (_, key: string) => words[key] ?? '');
  const shrink = async (clip: BakedClip): Promise<string[] | undefined> =>
    pixelsOf(clip) <= MOST_COPIED_PIXELS / clips.length
      ? undefined
      : Promise.all(clip.layers.map((layer) => thumbnails(clip, layer, workforce)));
  for await (const [clip, shrunk] of forClips(clips, workforce, shrink)) {
    for await (const part of cardOf(clip, shrunk)) {
      text += part;
      if (text.length < LEAST_PIECE_LENGTH) continue;
      yield encoder.encode(text);
      text = '';
    }
  }
  yield encoder.encode(text + tail);
}

/** One page that plays every clip and needs no other file. Clips beyond their share of it go in as thumbnails. */
export function contactSheet(pack: BakedPack): Output {
  return {
    inputs: { name: pack.name, clips: pack.clips },
    mark: 'content="Sparkloom contact sheet"',
    make: (files, workforce) => files.write(`${pack.name}.html`, piecesOf(pack, workforce)),
  };
}
