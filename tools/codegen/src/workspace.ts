import type { JsonObject } from '@ae/contract'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseAnnotations, type Annotations } from './model/annotations.ts'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))
export const SNAPSHOT = 'openapi/ae-tools.json'

/** Contents by path from the root of the workspace. */
export type Files = Map<string, string>

const readIfThere = (path: string): string | undefined =>
  existsSync(path) ? readFileSync(path, 'utf8') : undefined

export function readSnapshot(root: string): JsonObject | undefined {
  const text = readIfThere(join(root, SNAPSHOT))
  return text === undefined ? undefined : JSON.parse(text)
}

export const readAnnotations = (root: string): Annotations =>
  parseAnnotations(readFileSync(join(root, 'openapi/annotations.yaml'), 'utf8'))

/** Those of the files that differ from what is on disk. */
export const changedFiles = (root: string, files: Files): Files =>
  new Map([...files].filter(([path, text]) => readIfThere(join(root, path)) !== text))

/** Writes all the files or, if one fails, leaves all as they were. */
export function writeFiles(root: string, files: Files): void {
  const undo: (() => void)[] = []
  try {
    for (const [name, text] of files) {
      const path = join(root, name)
      const before = readIfThere(path)
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, text)
      undo.push(() => (before === undefined ? rmSync(path) : writeFileSync(path, before)))
    }
  } catch (error) {
    for (const step of undo) step()
    throw error
  }
}
