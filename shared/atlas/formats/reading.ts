import { quote } from '../../messages';

export const frameCalled = (name: string): string => `the frame ${quote(name)}`;

export const POLYGONS_WARNING = 'Polygon outlines are not read, so a frame may show parts of its neighbours.';

/** There and back with each end shown once, so that it loops evenly. */
export const pingPong = <T>(frames: readonly T[]): T[] => [...frames, ...frames.slice(1, -1).reverse()];
