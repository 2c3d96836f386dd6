// The list of codes at the end of docs/errors.md, from the comments on their types.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

const PAGE = 'docs/errors.md'
const SOURCES = ['codes.ts', 'reading-codes.ts', 'en/options.ts', 'toolkit-codes.ts']
const MARK = '<!-- Generated from the types in messages/ by `pnpm generate`. Do not edit below. -->'

/** Each interface of codes, under a comment whose first sentence is its title. */
const GROUP = /^\/\*\* ([^.\n]+)\..*\*\/\nexport interface \w+Params \{\n([^]*?)^\}/gm
const CODE = /^ {2}\/\*\* (.+) \*\/\n {2}(\w+):/gm

export function problemCodes(root: string): [path: string, text: string] {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8')
  const source = SOURCES.map((name) => read(`packages/tools-sdk/src/messages/${name}`)).join('\n')
  const groups = [...source.matchAll(GROUP)].map(([, title, members]) => {
    const codes = [...members!.matchAll(CODE)].map(
      ([, meaning, code]) => `- \`${code}\`: ${meaning}`,
    )
    return `### ${title}\n\n${codes.join('\n')}\n`
  })
  return [PAGE, `${read(PAGE).split(MARK)[0]}${MARK}\n\n${groups.join('\n')}`]
}
