export const tools = {
  takesBirth: 'takes a birth',
  needsRecord: 'needs a saved chart',
  paid: 'paid plan',
  billed: 'billed per call',
  deprecated: 'deprecated',
  required: 'required',
  byDefault: (takes: string, value: string) => `${takes}; default ${value}`,
  each: (list: string, item: string) => `${list}, each ${item}`,
  fields: 'Fields:',
  rules: 'Rules:',
  birthParts: 'A birth may also be given as: date, time, sex, place, zone, calendar.',
  example: 'As a command, with made-up values:',
  seeOne: '`ae tools <tool>` gives its fields and an example.',
  seeAll: '`ae tools` lists them.',
  unknown: (name: string) => `There is no tool ${name}.`,
  nearest: (name: string, tool: string, title: string) =>
    `There is no tool ${name}; the nearest is ${tool} (${title}).`,
  readsRecords: (tool: string, title: string, chartTool: string, chartTitle: string) =>
    `${tool} (${title}) takes no birth: it works only on charts saved in your Ancient Echoes account. To chart a birth, use ${chartTool} (${chartTitle}).`,
}
