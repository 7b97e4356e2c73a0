import type { Vec2 } from '../document/values';
import type { PackSettings } from './pack-settings';
import { fillPage, type Placement, type Pose, Waiting } from './skyline';

export interface PageLayout {
  readonly size: Vec2;
  /** Their sizes leave the padding out. */
  readonly placements: readonly Placement[];
}

type Limits = Pick<PackSettings, 'padding' | 'powerOfTwo' | 'maxSize' | 'rotate'>;

/** The widest first fills a page best. The tallest first leaves no towers on one that is not full. */
const ORDERS: readonly [(a: Pose, b: Pose) => number, (a: Pose, b: Pose) => number] = [
  (a, b) => b.width - a.width || b.height - a.height,
  (a, b) => b.height - a.height || b.width - a.width,
];

/** Widths to try for the last page, as multiples of the side of a square with no waste. */
const WIDTH_TRIALS = [0.75, 1, 1.03, 1.08, 1.15, 1.3, 1.5];

export function largestPage({ maxSize, powerOfTwo }: Limits): Vec2 {
  const side = (most: number): number => (powerOfTwo ? 2 ** Math.floor(Math.log2(most)) : most);
  return [side(maxSize[0]), side(maxSize[1])];
}

/** The poses in which a rectangle fits on a page at all. */
export function posesOf([width, height]: Vec2, item: number, limits: Limits): Pose[] {
  const [mostWidth, mostHeight] = largestPage(limits);
  const upright = { item, width, height, isTurned: false };
  const turned = { item, width: height, height: width, isTurned: true };
  return [upright, ...(limits.rotate && width !== height ? [turned] : [])].filter(
    (pose) => pose.width <= mostWidth && pose.height <= mostHeight,
  );
}

function paddedPoses(sizes: readonly Vec2[], limits: Limits): Pose[] {
  const { padding } = limits;
  const padded = ({ width, height, ...rest }: Pose): Pose => ({
    ...rest,
    width: width + padding,
    height: height + padding,
  });
  return sizes.flatMap((size, item) => posesOf(size, item, limits)).map(padded);
}

/** As small a page as holds them all, if there is one. */
export function layOutOnePage(sizes: readonly Vec2[], limits: Limits): PageLayout | undefined {
  const [width, height] = largestPage(limits);
  if (sizes.reduce((area, size) => area + size[0] * size[1], 0) > width * height) return undefined;
  const poses = paddedPoses(sizes, limits);
  const page = fill(new Waiting(poses.toSorted(ORDERS[0])), [width, height], limits);
  return page.placements.length === sizes.length ? tighten(page, poses, limits) : undefined;
}

/** Each rectangle must have a pose. All pages are filled in turn, and the last is made as small as it can be. */
export function layOutPages(sizes: readonly Vec2[], limits: Limits): PageLayout[] {
  const poses = paddedPoses(sizes, limits);
  const waiting = new Waiting(poses.toSorted(ORDERS[0]));
  const pages: PageLayout[] = [];
  while (!waiting.isEmpty) pages.push(fill(waiting, largestPage(limits), limits));

  const last = pages.pop();
  if (!last) return [];
  const items = new Set(last.placements.map(({ item }) => item));
  return [
    ...pages,
    tighten(
      last,
      poses.filter(({ item }) => items.has(item)),
      limits,
    ),
  ];
}

function fill(waiting: Waiting, [width, height]: Vec2, { padding, powerOfTwo }: Limits): PageLayout {
  // Padding follows each rectangle, and the page's own edge needs none.
  const placements = fillPage(waiting, [width + padding, height + padding]).map((placement) => ({
    ...placement,
    width: placement.width - padding,
    height: placement.height - padding,
  }));
  const side = (reach: (placement: Placement) => number): number => {
    const used = placements.reduce((most, placement) => Math.max(most, reach(placement)), 1);
    return powerOfTwo ? 2 ** Math.ceil(Math.log2(used)) : used;
  };
  return {
    size: [side((each) => each.at[0] + each.width), side((each) => each.at[1] + each.height)],
    placements,
  };
}

/** Mostly its area, and a little against being long and thin. */
const costOf = ({ size: [width, height] }: PageLayout): number =>
  width * height + 0.05 * Math.max(width, height) ** 2;

function tighten(page: PageLayout, poses: readonly Pose[], limits: Limits): PageLayout {
  const { padding, powerOfTwo } = limits;
  const [mostWidth, mostHeight] = largestPage(limits);
  const area = page.placements.reduce(
    (sum, { width, height }) => sum + (width + padding) * (height + padding),
    0,
  );
  const widest = page.placements.reduce((most, { width }) => Math.max(most, width), 0);
  const widths = WIDTH_TRIALS.map((share) => Math.max(Math.ceil(Math.sqrt(area) * share), widest))
    .map((width) => (powerOfTwo ? 2 ** Math.ceil(Math.log2(width)) : width))
    .map((width) => Math.min(width, mostWidth));

  let best = page;
  for (const order of ORDERS) {
    const sorted = poses.toSorted(order);
    for (const width of new Set(widths)) {
      const waiting = new Waiting(sorted);
      const trial = fill(waiting, [width, mostHeight], limits);
      if (waiting.isEmpty && costOf(trial) < costOf(best)) best = trial;
    }
  }
  return best;
}
