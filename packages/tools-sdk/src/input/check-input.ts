import { nearest, quote, type Issue } from '@ae/contract'
import { findTool, toolNames } from './catalogue.ts'
import { runChecks } from './checks/run-checks.ts'
import { explain, MAX_ISSUES } from './explain.ts'
import { sizeProblem } from './size-limit.ts'

/** Lists the problems for which a call would be refused, with no key and no I/O. Empty if none. */
export function checkInput(name: string, input: unknown): Issue[] {
  const tool = findTool(name)
  if (!tool) return [unknownTool(name)]
  const oversize = sizeProblem(input)
  if (oversize) return [{ path: '', message: oversize }]

  const pastSchema = runChecks(tool.input, input)
  const { error } = tool.schema.safeParse(input)
  if (!error && pastSchema.length === 0) return []

  // A check knows more about a field than its schema does, so its word comes first.
  const fromSchema = (error?.issues ?? [])
    .slice(0, MAX_ISSUES)
    .flatMap((issue) => explain(issue, tool.input, input))
    .filter(({ path }) => !pastSchema.some((issue) => issue.path === path))
  const distinct = new Map(
    [...fromSchema, ...pastSchema].map((it) => [`${it.path} ${it.message}`, it]),
  )
  return [...distinct.values()].slice(0, MAX_ISSUES)
}

export function unknownTool(name: unknown): Issue {
  const suggestion = nearest(String(name), toolNames)
  const advice = suggestion ? `; the nearest is ${suggestion}` : ''
  return { path: '', message: `there is no tool ${quote(name)}${advice}` }
}
