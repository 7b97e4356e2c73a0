import 'monaco-editor/languages/definitions/javascript/register';
import 'monaco-editor/languages/definitions/wgsl/register';
import { createEditor, type Editor } from './monaco';

export const LANGUAGES = [
  { target: 'wgsl', title: 'WGSL', monacoId: 'wgsl' },
  { target: 'js', title: 'JavaScript', monacoId: 'javascript' },
] as const;

export type Language = (typeof LANGUAGES)[number];

export function createCodeViewer(parent: HTMLElement, { title, monacoId }: Language): Editor {
  return createEditor(parent, {
    language: monacoId,
    ariaLabel: `Generated ${title}`,
    readOnly: true,
    readOnlyMessage: { value: 'This code is generated. Edit the graph to change it.' },
    lineNumbersMinChars: 4,
    overviewRulerLanes: 1,
  });
}
