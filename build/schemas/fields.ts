import * as z from 'zod';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** A field's help, or keywords that add to those of its zod schema. With `is`, they start from that instead. */
type Field = string | (JsonSchema & { description: string; is?: JsonSchema });

/** The newest draft that every editor knows. */
const DRAFT = 'http://json-schema.org/draft-07/schema#';

export const ref = (name: string): JsonSchema => ({ allOf: [{ $ref: `#/definitions/${name}` }] });
export const listOf = (items: JsonSchema): JsonSchema => ({ type: 'array', items });
export const byName = (member: JsonSchema): JsonSchema => ({ type: 'object', additionalProperties: member });

export function closed(properties: Record<string, JsonSchema>, required: string[] = []): JsonSchema {
  return {
    type: 'object',
    properties,
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}

/** For an object that has one of two fields, and not both. */
export const either = (one: string, other: string): JsonSchema => ({
  oneOf: [{ required: [one] }, { required: [other] }],
});

/** An editor offers the fields of `then` only once `field` has this value. */
export function when(field: string, value: JsonSchema, then: JsonSchema): JsonSchema {
  return { if: { properties: { [field]: value }, required: [field] }, then };
}

/** Types and ranges come from the reader's own schema. The type checker asks for help on each field that it has. */
export function objectOf<Shape extends z.ZodRawShape>(
  schema: z.ZodObject<Shape, z.core.$ZodObjectConfig>,
  fields: NoInfer<Record<keyof Shape, Field>>,
): JsonSchema {
  const { properties = {}, required } = z.toJSONSchema(schema, {
    target: 'draft-7',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  const described = Object.entries<Field>(fields).map(([name, field]) => {
    const { is = properties[name], ...added } = typeof field === 'string' ? { description: field } : field;
    return [name, { ...(is as JsonSchema), ...added }];
  });
  return closed(Object.fromEntries(described), required);
}

export function fileSchema(
  title: string,
  root: JsonSchema,
  definitions?: Record<string, JsonSchema>,
): object {
  const $schema = {
    type: 'string',
    description: 'Where an editor finds this schema. Sparkloom only keeps it.',
  };
  return { $schema: DRAFT, title, ...root, properties: { $schema, ...root.properties }, definitions };
}

/** Not of the standard: without these, VS Code marks what our readers allow. */
export const AS_PEOPLE_TYPE = { allowComments: true, allowTrailingCommas: true };
