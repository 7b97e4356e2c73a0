import type { Command } from 'commander';
import { compileEffect } from '#shared/compiler/compile';
import { type Diagnostic, isError } from '#shared/compiler/diagnostic';
import { InputError } from '#shared/input-error';
import { formatDiagnostic, loadImages, readEffectFile } from '../load-effect';
import { jsonOption } from '../options';
import { EXIT, printJson } from '../output';

export function registerCheck(command: Command): void {
  command.argument('<files...>', 'the effects').addOption(jsonOption()).action(check);
}

async function check(files: string[], { json }: { json?: boolean }): Promise<void> {
  const diagnostics: (Diagnostic & { file: string })[] = [];
  for (const file of files) {
    const found = await diagnose(file);
    for (const diagnostic of found) diagnostics.push({ ...diagnostic, file });
    if (json) continue;
    console.log(found.map((diagnostic) => formatDiagnostic(file, diagnostic)).join('\n') || `${file}: ok`);
  }
  const ok = !diagnostics.some(isError);
  if (json) printJson({ ok, diagnostics });
  process.exitCode = ok ? EXIT.done : EXIT.badInput;
}

async function diagnose(file: string): Promise<readonly Diagnostic[]> {
  try {
    const { diagnostics, program } = compileEffect(await readEffectFile(file));
    return program ? [...diagnostics, ...(await loadImages(file, program)).problems] : diagnostics;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ severity: 'error', code: 'unreadable-file', message: error.message.replace(`${file}: `, '') }];
  }
}
