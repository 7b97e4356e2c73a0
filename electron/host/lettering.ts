import opentype from 'opentype.js';
import { type RgbaImage, TEXT_EM_PX, TEXT_LINE_PX, TEXT_MARGIN_PX } from '#shared/image';
import { InputError } from '#shared/input-error';
import { escapeMarkup } from '#shared/markup';
import { FONT, newRasteriser, pixelsOf } from './svg';

const font = opentype.parse(Uint8Array.from(FONT).buffer);

/** White lettering of the size `TEXT_EM_PX`, centred on its ink. */
export async function drawLettering(text: string): Promise<RgbaImage> {
  const lines = text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize()
    .split(/\r?\n/)
    .map((line) => line.replace(/\s/g, ' '));
  checkCharacters(lines.join(''));
  const body = lines
    .map((line, index) => `<text y="${index * TEXT_LINE_PX}">${escapeMarkup(line)}</text>`)
    .join('');
  const svgOf = (...viewBox: number[]): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox.join(' ')}" xml:space="preserve"
      font-size="${TEXT_EM_PX}" text-anchor="middle" fill="white">${body}</svg>`;

  const draw = await newRasteriser();
  const ink = draw(svgOf(0, 0, 1, 1)).getBBox();
  if (!ink || !(ink.width > 0)) throw new InputError('it has no visible character');
  const [width, height] = [
    Math.ceil(ink.width) + 2 * TEXT_MARGIN_PX,
    Math.ceil(ink.height) + 2 * TEXT_MARGIN_PX,
  ];
  const [left, top] = [ink.x + (ink.width - width) / 2, ink.y + (ink.height - height) / 2];
  return pixelsOf(draw(svgOf(left, top, width, height)));
}

function checkCharacters(text: string): void {
  const lacking = [...new Set(text)].filter((each) => /\p{Cc}/u.test(each) || !font.charToGlyphIndex(each));
  if (lacking.length === 0) return;
  const named = lacking.map((each) => {
    const code = each.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return `${JSON.stringify(each)} (U+${code})`;
  });
  throw new InputError(`the font has no ${named.join(', ')}`);
}
