import type { ToolSpec } from '@ae/contract'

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
