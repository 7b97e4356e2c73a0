import { type IMarkdownString, languages, Range } from 'monaco-editor/editor';
import { completionsAt, type Word, wordAt } from '#shared/expression/assist';
import { BUILT_INS } from '#shared/expression/built-ins';
import { TYPE_NAMES } from '#shared/expression/syntax';

export const EXPRESSION_LANGUAGE = 'sparkloom-expression';

const { CompletionItemKind: Icon, CompletionItemInsertTextRule: InsertRule } = languages;

/** In the order in which they are offered. */
const ICONS: Record<Word['kind'], languages.CompletionItemKind> = {
  in: Icon.Field,
  let: Icon.Variable,
  out: Icon.Variable,
  builtIn: Icon.Constant,
  function: Icon.Function,
  type: Icon.Struct,
  keyword: Icon.Keyword,
};

/** An input's help is the author's comment, which must stay text. */
const asText = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

function explain({ signature, help, parameters = [] }: Word): IMarkdownString {
  const list = parameters.map((each) => `- \`${each.name}\` ${asText(each.help)}`).join('\n');
  const code = ['```' + EXPRESSION_LANGUAGE, signature, '```'].join('\n');
  return { value: [code, asText(help), list].filter(Boolean).join('\n\n') };
}

languages.register({ id: EXPRESSION_LANGUAGE });

languages.setLanguageConfiguration(EXPRESSION_LANGUAGE, {
  comments: { lineComment: '//', blockComment: ['/*', '*/'] },
  brackets: [['(', ')']],
  autoClosingPairs: [{ open: '(', close: ')' }],
});

languages.setMonarchTokensProvider(EXPRESSION_LANGUAGE, {
  unicode: true,
  keywords: ['in', 'let', 'out', 'true', 'false'],
  types: [...TYPE_NAMES.keys()],
  builtIns: [...BUILT_INS.keys()],
  tokenizer: {
    root: [
      [/\/\/.*/, 'comment'],
      [/\/\*/, 'comment', '@comment'],
      [/#\w*|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?f?/, 'number'],
      [/[\p{L}_][\p{L}\p{N}_]*(?=\s*\()/u, { cases: { '@types': 'type', '@default': 'function' } }],
      [
        /[\p{L}_][\p{L}\p{N}_]*/u,
        { cases: { '@keywords': 'keyword', '@builtIns': 'variable.predefined', '@default': 'identifier' } },
      ],
      [/(:\s*)(\w+)/, ['delimiter', 'type']],
      [/\S/, 'operator'],
    ],
    comment: [
      [/\*\//, 'comment', '@pop'],
      [/./, 'comment'],
    ],
  },
});

languages.registerCompletionItemProvider(EXPRESSION_LANGUAGE, {
  provideCompletionItems(model, position) {
    const { startColumn, endColumn } = model.getWordUntilPosition(position);
    const range = new Range(position.lineNumber, startColumn, position.lineNumber, endColumn);
    const hasBracket = model.getLineContent(position.lineNumber).charAt(endColumn - 1) === '(';
    const suggestions = completionsAt(model.getValue(), model.getOffsetAt(position)).map((word) => ({
      label: {
        label: word.name,
        detail: word.parameters && `(${word.parameters.map(({ name }) => name).join(', ')})`,
        description: word.help || word.signature,
      },
      kind: ICONS[word.kind],
      sortText: `${Object.keys(ICONS).indexOf(word.kind)}${word.name}`,
      documentation: explain(word),
      insertText: word.kind === 'function' && !hasBracket ? `${word.name}($0)` : word.name,
      insertTextRules: InsertRule.InsertAsSnippet,
      range,
    }));
    return { suggestions };
  },
});

languages.registerHoverProvider(EXPRESSION_LANGUAGE, {
  provideHover(model, position) {
    const word = wordAt(model.getValue(), model.getOffsetAt(position));
    if (!word) return undefined;
    const range = Range.fromPositions(model.getPositionAt(word.start), model.getPositionAt(word.end));
    return { range, contents: [explain(word)] };
  },
});
