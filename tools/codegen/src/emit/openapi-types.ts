import { explanationOf, own, type Field } from '@ae/contract'
import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript'
import { namesOf } from '../model/names.ts'
import type { Model } from '../model/types.ts'
import { openApiPaths } from './paths.ts'
import { commentText } from './text.ts'

/** The input types. Rules are left to `tool-types.ts`: here they would become `unknown`. */
export async function emitOpenApiTypes({ tools }: Model): Promise<string> {
  const schemas = tools.map(({ name, input }) => [
    `${namesOf(name).type}Input`,
    { ...flatSchema(input), description: `The input of \`${name}\`.` },
  ])
  const document = {
    openapi: '3.1.0',
    info: { title: 'Ancient Echoes', version: '' },
    paths: openApiPaths(tools),
    components: { schemas: Object.fromEntries(schemas) },
  }
  const options = { emptyObjectsUnknown: true, defaultNonNullable: false, silent: true }
  const code = astToString(await openapiTS(document as OpenAPI3, options))
  // Editors show untagged text as the description, and a tag as a footnote.
  return code.replace(/^(\s*\/?\*+ )@description /gm, '$1')
}

/** `wording` is the field itself or, inside the form of a union, its place in the union's summary. */
function flatSchema(field: Field, wording: Field = field): object {
  const fallback =
    field.default === undefined ? '' : ` AE's default is ${JSON.stringify(field.default)}.`
  return {
    description: commentText(`${explanationOf(wording)} Takes ${field.expects}.${fallback}`),
    ...(field.deprecated && { deprecated: true }),
    ...(!field.anyType && typeOf(field, wording)),
  }
}

function typeOf(field: Field, wording: Field): object {
  if (field.either) {
    const forms = field.either.map((form) => typeOf(form, wording))
    return { anyOf: field.nullable ? [...forms, { type: 'null' }] : forms }
  }
  const fields = Object.entries(field.fields ?? {})
  return {
    type: field.nullable ? [field.type, 'null'] : field.type,
    ...(field.values && { enum: field.nullable ? [...field.values, null] : field.values }),
    ...(field.items && { items: flatSchema(field.items, wording.items) }),
    ...(field.fields && {
      properties: Object.fromEntries(
        fields.map(([name, it]) => [name, flatSchema(it, own(wording.fields, name))]),
      ),
      required: fields.filter(([, it]) => it.required).map(([name]) => name),
      additionalProperties: unlistedOf(field, wording),
    }),
  }
}

function unlistedOf({ fields = {}, open = false, rest }: Field, wording: Field): object | boolean {
  // An index signature binds the listed fields too, so beside them it can only be `unknown`.
  if (Object.keys(fields).length > 0) return open
  return rest ? flatSchema(rest, wording.rest) : open || { enum: [] }
}
