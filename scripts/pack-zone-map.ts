// tz-lookup keeps its map as a quadtree in a string: two characters for each cell, which name a zone
// or point to the four cells inside. The pointers follow from the order of the cells, and are 7 kB
// of a user's gzipped bundle. So the build leaves them out, and the first lookup puts them back.
import { runInNewContext } from 'node:vm'
import type { Rolldown } from 'tsdown'
import { mustMatch } from './must-match.ts'

const LOOKUP = /tz-lookup[\\/]tz\.js$/
const TREE = /(?<=\bvar X=)"(?:[^"\\]|\\.)+"/
/** A cell below this points to others. The rest of the 56 × 56 values are zones. */
const firstZoneIn = (code: string): number =>
  56 * 56 - code.match(/"[A-Z]\w+\/[\w/+-]+"(?=[,\]])/g)!.length
const valueOf = (cell: string): number => 56 * cell.charCodeAt(0) + cell.charCodeAt(1) - 1995

/** The top level has 48 × 24 cells, and a pointer is the distance from its own block of four. */
const UNPACK = `
let tree
function unpack(packed) {
  let blocks = 0
  return (tree ??= packed.replace(/!/g, (_, at) => {
    const block = Math.max(-1, (at + blocks - 2304) >> 3)
    const distance = blocks++ - block - 1
    return String.fromCharCode(35 + Math.floor(distance / 56), 35 + (distance % 56))
  }))
}
`

export const packZoneMap: Rolldown.Plugin = {
  name: 'pack-zone-map',
  transform: {
    filter: { id: LOOKUP },
    handler(code) {
      const tree = runInNewContext(TREE.exec(code)?.[0] ?? '""') as string
      const firstZone = firstZoneIn(code)
      const packed = tree.replace(/../g, (cell) => (valueOf(cell) < firstZone ? '!' : cell))
      const unpacking = `unpack(${JSON.stringify(packed)})`
      if (!tree || runInNewContext(UNPACK + unpacking) !== tree) {
        this.error(
          'This version of tz-lookup lays its map out differently, so it cannot be packed.',
        )
      }
      return UNPACK + code.replace(TREE, () => unpacking)
    },
  },
  buildEnd: mustMatch(LOOKUP),
}
