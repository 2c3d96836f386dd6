import { isObject, parseJson } from '@ae/contract'
import type { ToolResult } from '@ae/tools-sdk'
import { appendFileSync, existsSync, statSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { fileProblem } from '../file-problem.ts'
import { Refusal } from '../refusal.ts'

export interface Finished {
  client: string | undefined
  result: ToolResult
  id: string
}

/** The id comes last, as it always has: older readers take a line that ends in one for whole. */
export const lineOf = ({ client, result, id }: Finished): string =>
  JSON.stringify({ client, ...result, id })

/** A file of JSON Lines, one result on each, that only grows. */
export class ResultsFile {
  /** The ids of the rows that are done. */
  readonly done = new Set<string>()
  readonly path: string

  private constructor(path: string) {
    this.path = path
  }

  /** Finds what is done, and changes nothing. A file that does not exist yet has nothing done. */
  static async read(path: string, listPath: string): Promise<ResultsFile> {
    const file = new ResultsFile(path)
    if (!existsSync(path)) return file
    assertSuitable(path, listPath)
    await file.#scan().catch((error: unknown) => {
      throw error instanceof Refusal ? error : new Refusal(fileProblem('read', path, error))
    })
    return file
  }

  async #scan(): Promise<void> {
    const handle = await open(this.path)
    let isFirst = true
    try {
      for await (const text of handle.readLines({ autoClose: false })) {
        const line = text.trim()
        if (line === '') continue
        if (isFirst && !line.startsWith('{')) throw notResults(this.path)
        isFirst = false
        const record = parseJson(line)
        if (isObject(record) && typeof record.id === 'string') this.done.add(record.id)
      }
    } finally {
      await handle.close()
    }
  }

  /** Proves that the file can be written, and ends a line that a crash left open. */
  async prepare(): Promise<void> {
    try {
      const handle = await open(this.path, 'a+')
      const { size } = await handle.stat()
      const { buffer } = await handle.read(Buffer.alloc(1), 0, 1, Math.max(0, size - 1))
      if (size > 0 && buffer.toString() !== '\n') await handle.write('\n')
      await handle.close()
    } catch (error) {
      throw new Refusal(fileProblem('write', this.path, error))
    }
  }

  /** Written before the next call starts, so that no way of stopping loses it. */
  append(finished: Finished): void {
    appendFileSync(this.path, `${lineOf(finished)}\n`)
  }
}

function assertSuitable(path: string, listPath: string): void {
  const [output, list] = [path, listPath].map((it) => statSync(it, { bigint: true }))
  if (output!.dev === list!.dev && output!.ino === list!.ino) {
    throw new Refusal({
      en: `--out ${path} is the list itself. Name another file, such as charts.jsonl.`,
      zh: `--out ${path} 就是名单本身。请另给一个文件，如 charts.jsonl。`,
    })
  }
  if (output!.isDirectory()) throw new Refusal(fileProblem('write', path, { code: 'EISDIR' }))
  if (!output!.isFile()) throw notResults(path)
}

const notResults = (path: string): Refusal =>
  new Refusal({
    en: `--out ${path} is not a file of results, so nothing is added to it. Name a new file.`,
    zh: `--out ${path} 不是结果文件，不能往里追加。请给一个新文件名。`,
  })
