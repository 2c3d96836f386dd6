import { sentenceOf, type Field } from '@ae/contract'
import { isDeepStrictEqual } from 'node:util'
import type { Model, ToolModel } from '../model/types.ts'
import { major, minor, type Change } from './change.ts'
import { diffData } from './diff-data.ts'
import { guarantees, isWithin } from './implies.ts'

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

function diffDeprecation(before: Partial<Field>, after: Partial<Field>, name: string): Change[] {
  if (!before.deprecated === !after.deprecated) return []
  return [minor(`${name} is ${after.deprecated ? 'now' : 'no longer'} deprecated`)]
}

function diffField(before: Field, after: Field, path: string): Change[] {
  const name = path || 'the input'
  const changes = diffDeprecation(before, after, name)
  const retyped = `${name} takes ${after.expects} (was ${before.expects})`

  if (!before.required !== !after.required) {
    changes.push(
      after.required ? major(`${name} is now required`) : minor(`${name} is now optional`),
    )
  }
  const isWidenedNumber = before.type === 'integer' && after.type === 'number'
  if (before.type !== after.type && !isWidenedNumber)
    return [...changes, major(`type changed: ${retyped}`)]

  if (!acceptsAllOf(before, after))
    changes.push(major(`narrowed: ${retyped}${patternNote(before, after)}`))
  else if (isWidenedNumber || !acceptsAllOf(after, before))
    changes.push(minor(`widened: ${retyped}`))

  if (!isDeepStrictEqual(before.default, after.default)) {
    const [was, is] = [before, after].map((it) => JSON.stringify(it.default) ?? 'unstated')
    // The same call would get another answer.
    const bump = before.default !== undefined && after.default !== undefined ? 'major' : 'patch'
    changes.push({ bump, text: `the default of ${name} is ${is} (was ${was})` })
  }
  if (before.items && after.items)
    changes.push(...diffField(before.items, after.items, `${path}[]`))
  if (before.fields) changes.push(...diffObject(before, after, path))
  return changes
}

/** Whether `next` takes every value that `old` does, leaving aside what is inside the value. */
const acceptsAllOf = (old: Field, next: Field): boolean =>
  isWithin(old, next) &&
  (!old.nullable || !!next.nullable) &&
  (['format', 'notPattern'] as const).every(
    (key) => next[key] === undefined || next[key] === old[key],
  )

function patternNote(before: Field, after: Field): string {
  const shown = ({ pattern = 'none', notPattern }: Field): string =>
    notPattern ? `${pattern} but not ${notPattern}` : pattern
  return shown(before) === shown(after)
    ? ''
    : `; its pattern changed from ${shown(before)} to ${shown(after)}`
}

function diffObject(before: Field, after: Field, path: string): Change[] {
  const changes: Change[] = []
  for (const key of Object.keys({ ...before.fields, ...after.fields })) {
    const [old, next] = [before.fields?.[key], after.fields?.[key]]
    const name = path ? `${path}.${key}` : key
    if (old && next) changes.push(...diffField(old, next, name))
    else if (!next) changes.push(major(`field ${name} removed`))
    else if (next.required) changes.push(major(`new required field ${name}, ${next.expects}`))
    else changes.push(minor(`new optional field ${name}, ${next.expects}`))
  }
  if (!before.open !== !after.open) {
    const name = path || 'the input'
    changes.push(
      after.open
        ? minor(`${name} now takes unlisted fields`)
        : major(`${name} no longer takes unlisted fields`),
    )
  }

  const where = path ? ` in ${path}` : ''
  for (const rule of after.rules ?? []) {
    if (!guarantees(before, rule))
      changes.push(major(`rule added or tightened${where}: ${sentenceOf(rule)}`))
  }
  for (const rule of before.rules ?? []) {
    if (!guarantees(after, rule))
      changes.push(minor(`rule removed or loosened${where}: ${sentenceOf(rule)}`))
  }
  return changes
}
