#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '#package.json';
import { InputError } from '#shared/input-error';
import { own } from '#shared/lookup';
import { EXIT, printJson } from './output';
import { createPlainConsole } from './terminal';

globalThis.console = createPlainConsole();

const program = new Command('sparkloom')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how to use it.')
  .exitOverride();

const COMMANDS: Record<string, { does: string; load: () => Promise<(command: Command) => void> }> = {
  studio: {
    does: 'open the studio',
    load: async () => (await import('./commands/studio')).registerStudio,
  },
  check: {
    does: 'report what is wrong with effects',
    load: async () => (await import('./commands/check')).registerCheck,
  },
  compile: {
    does: 'print the code that an effect compiles to',
    load: async () => (await import('./commands/compile')).registerCompile,
  },
  diff: {
    does: 'say what an edit costs: none, uniform, rebind or recompile',
    load: async () => (await import('./commands/diff')).registerDiff,
  },
  collect: {
    does: 'copy an effect with all of its textures into one folder',
    load: async () => (await import('./commands/collect')).registerCollect,
  },
  import: {
    does: "convert another tool's effect, or a folder of them as a pack",
    load: async () => (await import('./commands/import')).registerImport,
  },
  simulate: {
    does: 'run an effect, and report on its particles',
    load: async () => (await import('./commands/simulate')).registerSimulate,
  },
  render: {
    does: 'draw one picture, with the origin at its centre and a unit a pixel',
    load: async () => (await import('./commands/render')).registerRender,
  },
  export: {
    does: 'bake an effect or a pack to flipbooks; a setting given here overrides those of the pack',
    load: async () => (await import('./commands/export')).registerExport,
  },
  stage: {
    does: 'write the stage as a static web page',
    load: async () => (await import('./commands/stage')).registerStage,
  },
  atlas: {
    does: 'pack images into an atlas, or unpack one',
    load: async () => (await import('./commands/atlas')).registerAtlas,
  },
};

// Loading every command takes longer than most take to run, so only the one that is named gets its options.
const named = process.argv.slice(2).find((word) => own(COMMANDS, word));
for (const [name, { does, load }] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(does);
  if (name === named) (await load())(command);
}

let wantsJson = false;
program.hook('preAction', (_, command) => {
  wantsJson = command.opts().json === true;
});

// A reader such as `head` that has seen enough is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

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
