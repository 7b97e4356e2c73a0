import { budgetSchema } from '../bake/bake-settings';
import { InputError } from '../input-error';
import { quote, suggest } from '../messages';
import {
  type ClipSettings,
  clipSettingsSchema,
  entrySchema,
  type Pack,
  packSchema,
  variantsSchema,
} from './pack';

function checkAgainst(given: object | undefined, { shape }: { shape: object }, place: string): void {
  const known = Object.keys(shape);
  const stray = Object.keys(given ?? {}).find((field) => !known.includes(field) && field !== '$schema');
  if (stray !== undefined)
    throw new InputError(`${place} has no field ${quote(stray)}. ${suggest(stray, known)}`);
}

function checkSettings(settings: ClipSettings | undefined, schema: { shape: object }, place: string): void {
  checkAgainst(settings, schema, place);
  checkAgainst(settings?.variants, variantsSchema, `"variants" in ${place}`);
  checkAgainst(settings?.budget, budgetSchema, `"budget" in ${place}`);
}

/** A pack with a misspelt setting still opens, but baking it would quietly give something else. */
export function checkFields(pack: Pack): void {
  checkAgainst(pack, packSchema, 'a pack');
  checkSettings(pack.defaults, clipSettingsSchema, '"defaults"');
  for (const entry of pack.effects) checkSettings(entry, entrySchema, `the entry for ${quote(entry.file)}`);
}
