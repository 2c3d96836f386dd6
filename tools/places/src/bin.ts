import { writeFileSync } from 'node:fs'
import { countriesAbroad } from './abroad.ts'
import { chinaEntry, LISTED_APART } from './china.ts'
import { foldsSource, tableSource } from './emit.ts'
import { readTowns, type Town } from './sources.ts'

const write = (file: string, source: string): void =>
  writeFileSync(
    new URL(`../../../packages/tools-sdk/src/places/generated/${file}`, import.meta.url),
    source,
  )

const towns = readTowns()
const isApart = (town: Town): boolean => LISTED_APART.includes(town.country)
const abroad = countriesAbroad(towns.filter((it) => !isApart(it)))
write('table.ts', tableSource([chinaEntry(towns.filter(isApart), abroad), ...abroad]))
write('folds.ts', foldsSource())
