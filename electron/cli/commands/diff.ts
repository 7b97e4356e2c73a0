import type { Command } from 'commander';
import { editCost } from '#shared/compiler/edit-cost';
import { compileFile } from '../load-effect';
import { jsonOption } from '../options';
import { printJson } from '../output';

export function registerDiff(command: Command): void {
  command
    .argument('<before>', 'the effect before the edit')
    .argument('<after>', 'the effect after it')
    .addOption(jsonOption())
    .action(diff);
}

async function diff(before: string, after: string, { json }: { json?: boolean }): Promise<void> {
  const cost = editCost(await compileFile(before), await compileFile(after));
  if (json) printJson({ cost });
  else console.log(cost);
}
