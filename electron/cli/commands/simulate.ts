import { createHash } from 'node:crypto';
import type { Command } from 'commander';
import { playing } from '#shared/bake/reel';
import type { SystemCounts } from '#shared/engine/running-system';
import { type Statistics, statisticsOf } from '#shared/engine/statistics';
import { present } from '#shared/lookup';
import { compileFile, requireImages } from '../load-effect';
import { type RunOptions, stepsOption, withRunOptions } from '../options';
import { printJson } from '../output';
import { withBackend } from '../with-backend';

interface Result {
  readonly backend: string;
  readonly adapter: string;
  readonly hash: string;
  readonly systems: Record<string, SystemCounts & Statistics>;
}

export function registerSimulate(command: Command): void {
  command.argument('<file>', 'the effect').addOption(stepsOption());
  withRunOptions(command).action(simulate);
}

async function simulate(file: string, options: RunOptions & { steps: number }): Promise<void> {
  const program = await compileFile(file, options);
  // Nothing is drawn, so only masks matter.
  const images = await requireImages(file, program, ({ fill }) => fill !== undefined);
  const result = await withBackend(options, file, (backend) =>
    playing({ backend, program, images, options }, async (player): Promise<Result> => {
      await player.advanceTo(options.steps);
      const [counts, pools] = [await player.readCounts(), await player.readParticles()];
      const hash = createHash('sha256');
      const systems = program.systems.map(({ id }) => {
        const particles = present(pools[id], 'a pool');
        hash.update(Uint32Array.of(particles.count));
        for (const bits of particles.bits()) hash.update(bits);
        return [id, { ...present(counts[id], 'a count'), ...statisticsOf(particles) }] as const;
      });
      const { kind, adapterName } = backend;
      return {
        backend: kind,
        adapter: adapterName,
        hash: hash.digest('hex'),
        systems: Object.fromEntries(systems),
      };
    }),
  );
  if (options.json) printJson(result);
  else printResult(result, options.steps);
}

function printResult({ adapter, hash, systems }: Result, steps: number): void {
  console.log(`After ${steps} steps on ${adapter}, hash ${hash}`);
  for (const [id, { alive, born, overflowCount, ...statistics }] of Object.entries(systems)) {
    console.log(`\n${JSON.stringify(id)}: ${alive} alive, ${born} born, ${overflowCount} dropped`);
    const rounded = JSON.stringify(statistics, (_, value: unknown) =>
      typeof value === 'number' ? Number(value.toFixed(3)) : value,
    );
    if (alive > 0) console.table(JSON.parse(rounded));
  }
}
