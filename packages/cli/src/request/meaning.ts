import { fieldAt } from '@ae/contract'
import type { Field, Tool } from '@ae/tools-sdk'
import { plain, topicOf, VAGUE, type Topic } from './headings.ts'
import { fieldsOfPart, partOf } from './parts.ts'
import { stepsOf } from './paths.ts'

/** What a heading, or the name in `name=value`, stands for. */
export type Meaning = { rank: number; remark?: string } & (
  | { kind: 'field'; name: string }
  | { kind: 'part'; name: Exclude<Topic, 'client'> }
  | { kind: 'client'; name: 'client' }
)

const asField = (name: string, rank: number): Meaning => ({ kind: 'field', name, rank })

export function meaningOf(tool: Tool, heading: string): Meaning | undefined {
  const path = fieldNamed(tool.input, heading)
  // The field's own name outranks every other word for it.
  if (path) return asField(path, -1)

  const match = topicOf(heading)
  if (match) {
    const { topic, rank, remark } = match
    if (topic === 'client') return { kind: 'client', name: topic, rank }
    if (tool.takesBirth) {
      const isUsed = fieldsOfPart(tool, partOf(topic)).length > 0
      return isUsed ? { kind: 'part', name: topic, rank, remark } : undefined
    }
    if (tool.input.fields?.[topic]) return asField(topic, rank)
  }
  const labelled = fieldLabelled(tool, plain(heading))
  return labelled ? asField(labelled, VAGUE) : undefined
}

/** "Is Male" is `is_male`, and `partner.birth_day` a field inside a field. */
function fieldNamed(input: Field, heading: string): string | undefined {
  const path = heading
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_')
  const steps = stepsOf(path)
  if (steps.length === 0) return undefined
  if (fieldAt(input, steps)) return path
  // The members of a map are the user's own words, and keep their case.
  if (steps.length > 1 && fieldAt(input, steps.slice(0, -1))?.open) return heading.trim()
  return Object.keys(input.fields ?? {}).find((name) => plain(name) === plain(heading))
}

function fieldLabelled({ input, takesBirth }: Tool, word: string): string | undefined {
  // A client list's 问题 or 备注 is the practitioner's own note, and no part of a birth chart.
  const isNote = (field: Field): boolean =>
    takesBirth && field.type === 'string' && !field.values && !field.required
  const fields = Object.entries(input.fields ?? {}).filter(
    ([, field]) => field.label && plain(field.label.zh) === word && !isNote(field),
  )
  return fields.length === 1 ? fields[0]![0] : undefined
}
