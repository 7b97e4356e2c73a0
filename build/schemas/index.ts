import { ATLAS_SCHEMA } from './atlas.ts';
import { EFFECT_SCHEMA } from './effect.ts';
import { MANIFEST_SCHEMA } from './manifest.ts';
import { PACK_SCHEMA } from './pack.ts';

/** Each is committed as `schemas/NAME.schema.json`: `npm run test:unit -- schemas --update` writes them. */
export const SCHEMAS = {
  sparkloom: EFFECT_SCHEMA,
  sparkatlas: ATLAS_SCHEMA,
  sparkpack: PACK_SCHEMA,
  manifest: MANIFEST_SCHEMA,
};
