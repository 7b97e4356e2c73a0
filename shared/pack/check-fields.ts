import { budgetSchema } from '../bake/bake-settings';
import { InputError } from '../input-error';
import { figure, quote, suggest } from '../messages';
import {
  type ClipSettings,
  clipSettingsSchema,
  entrySchema,
  type Pack,
  PACK_LIMITS,
  packSchema,
  variantsSchema,
} from './pack';

function checkAgainst(given: object | undefined, { shape }: { shape: object }, place: string): void {
  const known = Object.keys(shape);
  const stray = Object.keys(given ?? {}).find((field) => !known.includes(field) && field !== '$schema');
  if (stray !== undefined)
    throw new InputError(`${place} has no field ${quote(stray)}. ${suggest(stray, known)}`);
}

/** Every clip gets a copy of them. */
function checkKnobCounts({ knobs = {}, variants = {} }: ClipSettings, place: string): void {
  const check = (named: object, most: number, verb: string): void => {
    const count = Object.keys(named).length;
    if (count > most)
      throw new InputError(`${place} ${verb} ${figure(count)} knobs, and the limit is ${most}`);
  };
  for (const values of [knobs, ...Object.values(variants.rows ?? {})])
    check(values, PACK_LIMITS.knobs, 'sets');
  check(variants.knobs ?? {}, PACK_LIMITS.variedKnobs, 'varies');
}

function checkSettings(settings: ClipSettings | undefined, schema: { shape: object }, place: string): void {
  checkAgainst(settings, schema, place);
  checkAgainst(settings?.variants, variantsSchema, `"variants" in ${place}`);
  checkAgainst(settings?.budget, budgetSchema, `"budget" in ${place}`);
  checkKnobCounts(settings ?? {}, place);
}

/** A pack with a misspelt setting still opens, but baking it would quietly give something else. */
export function checkFields(pack: Pack): void {
  checkAgainst(pack, packSchema, 'a pack');
  checkSettings(pack.defaults, clipSettingsSchema, '"defaults"');
  for (const entry of pack.effects) checkSettings(entry, entrySchema, `the entry for ${quote(entry.file)}`);
}
