import { explanationOf, type Field } from '@ae/contract'
import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript'
import { namesOf } from '../model/names.ts'
import type { Model } from '../model/types.ts'
import { openApiPaths } from './paths.ts'
import { commentText } from './text.ts'

/** The input and data types. Rules are left to `tool-types.ts`: here they would become `unknown`. */
export async function emitOpenApiTypes({ tools }: Model): Promise<string> {
  const schemas = tools.flatMap(({ name, input, data }) => [
    [
      `${namesOf(name).type}Input`,
      { ...flatSchema(input), description: `The input of \`${name}\`.` },
    ],
    ...(data ? [[`${namesOf(name).type}Data`, data]] : []),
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

function flatSchema(field: Field): object {
  const fields = Object.entries(field.fields ?? {})
  const fallback =
    field.default === undefined ? '' : ` AE's default is ${JSON.stringify(field.default)}.`
  const takesNothing = field.fields && fields.length === 0 && !field.open
  return {
    type: field.nullable ? [field.type, 'null'] : field.type,
    description: commentText(`${explanationOf(field)} Takes ${field.expects}.${fallback}`),
    ...(field.deprecated && { deprecated: true }),
    ...(field.values && { enum: field.nullable ? [...field.values, null] : field.values }),
    ...(field.items && { items: flatSchema(field.items) }),
    ...(field.fields && {
      properties: Object.fromEntries(fields.map(([name, it]) => [name, flatSchema(it)])),
      required: fields.filter(([, it]) => it.required).map(([name]) => name),
      additionalProperties: takesNothing ? { enum: [] } : field.open === true,
    }),
  }
}
