import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { onTestFinished } from 'vitest'
import { update } from '../../src/update/update.ts'
import { readSnapshot, ROOT } from '../../src/workspace.ts'

const json = (schema) => ({ content: { 'application/json': { schema } } })

export const object = (properties, rest = {}) => ({
  type: 'object',
  properties,
  additionalProperties: false,
  ...rest,
})

/** An invented next version: our own snapshot, after `edit`. */
export function nextVersion(edit = () => {}) {
  const document = readSnapshot(ROOT)
  const operation = (tool) => document.paths[`/tools/${tool}`].post
  const input = (tool) => operation(tool).requestBody.content['application/json'].schema
  const add = (tool, schema, { data, ...rest } = {}) => {
    const responses = { 200: { description: '', ...(data && json(object({ data }))) } }
    document.paths[`/tools/${tool}`] = {
      post: { requestBody: schema && json(schema), responses, ...rest },
    }
  }
  edit({ document, operation, input, add })
  return JSON.parse(JSON.stringify(document))
}

/** A copy of all that the generator reads and writes. */
export function scratchWorkspace() {
  const folder = mkdtempSync(join(tmpdir(), 'ae-codegen-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const root = join(folder, 'workspace')
  for (const path of ['openapi', 'docs/tools.md', 'packages/tools-sdk/src/generated']) {
    cpSync(join(ROOT, path), join(root, path), { recursive: true })
  }
  const files = () =>
    Object.fromEntries(
      readdirSync(root, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name))
        .map((path) => [relative(root, path), readFileSync(path, 'utf8')]),
    )
  return {
    root,
    files,
    changesets: () =>
      Object.entries(files()).flatMap(([path, text]) =>
        path.startsWith('.changeset') ? text : [],
      ),
    edit: (path, from, to) => writeFileSync(join(root, path), files()[path].replace(from, to)),
    update(document) {
      const path = join(folder, 'next.json')
      writeFileSync(path, document.paths ? JSON.stringify(document) : document)
      return update(root, path)
    },
  }
}
