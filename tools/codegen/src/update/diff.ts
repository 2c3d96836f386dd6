import type { Model, ToolModel } from '../model/types.ts'
import { major, minor, type Change } from './change.ts'
import { diffData } from './diff-data.ts'
import { diffDeprecation, diffField } from './diff-field.ts'

/** What changed for a caller, tool by tool. */
export function diffModels(before: Model, after: Model): Change[] {
  const byName = ({ tools }: Model): Map<string, ToolModel> =>
    new Map(tools.map((it) => [it.name, it]))
  const [old, next] = [byName(before), byName(after)]
  return [...new Set([...old.keys(), ...next.keys()])].sort().flatMap((name) =>
    diffTool(old.get(name), next.get(name)).map(({ bump, text }) => ({
      bump,
      text: `${name}: ${text}`,
    })),
  )
}

function diffTool(before: ToolModel | undefined, after: ToolModel | undefined): Change[] {
  if (!before) return [minor('new tool')]
  if (!after) return [major('tool removed')]
  return [
    ...diffDeprecation(before, after, 'the tool'),
    ...diffField(before.input, after.input, ''),
    ...diffData(before.data, after.data),
  ]
}
