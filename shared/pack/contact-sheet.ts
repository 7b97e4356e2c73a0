import type { Drawing } from '../bake/sheets';
import type { BakedPack, Output } from '../bake/targets/target';

export const CONTACT_SHEET_DRAWING: Drawing = { blends: ['normal', 'add'], light: 'srgb' };

export function contactSheet({ name }: BakedPack): Output {
  return { inputs: name, make: (files) => files.write(`${name}.html`, '<!doctype html>') };
}
