const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z]+|\S/g;
const CONSTANTS = new Map([
  ['pi', Math.PI],
  ['tau', 2 * Math.PI],
]);
/** Far more than anyone types, and few enough that brackets cannot exhaust the stack. */
const MAX_TOKENS = 200;

/** The value of typed arithmetic such as `(3 + 4) * pi / 2^3`, or undefined if it has no finite one. */
export function evaluateArithmetic(text: string): number | undefined {
  const tokens: string[] = text.toLowerCase().match(TOKEN) ?? [];
  if (tokens.length > MAX_TOKENS) return undefined;
  const take = (wanted: string): boolean => tokens[0] === wanted && tokens.shift() !== undefined;

  // A mistake becomes NaN, which every operator passes on.
  function sum(): number {
    for (let value = product(); ;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  }
  function product(): number {
    for (let value = signed(); ;) {
      if (take('*')) value *= signed();
      else if (take('/')) value /= signed();
      else return value;
    }
  }
  function signed(): number {
    if (take('-')) return -signed();
    if (take('+')) return signed();
    const base = operand();
    if (!take('^')) return base;
    const exponent = signed();
    return Number.isNaN(base) ? NaN : base ** exponent;
  }
  function operand(): number {
    if (take('(')) {
      const value = sum();
      return take(')') ? value : NaN;
    }
    const token = tokens.shift() ?? 'missing';
    return CONSTANTS.get(token) ?? Number(token);
  }

  const value = sum();
  return tokens.length === 0 && Number.isFinite(value) ? value : undefined;
}
