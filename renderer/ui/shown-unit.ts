import { type NumberLimits, tidy } from './numbers';

/** How the window shows a number that the file holds in some unit. */
export interface ShownUnit {
  readonly name: string | undefined;
  toShown(stored: number): number;
  toStored(shown: number): number;
  limits(stored: NumberLimits): NumberLimits;
}

/** With this, a pixel of scrubbing turns an angle by a degree. */
const TYPICAL_DEGREES = 100;

const same = <T>(value: T): T => value;
const toDegrees = (angleRad: number): number => tidy((angleRad / Math.PI) * 180);

export function shownUnit(unit: string | undefined, inDegrees: boolean): ShownUnit {
  if (!inDegrees || unit === undefined || !/^rad(\/|$)/.test(unit)) {
    return { name: unit, toShown: same, toStored: same, limits: same };
  }
  return {
    name: unit.replace('rad', '°'),
    toShown: toDegrees,
    toStored: (degrees) => (degrees / 180) * Math.PI,
    limits: ({ min, max }) => ({
      min: min && toDegrees(min),
      max: max && toDegrees(max),
      typicalSize: TYPICAL_DEGREES,
    }),
  };
}
