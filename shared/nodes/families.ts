import { capitalised } from '../messages';

/** In the order in which the node reference lists them. */
export const FAMILY_TITLES: Readonly<Record<string, string>> = {
  output: 'Outputs',
  shape: 'Shapes',
  gen: 'Generators',
  field: 'Fields',
  input: 'Inputs',
  math: 'Maths',
};

export const familyOf = (kind: string): string => kind.split('.')[0] ?? kind;

export function familyTitle(family: string): string {
  return FAMILY_TITLES[family] ?? capitalised(family);
}
