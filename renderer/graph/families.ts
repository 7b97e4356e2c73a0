const TITLES: Record<string, string> = {
  output: 'Outputs',
  shape: 'Shapes',
  gen: 'Generators',
  field: 'Fields',
  input: 'Inputs',
};

export const familyOf = (kind: string): string => kind.split('.')[0] ?? kind;

export function familyTitle(family: string): string {
  return TITLES[family] ?? family.replace(/^./, (letter) => letter.toUpperCase());
}
