#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '#package.json';
import { InputError } from '#shared/input-error';
import { own } from '#shared/lookup';
import { EXIT, printJson } from './output';

const program = new Command('sparkloom')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how to use it.')
  .exitOverride();

const COMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
  studio: async () => (await import('./commands/studio')).registerStudio,
  check: async () => (await import('./commands/check')).registerCheck,
  compile: async () => (await import('./commands/compile')).registerCompile,
  diff: async () => (await import('./commands/diff')).registerDiff,
  collect: async () => (await import('./commands/collect')).registerCollect,
  import: async () => (await import('./commands/import')).registerImport,
  simulate: async () => (await import('./commands/simulate')).registerSimulate,
  render: async () => (await import('./commands/render')).registerRender,
  export: async () => (await import('./commands/export')).registerExport,
  stage: async () => (await import('./commands/stage')).registerStage,
  atlas: async () => (await import('./commands/atlas')).registerAtlas,
};

// Loading every command takes longer than most take to run. Only help and suggestions need them all.
const named = own(COMMANDS, process.argv[2] ?? '');
for (const load of named ? [named] : Object.values(COMMANDS)) (await load())(program);

let wantsJson = false;
program.hook('preAction', (_, command) => {
  wantsJson = command.opts().json === true;
});

// A reader such as `head` that has seen enough is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage;
  } else if (error instanceof InputError) {
    console.error(error.message);
    if (wantsJson) printJson({ ok: false, error: error.message });
    process.exitCode = EXIT.badInput;
  } else {
    throw error;
  }
}
