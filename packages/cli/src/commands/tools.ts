import { isObject, joinPath } from '@ae/contract'
import { describeTool, tools, type Localized, type Tool } from '@ae/tools-sdk'
import { EXIT, type ExitCode } from '../refusal.ts'
import { alignColumns } from '../table.ts'
import type { Terminal } from '../terminal.ts'
import { toolNamed } from './find-tool.ts'

const MARKS: [keyof Tool, Localized][] = [
  ['takesBirth', { en: 'takes a birth', zh: '用出生信息' }],
  ['needsRecord', { en: 'needs a saved chart', zh: '需已存命盘' }],
  ['paid', { en: 'paid plan', zh: '需付费套餐' }],
  ['billed', { en: 'billed per call', zh: '按次计费' }],
  ['deprecated', { en: 'deprecated', zh: '已弃用' }],
]

export function showTools(name: string | undefined, terminal: Terminal): ExitCode {
  const rowOf = (tool: Tool): string[] => [
    tool.name,
    terminal.word(tool.title),
    MARKS.flatMap(([mark, words]) => (tool[mark] ? terminal.word(words) : [])).join(', '),
  ]
  if (name === undefined) {
    terminal.result(alignColumns(Object.values<Tool>(tools).map(rowOf)).join('\n'))
    terminal.tell({
      en: '\n`ae tools <tool>` gives its fields and an example.',
      zh: '\n用 `ae tools <工具>` 查看字段和示例。',
    })
    return EXIT.done
  }

  const tool = toolNamed(name)
  terminal.result(`${rowOf(tool).join('  ').trim()}\n`)
  // Its last line is the example as JSON, which a command takes the place of.
  terminal.result(describeTool(tool.name).replace(/\nExample\b.*$/, ''))
  if (tool.example) {
    terminal.result({ en: '\nExample, with made-up values:', zh: '\n示例（数值是虚构的）：' })
    terminal.result(
      `  ae call ${tool.name} ${assignmentsOf(tool.example).map(shellWord).join(' ')}`,
    )
  }
  return EXIT.done
}

/** Dotted paths down to each value, since no two shells quote JSON alike. */
function assignmentsOf(value: unknown, path = ''): string[] {
  const members = isObject(value) || Array.isArray(value) ? Object.entries(value) : []
  if (members.length > 0)
    return members.flatMap(([key, it]) => assignmentsOf(it, joinPath(path, key)))
  return path ? [`${path}=${typeof value === 'string' ? value : JSON.stringify(value)}`] : []
}

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_=.:/+-]+$/u.test(word)) return word
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`
}
