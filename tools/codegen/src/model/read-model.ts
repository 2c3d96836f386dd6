import { isObject, type Field, type JsonObject } from '@ae/contract'
import { DocumentNode } from '../document/node.ts'
import { findOperations, type Operation } from '../document/operations.ts'
import { copyNode } from '../document/prose.ts'
import { DIGEST_KEY } from '../document/snapshot.ts'
import { assertDistinctNames } from './names.ts'
import { readField } from './read-field.ts'
import type { Model, ToolModel } from './types.ts'

/** Reads what the vendor states. `annotate` adds what we do. */
export function readModel(document: JsonObject): Model {
  const root = DocumentNode.root(document)
  const operations = findOperations(root)
  assertDistinctNames(operations.map(({ name }) => name))
  return { apiVersion: root.at('info').at('version').string(), tools: operations.map(readTool) }
}

function readTool({ name, node, input, data }: Operation): ToolModel {
  const wording = [node.at('description'), node.at('summary')].find((it) => it.value)
  const noInput: Field = { type: 'object', expects: 'an object', fields: {} }
  const tool: ToolModel = {
    name,
    brief: wording?.string() ?? name,
    input: input.entries().length > 0 ? readField(input) : noInput,
    proseDigest: node.at(DIGEST_KEY).value as string | undefined,
  }
  if (tool.input.type !== 'object' || tool.input.nullable) {
    input.at('type').unsupported('other than object for a whole input')
  }
  if (node.at('deprecated').value === true) tool.deprecated = true

  const schema = copyNode(data, { onProse: () => undefined, inlineReferences: true })
  if (isObject(schema) && Object.keys(schema).length > 0) tool.data = schema
  return tool
}
