import { own } from '@ae/contract'
import type { Localized } from '@ae/tools-sdk'

const IN_USE = { en: 'another program has it open', zh: '文件正被其他程序占用' }
const DENIED = { en: 'permission is denied', zh: '没有权限' }
const MISSING = { en: 'there is no such file or folder', zh: '没有这个文件或文件夹' }

const CAUSES: Record<string, Localized> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: IN_USE,
  EISDIR: { en: 'it is a folder', zh: '这是一个文件夹' },
  ENOSPC: { en: 'the disk is full', zh: '磁盘已满' },
}

/** Why the system would not read or write a file, in plain words. */
export function fileProblem(verb: 'read' | 'write', path: string, error: unknown): Localized {
  const { code = '', message } = error as NodeJS.ErrnoException
  const cause = own(CAUSES, code) ?? { en: message, zh: message }
  return {
    en: `Cannot ${verb} ${path}: ${cause.en}.`,
    zh: `无法${verb === 'read' ? '读取' : '写入'} ${path}：${cause.zh}。`,
  }
}
