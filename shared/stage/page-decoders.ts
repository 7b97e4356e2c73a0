import { decodePng } from '../bake/decode-png';
import { fromBase64 } from '../base64';
import type { Decoders } from './page-data';

export const DECODERS: Decoders = {
  floats: (base64) => new Float32Array(fromBase64(base64).buffer),
  image: (pngBase64) => decodePng(fromBase64(pngBase64)),
};
