// What only the user can choose, such as a school's rules or a zone, and how it is asked.
import { fieldAt, momentsOf, own, type JsonObject } from '@ae/contract'
import { birthPartsOf, type Tool } from '@ae/tools-sdk'
import { say } from './messages/index.ts'
import { Refusal, type Text } from './refusal.ts'
import { stepsOf } from './request/paths.ts'
import type { Terminal } from './terminal.ts'

export interface Choice {
  /** What stands before `=` on the command line. */
  name: string
  label: Text
  about: Text
  options: { value: string; words: Text }[]
  /** It takes values other than its options. */
  isOpen: boolean
  /** How many rows of a list need it, if not all. */
  rows?: number
}

const ZONE: Choice = {
  name: 'zone',
  label: say.choices.zone,
  about: say.choices.zoneForms,
  options: [{ value: 'Asia/Shanghai', words: say.choices.beijing }],
  isOpen: true,
}

const SCHOOL_ROLES = ['lateZi', 'trueTime', 'applyDst'] as const

/** The choice that gives a missing field or zone. None, where no one value would do. */
export function choiceFor(tool: Tool, name: string): Choice | undefined {
  const zone = birthPartsOf(tool.name).find(({ part }) => part === 'zone')
  if (zone && (name === 'zone' || zone.fields.includes(name))) return ZONE
  const field = fieldAt(tool.input, stepsOf(name))
  if (!field || field.type === 'object' || field.type === 'array') return undefined

  const role = SCHOOL_ROLES.find((it) => momentsOf(tool.input).some((at) => at[it] === name))
  const values = (field.type === 'boolean' ? [true, false] : (field.values ?? [])).map(String)
  return {
    name,
    label: field.label ?? name,
    about: role ? say.choices[role] : '',
    options: values.map((value) => ({ value, words: own(field.label?.values, value) ?? value })),
    isOpen: values.length === 0,
  }
}

/** Marks the option that a saved input has: another answer would send its rows again. */
export function withSavedMarked(choice: Choice, saved: JsonObject = {}): Choice {
  const values = (choice.name === 'zone' ? Object.values(saved) : [saved[choice.name]]).map(String)
  const options = choice.options.map(({ value, words }) => ({
    value,
    words: values.includes(value) ? say.choices.asSaved(words) : words,
  }))
  return { ...choice, options }
}

/** Asks until the answer is one that `check` lets pass. Nothing is picked beforehand. */
async function answerTo(
  { name, label, about, options, isOpen, rows }: Choice,
  check: (assignment: string) => void,
  terminal: Terminal,
): Promise<string | undefined> {
  const question = terminal.word(about) ? say.common.labelled(label, about) : label
  terminal.tell(`\n${terminal.word(rows ? say.choices.forRows(question, rows) : question)}`)
  options.forEach(({ words }, at) => terminal.tell(`  ${at + 1}. ${terminal.word(words)}`))
  const { typeOne, pickOrType, pickOne } = say.choices
  const prompt = options.length === 0 ? typeOne : isOpen ? pickOrType : pickOne

  for (;;) {
    const typed = await terminal.ask(prompt)
    if (!typed) return undefined
    const number = /^\d{1,2}$/.test(typed.normalize('NFKC')) && Number(typed.normalize('NFKC'))
    // A number is a place in the list, and never a value such as an offset.
    const isPlace = options.length > 0 && number !== false
    const value = isPlace ? options[number - 1]?.value : typed
    const unlisted = [say.choices.notListed(typed)]
    const mistakes = value === undefined ? unlisted : mistakesIn(`${name}=${value}`, check)
    if (mistakes.length === 0) return `${name}=${value}`
    for (const line of isOpen ? mistakes : unlisted) terminal.complain(line)
  }
}

function mistakesIn(assignment: string, check: (assignment: string) => void): Text[] {
  try {
    check(assignment)
    return []
  } catch (error) {
    if (error instanceof Refusal) return error.lines
    throw error
  }
}

export interface Interview {
  /** What is still missing with these answers. One answer can make another needed. */
  missing(answers: string[]): Choice[] | Promise<Choice[]>
  /** Throws a refusal for a wrong `name=value`. */
  check(assignment: string): void
}

/** Asks for each missing choice once, and gives the answers as `name=value`. */
export async function askForChoices(interview: Interview, terminal: Terminal): Promise<string[]> {
  const [answers, asked] = [[] as string[], new Set<string>()]
  try {
    for (;;) {
      const missing = (await interview.missing(answers)).filter(({ name }) => !asked.has(name))
      if (missing.length === 0) return answers
      if (asked.size === 0) terminal.tell(say.choices.intro)
      // What is picked from a list goes first, since it may settle what would have to be typed.
      const picked = missing.filter(({ options }) => options.length > 0)
      for (const choice of picked.length > 0 ? picked : missing) {
        asked.add(choice.name)
        const answer = await answerTo(choice, interview.check, terminal)
        if (answer) answers.push(answer)
      }
    }
  } finally {
    terminal.stopAsking()
  }
}
