// tsdown claims every module whose name ends in .css, so these go by another.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Rolldown } from 'tsdown'
import { mustMatch } from './must-match.ts'

const RENAMED = /\.css\.txt$/

export const cssAsText: Rolldown.Plugin = {
  name: 'css-as-text',
  resolveId: (path, from) => (path.endsWith('.css') ? join(dirname(from!), `${path}.txt`) : null),
  load: (id) =>
    RENAMED.test(id)
      ? { code: readFileSync(id.slice(0, -'.txt'.length), 'utf8'), moduleType: 'text' }
      : null,
  buildEnd: mustMatch(RENAMED),
}
