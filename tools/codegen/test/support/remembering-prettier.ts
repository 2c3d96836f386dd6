// The real Prettier, asked once for each text. Most of an update goes on formatting, and most of
// the files are the same from one test to the next.
import { vi } from 'vitest'

const prettier = await vi.importActual('prettier')
const answers = new Map()

export const { resolveConfig } = prettier

export function format(...args) {
  const question = JSON.stringify(args)
  if (!answers.has(question)) answers.set(question, prettier.format(...args))
  return answers.get(question)
}
