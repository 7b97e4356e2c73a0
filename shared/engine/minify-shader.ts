/**
 * WGSL or GLSL without comments and spare spaces. A line that starts with `#` stays a line, and a space stays
 * wherever two words or two operators would otherwise run together.
 */
export function minifyShader(source: string): string {
  return source
    .replace(/\/\/.*|\/\*[^]*?\*\//g, '')
    .split(/^(#.*)$/m)
    .map((part) =>
      part.startsWith('#')
        ? `\n${part.trim()}\n`
        : part.trim().replace(/\s+/g, (gap, at: number, text: string) => {
            const pair = `${text[at - 1]}${text[at + gap.length]}`;
            return /^(\w\w|[-+*/<>=&|!]{2})$/.test(pair) ? ' ' : '';
          }),
    )
    .join('')
    .replace(/^\n(?=#version)|(?<=\n)\n/g, '');
}
