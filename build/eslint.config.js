import { builtinModules } from 'node:module';
import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const SOURCE = ['{shared,electron,renderer,build}/**/*.{ts,vue}'];

/** @typedef {{ regex: string, message: string, allowTypeImports?: boolean }} Ban */

/** @type {(folders: string, message: string) => Ban} */
const banFolders = (folders, message) => ({ regex: `^(\\.\\./)+(${folders})/`, message });

const NODE = {
  regex: `^(node:.*|${builtinModules.join('|')})$`,
  message: 'Only electron/ may use Node. The window reaches the machine through HostApi.',
};
const ELECTRON = { regex: '^electron(/|$)', message: 'Only electron/shell may import Electron.' };
const INTERFACE = {
  regex: '^(vue|pinia|litegraph\\.js|monaco-editor|reka-ui|@lucide/vue)(/|$)',
  message: 'Only renderer/ may use the interface libraries.',
};
const DAWN = { regex: '^webgpu$', message: 'Dawn is a native addon: only the command line may load it.' };
const SHELL = banFolders('(electron/)?shell', 'The shell is an entry point: nothing imports it.');
const CLI = banFolders('(electron/)?cli', 'The command line loads Dawn, which crashes Electron.');
const RENDERER = banFolders('renderer', 'Nothing outside the window may import its code.');
const MACHINE = banFolders('electron', 'The machine is reached through HostApi, or passed in.');
const WEB = {
  regex: '^(#shared/runtime/|(\\.\\.?/)+((shared/)?runtime/)?)web/',
  message: 'shared/runtime/web uses the DOM: only the window and games may import it.',
};
const EDITOR = {
  regex:
    '^(zod|immer)(/|$)|^(#shared/|(\\.\\./)+)(atlas/(?!pixels$)|bake|builder|document/(?!values$|play-limits$)|expression|maths|nodes|' +
    'pack/|proof|timeline|compiler/(?!(layout|sprite-layout|ribbon-layout|frame-table|plan-inputs|largest-of)$)|engine/player$)',
  allowTypeImports: true,
  message: 'A game downloads the runtime, so it holds no code of the editor or the compiler.',
};

/**
 * Where two folders match a file, the later one holds.
 * @type {Record<string, Ban[]>}
 */
const BANS = {
  'shared/**': [NODE, ELECTRON, DAWN, INTERFACE, RENDERER, MACHINE, WEB],
  'shared/runtime/**': [NODE, ELECTRON, DAWN, INTERFACE, RENDERER, MACHINE, WEB, EDITOR],
  'shared/runtime/web/**': [NODE, ELECTRON, DAWN, INTERFACE, RENDERER, MACHINE, EDITOR],
  // The builder's entry for browsers.
  'shared/builder/index.ts': [NODE, ELECTRON, DAWN, INTERFACE, RENDERER, MACHINE],
  'renderer/**': [NODE, ELECTRON, DAWN, MACHINE],
  'electron/host/**': [ELECTRON, DAWN, INTERFACE, RENDERER, SHELL, CLI, WEB],
  'electron/cli/**': [ELECTRON, INTERFACE, RENDERER, SHELL, WEB],
  'electron/shell/**': [DAWN, INTERFACE, RENDERER, CLI, WEB],
};

export default defineConfig(
  globalIgnores(['**/dist', 'release', 'examples/*/fx']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended-error'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      // Prettier owns the layout, and the type checker knows the globals.
      ...vue.configs['no-layout-rules'].rules,
      'no-undef': 'off',
      'vue/require-default-prop': 'off',
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: SOURCE,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.entries(BANS).map(([folder, patterns]) => ({
    files: [folder.endsWith('**') ? `${folder}/*.{ts,vue}` : folder],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  })),
);
