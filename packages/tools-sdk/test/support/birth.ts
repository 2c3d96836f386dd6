import { birthPartsOf, toolNames, tools } from '../../src/index.ts'

export const DETAILS = {
  date: '1994-10-12',
  time: '14:05',
  zone: 'Asia/Shanghai',
  sex: 'female',
  place: '杭州',
  longitude: 120.16,
  latitude: 30.27,
}

export const birthTools = toolNames.filter((name) => tools[name].takesBirth && tools[name].example)

/** A tool's example without its birth. */
export function choicesOf(tool) {
  const ofBirth = birthPartsOf(tool).flatMap(({ fields }) => fields)
  return Object.fromEntries(
    Object.entries(tools[tool].example).filter(([name]) => !ofBirth.includes(name)),
  )
}
