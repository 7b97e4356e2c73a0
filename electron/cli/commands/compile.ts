import { type Command, Option } from 'commander';
import { CODE_TARGETS, type CodeTarget, printEffect } from '#shared/compiler/print';
import { compileFile } from '../load-effect';
import { jsonOption } from '../options';
import { printJson } from '../output';

export function registerCompile(command: Command): void {
  command
    .argument('<file>', 'the effect')
    .addOption(new Option('--target <language>', 'the language').choices(CODE_TARGETS).default('wgsl'))
    .addOption(jsonOption())
    .action(compile);
}

async function compile(
  file: string,
  { target, json }: { target: CodeTarget; json?: boolean },
): Promise<void> {
  const code = printEffect(await compileFile(file), target);
  if (json) printJson({ target, code });
  else process.stdout.write(code);
}
