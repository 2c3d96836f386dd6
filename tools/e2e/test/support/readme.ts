import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../src/workspace.ts'

/** The fenced blocks of one language in a page of the manual. */
export function blocksIn(page, language) {
  const text = readFileSync(join(ROOT, page), 'utf8')
  return [...text.matchAll(RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map((it) => it[1])
}

/** The one paragraph of shell commands in a page that matches. */
export function commandsIn(page, pattern) {
  const paragraphs = blocksIn(page, 'sh').flatMap((block) => block.split('\n\n'))
  const found = paragraphs.filter((paragraph) => pattern.test(paragraph))
  if (found.length !== 1) throw new Error(`${page} has ${found.length} commands like ${pattern}`)
  return found[0]
}
