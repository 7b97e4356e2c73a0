import { framePath } from '#shared/bake/targets/frames';
import { gridPath } from '#shared/bake/targets/grid';
import { present } from '#shared/lookup';
import type { ExportResult } from './export-store';
import { hostFolder } from './host-folder';

export interface FlipbookFrames {
  draw(context: CanvasRenderingContext2D, index: number): Promise<void>;
  close(): void;
}

/** Decodes the files as they were written, so that what plays is what a game gets. */
export async function openFlipbook({ report, folder }: ExportResult): Promise<FlipbookFrames> {
  const { name, grid, size } = report.clip;
  const [width, height] = size;
  const decode = async (path: string): Promise<ImageBitmap> =>
    createImageBitmap(
      new Blob([present(await hostFolder(folder).read(path), path) as Uint8Array<ArrayBuffer>]),
    );
  const sheet = grid && (await decode(gridPath({ name })));

  // One frame at a time: a long clip of large frames would not fit in memory.
  function frameAt(index: number): Promise<ImageBitmap> {
    if (!sheet) return decode(framePath(name, index));
    const [column, row] = [index % grid.columns, Math.floor(index / grid.columns)];
    return createImageBitmap(sheet, column * width, row * height, width, height);
  }

  return {
    async draw(context, index) {
      const frame = await frameAt(index);
      context.clearRect(0, 0, width, height);
      context.drawImage(frame, 0, 0);
      frame.close();
    },
    close: () => sheet?.close(),
  };
}
