import { present } from '#shared/lookup';
import type { ExportResult } from './export-store';

export interface FlipbookFrames {
  draw(context: CanvasRenderingContext2D, index: number): Promise<void>;
  close(): void;
}

/** Decodes the files as they were written, so that what plays is what a game gets. */
export async function openFlipbook({ report, pictures }: ExportResult): Promise<FlipbookFrames> {
  const [width, height] = report.clip.size;
  const paths = [...pictures.keys()].sort();
  const framePaths = paths.filter((path) => path.startsWith('frames/'));
  const sheetFile = framePaths.length === 0 ? [...pictures.values()][0] : undefined;
  const sheet = sheetFile && (await createImageBitmap(sheetFile));

  // One frame is decoded at a time: a long clip of large frames would not fit in memory.
  function decode(index: number): Promise<ImageBitmap> {
    if (!sheet) return createImageBitmap(present(pictures.get(framePaths[index] ?? ''), `frame ${index}`));
    const columns = Math.floor(sheet.width / width);
    return createImageBitmap(
      sheet,
      (index % columns) * width,
      Math.floor(index / columns) * height,
      width,
      height,
    );
  }

  return {
    async draw(context, index) {
      const frame = await decode(index);
      context.clearRect(0, 0, width, height);
      context.drawImage(frame, 0, 0);
      frame.close();
    },
    close: () => sheet?.close(),
  };
}
