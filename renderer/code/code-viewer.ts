import { editor } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/clipboard/register';
import 'monaco-editor/features/codeEditor/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/folding/register';
import 'monaco-editor/features/readOnlyMessage/register';
import 'monaco-editor/languages/definitions/javascript/register';
import 'monaco-editor/languages/definitions/wgsl/register';
import { readToken } from '../ui/tokens';

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

editor.defineTheme('sparkloom', {
  base: 'vs-dark',
  inherit: false,
  rules: [
    { token: '', foreground: readToken('--text') },
    { token: 'comment', foreground: readToken('--text-faint') },
    { token: 'keyword', foreground: readToken('--port-vec4') },
    { token: 'variable.predefined', foreground: readToken('--port-vec2') },
    { token: 'type', foreground: readToken('--port-vec2') },
    { token: 'number', foreground: readToken('--port-color') },
    { token: 'annotation', foreground: readToken('--family-shape') },
    { token: 'operator', foreground: readToken('--text-muted') },
    { token: 'delimiter', foreground: readToken('--text-muted') },
  ],
  colors: {
    focusBorder: readToken('--accent'),
    'editor.background': readToken('--surface-canvas'),
    'editor.foreground': readToken('--text'),
    'editor.selectionBackground': readToken('--accent-soft'),
    'editorCursor.foreground': readToken('--accent'),
    'editorLineNumber.foreground': readToken('--text-faint'),
    'editorLineNumber.activeForeground': readToken('--text'),
    'editorIndentGuide.background1': readToken('--border'),
    'editorWidget.background': readToken('--surface-raised'),
    'editorBracketHighlight.foreground1': readToken('--text-muted'),
    'editorBracketHighlight.foreground2': readToken('--text-muted'),
    'editorBracketHighlight.foreground3': readToken('--text-muted'),
    'input.background': readToken('--surface-field'),
  },
});

export const LANGUAGES = [
  { target: 'wgsl', title: 'WGSL', monacoId: 'wgsl' },
  { target: 'js', title: 'JavaScript', monacoId: 'javascript' },
] as const;

export type Language = (typeof LANGUAGES)[number];
export type CodeViewer = editor.IStandaloneCodeEditor;

export function createCodeViewer(parent: HTMLElement, { title, monacoId }: Language): CodeViewer {
  return editor.create(parent, {
    language: monacoId,
    theme: 'sparkloom',
    ariaLabel: `Generated ${title}`,
    readOnly: true,
    readOnlyMessage: { value: 'This code is generated. Edit the graph to change it.' },
    automaticLayout: true,
    fontFamily: readToken('--font-code'),
    fontSize: parseFloat(readToken('--font-size-small')),
    lineNumbersMinChars: 4,
    minimap: { enabled: false },
    overviewRulerLanes: 0,
    renderLineHighlight: 'none',
    scrollBeyondLastLine: false,
    scrollbar: { verticalScrollbarSize: 8, horizontalScrollbarSize: 8 },
    padding: { top: 8, bottom: 8 },
  });
}
