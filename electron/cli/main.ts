#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '#package.json';
import { InputError } from '#shared/input-error';
import { registerAtlas } from './commands/atlas';
import { registerCheck } from './commands/check';
import { registerCollect } from './commands/collect';
import { registerCompile } from './commands/compile';
import { registerDiff } from './commands/diff';
import { registerExport } from './commands/export';
import { registerRender } from './commands/render';
import { registerSimulate } from './commands/simulate';
import { registerStudio } from './commands/studio';
import { EXIT, printJson } from './output';

const program = new Command('sparkloom')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how to use it.')
  .exitOverride();

const commands = [
  registerStudio,
  registerCheck,
  registerCompile,
  registerDiff,
  registerCollect,
  registerSimulate,
  registerRender,
  registerExport,
  registerAtlas,
];
for (const register of commands) register(program);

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
