import type { Workforce } from '../bake/chores';
import { hold } from '../bake/targets/held-clip';
import type { BakedClip, Layer } from '../bake/targets/target';
import { toBase64 } from '../base64';

/** The stored PNGs as they are: the JSON of `Pictures`, a frame at a time. */
export async function* copiedFrames({ size }: BakedClip, layer: Layer): AsyncIterable<string> {
  yield `{"cell":${JSON.stringify(size)},"columns":1,"rows":1,"pictures":[`;
  let frame = 0;
  for await (const png of layer.readPngs()) {
    yield `${frame > 0 ? ',' : ''}"${layer.boxes[frame] ? toBase64(png) : ''}"`;
    frame++;
  }
  yield ']}';
}

/** The JSON of `Pictures` that are scaled down and compressed. That is slow, so it is kept with the clip. */
export async function thumbnails(clip: BakedClip, layer: Layer, workforce: Workforce): Promise<string> {
  const make = async (): Promise<string> =>
    JSON.stringify(await workforce.run('shrinkLayer', await hold({ ...clip, layers: [layer] })));
  // What was kept comes from the export folder, and must not end the page's script element.
  return (await (layer.remember?.('thumbnails', make) ?? make())).replaceAll('<', '\\u003c');
}
