// The table that folds traditional characters. It imports nothing of the contract, which holds it.
import { Converter } from 'opencc-js'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Failure } from './failure.ts'

const TABLE = 'packages/contract/src/generated/traditional.ts'

/** Where the words that a reader knows are written. */
const FOLDERS = ['packages/tools-sdk/src/input/read', 'packages/tools-sdk/src/input/values']
const FILES = ['packages/cli/src/request/headings.ts', 'openapi/annotations.yaml']

const COMMENT = /\/\*[^]*?\*\/|(?:^|\s)(?:\/\/|#) .*/g

/** Variants that OpenCC leaves alone. */
const VARIANTS: Record<string, string> = { 厤: '历' }

function knownCharacters(root: string): Set<string> {
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join(folder, name)),
  )
  const texts = [...inFolders, ...FILES].map((path) => readFileSync(join(root, path), 'utf8'))
  return new Set(texts.flatMap((text) => text.replace(COMMENT, '').match(/[一-龥]/g) ?? []))
}

function tableOf(root: string): string {
  const known = knownCharacters(root)
  const converters = (['tw', 'hk'] as const).map((from) => Converter({ from, to: 'cn' }))
  const all = Array.from({ length: 0x9fa6 - 0x4e00 }, (_, at) => String.fromCharCode(0x4e00 + at))
  // A character that is itself in a known word stays, as the 乾 of 乾造 does.
  const pairs = all
    .filter((char) => !known.has(char))
    .flatMap((char) => {
      const forms = [VARIANTS[char], ...converters.map((convert) => convert(char))]
      const simple = forms.find((form) => form && known.has(form))
      return simple ? [{ char, simple }] : []
    })
  return `// Generated with opencc-js by \`pnpm generate\`. Do not edit.

export const TRADITIONAL =
  '${pairs.map(({ char }) => char).join('')}'

export const SIMPLE =
  '${pairs.map(({ simple }) => simple).join('')}'
`
}

/** Brings the table up to date with the words, or with `check` fails if it is not. */
export function updateTraditional(root: string, { check = false } = {}): void {
  const [path, text] = [join(root, TABLE), tableOf(root)]
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return
  if (check) throw new Failure(`Out of date; run \`pnpm generate\`:\n- ${TABLE}`)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
  console.log(`Wrote ${TABLE}`)
}
