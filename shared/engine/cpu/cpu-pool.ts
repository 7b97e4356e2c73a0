import { byGroup, type Group, GROUPS } from '../../compiler/layout';
import type { StageName, SystemProgram } from '../../compiler/program';
import { GRADIENT_WORDS } from '../../ir/table-size';
import { madeBy } from '../../lookup';
import type { BirthSource, Inputs, Pool, PoolCounts, Tally } from '../backend';
import type { Births } from '../emission-clock';
import { extensions } from '../extensions';
import type { Sheet } from '../frames/sheet';
import { DEAD_SHARE, slotsFor } from '../pool-size';
import { spriteStyle } from '../sprite-style';
import { Words } from '../words';
import type { RibbonBatch, SpriteBatch } from './painter';
import type { SystemCode } from './system-code';

const REHEARSALS = 32;
const NO_TALLY: Tally = { born: 0, owed: 0, scoreCursor: 0, playsDone: 0 };

/** The GPU's pool in typed arrays: the same layout, the same order, and the dead left in place until many. */
export class CpuPool implements Pool {
  readonly buffers: Readonly<Record<Group, Words>>;
  private readonly values: Words;
  /** One record for all of an emitter's births in a step, or one for each child. */
  private readonly births: Words;
  private sprites: Float32Array | undefined;
  private rungs = new Float32Array();
  used = 0;
  alive = 0;
  tally = { ...NO_TALLY };
  /** For more births in the last step. What its deaths freed does not count. */
  private room = 0;
  private table: Float32Array;
  /** A particle is alive if it dies after this. */
  lastStep = 0;

  /** It goes on with the particles of `previous`, whose layout and capacity must be its own. */
  constructor(
    readonly system: SystemProgram,
    private readonly code: SystemCode,
    private readonly sheet: Sheet,
    previous?: CpuPool,
  ) {
    const { layout, capacity, stages, parent, birth } = system;
    this.table = system.table;
    const birthWords = (parent ? capacity : 1) * birth.strideWords;
    this.births = previous?.births.floats.length === birthWords ? previous.births : new Words(birthWords);
    this.values = new Words(Math.max(...Object.values(stages).map(({ values }) => values.words)));
    this.buffers =
      previous?.buffers ?? byGroup((group) => new Words(slotsFor(capacity) * layout[group].strideWords));
    if (previous) {
      ({ sprites: this.sprites, lastStep: this.lastStep } = previous);
      ({ used: this.used, alive: this.alive, tally: this.tally } = previous);
    }
    if (code !== previous?.code) this.rehearse();
  }

  get counts(): PoolCounts {
    return { ...this.tally, alive: this.alive };
  }

  step(inputs: Inputs, source: BirthSource): void {
    if ((this.used - this.alive) * DEAD_SHARE >= this.used) this.compact();
    const step = (this.lastStep = inputs.step);
    this.room = this.system.capacity - this.alive;
    const owed = this.announce(source, inputs, this.room);
    this.alive -= this.code.update(
      this.buffers,
      this.valuesFor('update', inputs),
      this.table,
      step,
      this.used,
    );
    this.admit(inputs, owed);
  }

  append(inputs: Inputs, births: Births): void {
    this.admit(inputs, this.announce(births, inputs, this.room));
  }

  useTable(table: Float32Array): void {
    this.table = table;
  }

  batch(inputs: Inputs): SpriteBatch {
    const { system, sheet, table } = this;
    const { sprite: layout, rampStart, blend } = system;
    const sprites = this.look(inputs);
    const ribbons = this.ribbons(inputs);
    if (system.onTop === 'oldest') {
      reverseRecords(sprites, layout.strideWords);
      if (ribbons) reverseRecords(ribbons.words, ribbons.rungs * ribbons.layout.strideWords);
    }
    const ramp = rampStart === undefined ? undefined : table.subarray(rampStart, rampStart + GRADIENT_WORDS);
    return {
      sprites,
      layout,
      ramp,
      ribbons,
      image: sheet.image,
      cells: sheet.cells,
      style: spriteStyle(system),
      blend,
    };
  }

  clear(): void {
    this.used = this.alive = this.lastStep = 0;
    this.tally = { ...NO_TALLY };
  }

  readCounts(): Promise<PoolCounts> {
    return Promise.resolve(this.counts);
  }

  destroy(): void {
    this.clear();
  }

  private admit(inputs: Inputs, owed: number): void {
    const { code, buffers, tally, lastStep, table } = this;
    const {
      ribbon,
      layout,
      stages: { neighbours },
    } = this.system;
    const admitted = Math.min(owed, this.room);
    this.room -= admitted;
    tally.owed += owed;
    tally.born += admitted;
    if (admitted > 0) {
      code.spawn(buffers, this.valuesFor('spawn', inputs), table, lastStep, this.used, this.births, admitted);
      this.alive +=
        admitted -
        code.catchUp(buffers, this.valuesFor('update', inputs), table, lastStep, this.used, admitted);
      this.used += admitted;
    }
    if (ribbon) extensions.recordHeads(buffers, layout, this.used);
    if (neighbours) extensions.surveyOnCpu(this, this.valuesFor('neighbours', inputs), neighbours);
  }

  /** A sprite for each living particle, in birth order. */
  look(inputs: Inputs): Float32Array {
    const { capacity, sprite } = this.system;
    const mostWords = capacity * sprite.strideWords;
    if (this.sprites?.length !== mostWords) this.sprites = new Float32Array(mostWords);
    const values = this.valuesFor('look', inputs);
    const words = this.code.look(this.buffers, values, this.table, inputs.step, this.used, this.sprites);
    return this.sprites.subarray(0, words);
  }

  ribbons(inputs: Inputs): RibbonBatch | undefined {
    const { ribbon } = this.system;
    if (!ribbon) return undefined;
    // Rungs are many, so their room follows the living and not the capacity.
    const needed = this.alive * ribbon.rungs * ribbon.layout.strideWords;
    if (this.rungs.length < needed) this.rungs = new Float32Array(Math.ceil(needed * 1.5));
    const values = this.valuesFor('ribbon', inputs);
    const words = this.code.ribbon?.(
      this.buffers,
      values,
      this.table,
      inputs.step,
      this.used,
      this.rungs,
      ribbon.rungs,
    );
    return { ...ribbon, words: this.rungs.subarray(0, words ?? 0) };
  }

  /**
   * V8 starts to note types only once a function has run a while. If that is in the middle of a long loop, the
   * lines before the loop have none, the optimised function is thrown away, and a step stays 40% slower for good.
   */
  private rehearse(): void {
    const { code, buffers, values, births, table } = this;
    for (let run = 0; run < REHEARSALS; run++) {
      code.update(buffers, values, table, 1, 0);
      code.spawn(buffers, values, table, 1, 0, births, 0);
      code.catchUp(buffers, values, table, 1, 0, 0);
      code.look(buffers, values, table, 1, 0, this.rungs);
    }
  }

  /** Fills in the records of this step's births, and returns how many are owed. */
  private announce(source: BirthSource, inputs: Inputs, room: number): number {
    const { births, system, tally } = this;
    if ('parent' in source) {
      const { buffers, lastStep, used } = madeBy(CpuPool, source.parent);
      return (
        this.code.event?.(
          buffers,
          this.valuesFor('event', inputs),
          this.table,
          lastStep,
          used,
          births,
          room,
        ) ?? 0
      );
    }
    const { count, firstLead, leadSpacing } =
      'steps' in source ? extensions.followScore(source, tally, this.alive) : source;
    if (count > 0)
      births.writeStruct(0, system.birth, { firstNumber: tally.owed + 1, firstLead, leadSpacing });
    return count;
  }

  private valuesFor(stage: StageName, inputs: Inputs): Words {
    inputs.write(stage, this.values, 0);
    return this.values;
  }

  compact(): void {
    if (this.used === this.alive) return;
    const deathSteps = this.buffers.fate.integers;
    // The steps of death come last in GROUPS, so they stay in place while the others need them.
    for (const group of GROUPS) {
      const { strideWords } = this.system.layout[group];
      closeGaps(this.buffers[group].integers, strideWords, deathSteps, this.used, this.lastStep);
    }
    this.used = this.alive;
  }
}

function closeGaps(
  words: Uint32Array,
  stride: number,
  deathSteps: Uint32Array,
  used: number,
  step: number,
): void {
  let to = 0;
  for (let slot = 0; slot < used; slot++) {
    if ((deathSteps[slot] ?? 0) <= step) continue;
    for (let from = slot * stride, end = from + stride; from < end; from++) words[to++] = words[from] ?? 0;
  }
}

function reverseRecords(words: Float32Array, stride: number): void {
  for (let low = 0, high = words.length - stride; low < high; low += stride, high -= stride) {
    for (let word = 0; word < stride; word++) {
      const kept = words[low + word] ?? 0;
      words[low + word] = words[high + word] ?? 0;
      words[high + word] = kept;
    }
  }
}
