import type { Field, ToolSpec } from '@ae/tools-sdk'

export type { Check, ClockForm, Condition, Field, Limits, Literal, Rule } from '@ae/tools-sdk'

export interface ToolModel extends ToolSpec {
  name: string
  /** The JSON Schema of the result's `data`, when AE publishes one. */
  data?: object
  proseDigest?: string
}

export interface Model {
  apiVersion: string
  tools: ToolModel[]
}

/** Every value inside an input, by path: `partner.birth_day`, `lines[]`, `lines[].position`. */
export function fieldsByPath(field: Field, path = ''): [string, Field][] {
  const children: [string, Field][] = field.items
    ? [[`${path}[]`, field.items]]
    : Object.entries(field.fields ?? {}).map(([name, it]) => [path ? `${path}.${name}` : name, it])
  return [[path, field], ...children.flatMap(([at, child]) => fieldsByPath(child, at))]
}

export const describeField = ({ brief, detail }: Pick<Field, 'brief' | 'detail'>): string =>
  [brief, detail].filter(Boolean).join(' ')
