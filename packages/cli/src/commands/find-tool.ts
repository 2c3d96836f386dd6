import { checkInput, findTool, type Tool } from '@ae/tools-sdk'
import { Refusal } from '../refusal.ts'

export function toolNamed(name: string): Tool {
  const tool = findTool(name.trim().toLowerCase().replaceAll('-', '_'))
  if (tool) return tool
  throw new Refusal(...checkInput(name, {}).map(({ message }) => message), {
    en: '`ae tools` lists them.',
    zh: '用 `ae tools` 查看全部工具。',
  })
}
