import { fromBase64 } from '../base64';
import type { Picture } from './importer';

/** A run that is no UTF-8, as a lone percent sign in an SVG file may start, stays as it is. */
export const percentDecoded = (text: string): string =>
  text.replace(/(?:%[0-9a-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });

/** What a data URL holds, or else the name itself. */
export function pictureAt(src: string): Picture {
  const [header] = /^data:[^,]*,/i.exec(src) ?? [];
  if (header === undefined) return src.trim() ? { named: src } : { damaged: 'its address is empty' };
  const body = percentDecoded(src.slice(header.length));
  if (!/;base64,$/i.test(header)) return { bytes: new TextEncoder().encode(body) };
  try {
    return { bytes: fromBase64(body) };
  } catch {
    return { damaged: 'its data URL is not valid base64' };
  }
}
