import { PLAY_LIMITS } from './play-limits';

/**
 * What a file may hold. `docs/limits.md` states the same figures. A new or a lower one would refuse files that
 * people have stored, unless those could never play.
 */
export const LIMITS = {
  ...PLAY_LIMITS,
  fileBytes: 8 * 1024 * 1024,
  /** Of another tool's effect, which may hold its images. */
  importBytes: 64 * 1024 * 1024,
  /** Of an image that such a file holds in gzip or zlib. */
  unpackedBytes: 32 * 1024 * 1024,
  tiffSidePx: 4_096,
  /** The files and folders that an import looks through. */
  importEntries: 50_000,
  nesting: 32,
  /** More than a file of `fileBytes` can hold, so only an import meets it. */
  jsonValues: 4_200_000,
  /** Elements and attributes, each up to a kilobyte once parsed. A plist of the most frames has up to 400,000. */
  xmlParts: 500_000,
  /** Reported of one effect. */
  problems: 1_000,
  systems: 256,
  /** Each use of a subgraph counts all the nodes in it. */
  nodesPerSystem: 2_000,
  /** What the nodes come to. One noise is worth a hundred sums, and compiling takes time and memory for each. */
  operations: 1_000_000,
  /** Each expression that the compiler makes, and each place on a tape. The most fits a heap of 2 GiB. */
  compileWork: 6_000_000,
  subgraphs: 256,
  subgraphDepth: 8,
  /** In a whole effect, so that a small file cannot ask for much work. */
  nodesFromSubgraphs: 20_000,
  /** On each side of a subgraph. */
  ports: 64,
  /** Comments and frames that a graph shows, and the characters that it shows of each. The file keeps the rest. */
  notes: 500,
  noteCharacters: 4_000,
  /** The time of a knob's key. */
  keySec: 3_600,
  capacity: 8_000_000,
  totalCapacity: 16_000_000,
  /** Each system's capacity times the pieces of its ribbon, added up. It admits `totalCapacity` at medium detail. */
  ribbonPieces: 512_000_000,
  /** Alive at once, when the CPU draws them. */
  cpuRibbonPieces: 16_000_000,
  stepRate: 1_000,
  childrenPerEvent: 100_000,
  attributes: 16,
  ribbonSec: 60,
  frames: 4_096,
  /** Once an effect's images hold this many, which is 4 GiB, no more is read. */
  effectPixels: 2 ** 30,
  /** For each GiB of the machine's memory. The studio holds an image several times, and dies if memory runs out. */
  studioPixelsPerGiB: 2 ** 25,
  /** To draw one SVG image, where a few lines can ask for any amount of work. */
  svgMemoryBytes: 512 * 1024 * 1024,
  svgSec: 10,
  /** The source of an expression node: its characters, and its levels of brackets and signs. */
  expressionLength: 4_000,
  expressionNesting: 32,
  /** In a whole effect, counted for each use of a subgraph. More than a file can hold without those. */
  totalExpressionLength: 10_000_000,
  /** In one polygon, spline or path. */
  points: 256,
  /** In a list of values, one for each particle. */
  listValues: 1_000_000,
  totalListValues: 16_000_000,
  pointPx: 1_000_000,
  /** Image and text masks in one system. More could outgrow what an f32 indexes exactly. */
  masks: 16,
  textCharacters: 200,
  textLines: 8,
} as const;
