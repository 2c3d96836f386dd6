import { Failure } from './failure.ts'
import { generate } from './generate.ts'
import { changedFiles, readAnnotations, readSnapshot, SNAPSHOT, writeFiles } from './workspace.ts'

/** Brings the generated files up to date with openapi/, or with `check` fails if they are not. */
export async function regenerate(root: string, { check = false } = {}): Promise<string> {
  const snapshot = readSnapshot(root)
  if (!snapshot) throw new Failure(`${SNAPSHOT} is missing: run \`pnpm openapi:update\`.`)
  const { model, files } = await generate(snapshot, readAnnotations(root))
  if (model.outdated.length > 0) {
    throw new Failure(listed('openapi/annotations.yaml does not fit the snapshot:', model.outdated))
  }

  const changed = changedFiles(root, files)
  if (changed.size === 0) return 'The generated files are up to date.'
  if (check) throw new Failure(listed('Out of date; run `pnpm generate`:', [...changed.keys()]))
  writeFiles(root, changed)
  return listed('Wrote:', [...changed.keys()])
}

const listed = (heading: string, lines: string[]): string => [heading, ...lines].join('\n- ')
