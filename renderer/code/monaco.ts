import { editor } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
// Monaco sets up its services with the first editor, so every feature that any editor needs is listed here.
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import 'monaco-editor/features/bracketMatching/register';
import 'monaco-editor/features/clipboard/register';
import 'monaco-editor/features/codeEditor/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/comment/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/folding/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/readOnlyMessage/register';
import 'monaco-editor/features/snippet/register';
import 'monaco-editor/features/wordOperations/register';
import { readToken } from '../ui/tokens';
import './monaco.css';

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
    { token: 'function', foreground: readToken('--family-shape') },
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
    'editorWidget.border': readToken('--border-strong'),
    'editorError.foreground': readToken('--error'),
    'editor.hoverHighlightBackground': readToken('--accent-soft'),
    'editorBracketMatch.background': readToken('--surface-hover'),
    'editorBracketMatch.border': readToken('--surface-hover'),
    'editorSuggestWidget.selectedBackground': readToken('--surface-hover'),
    'editorSuggestWidget.selectedForeground': readToken('--text'),
    'editorSuggestWidget.highlightForeground': readToken('--accent'),
    'editorSuggestWidget.focusHighlightForeground': readToken('--accent-hover'),
    'list.hoverBackground': readToken('--surface-field'),
    'inputValidation.infoBorder': readToken('--border-strong'),
    'input.background': readToken('--surface-field'),
  },
});

/** Completions and hovers are wider than the inspector, so they lie over the whole window. */
const overlays = document.body.appendChild(document.createElement('div'));
overlays.className = 'monaco-editor monaco-overlays';

export type Editor = editor.IStandaloneCodeEditor;

export function createEditor(
  parent: HTMLElement,
  options: editor.IStandaloneEditorConstructionOptions,
): Editor {
  return editor.create(parent, {
    theme: 'sparkloom',
    fixedOverflowWidgets: true,
    overflowWidgetsDomNode: overlays,
    automaticLayout: true,
    fontFamily: readToken('--font-code'),
    fontSize: parseFloat(readToken('--font-size-small')),
    minimap: { enabled: false },
    overviewRulerLanes: 0,
    overviewRulerBorder: false,
    hideCursorInOverviewRuler: true,
    renderLineHighlight: 'none',
    scrollBeyondLastLine: false,
    scrollbar: { verticalScrollbarSize: 8, horizontalScrollbarSize: 8, alwaysConsumeMouseWheel: false },
    padding: { top: 8, bottom: 8 },
    ...options,
  });
}
