export const request = {
  noAssignment: (text: string) =>
    `Write ${text} as field=value, in quotes if the value holds a space.`,
  givenTwice: (name: string) => `${name} is given twice. Give it once.`,
  lacks: (part: string) => `the birth has no ${part}`,
  noZoneAt: (place: string) =>
    `the birth has no zone, and the place ${place} gives none. Name the city, or give the zone`,
  differs: (field: string, given: string, meant: string) =>
    `${field} is ${given}, but the birth as written makes it ${meant}`,
  orName: (problem: string) =>
    `${problem}. The name of the place will do, such as "Mianyang, Sichuan"`,
  needsClock: (option: string) =>
    `a list never reads the clock, since its rows would then be new on each run. Write the moment in the list, or leave it blank there and add ${option}`,

  empty: (path: string) => `${path} is empty.`,
  rivals: (first: string, second: string, what: string) =>
    `Columns ${first} and ${second} both give ${what}. Rename or remove one.`,
  birthHeadings: 'name, sex, date, time',
  noHeadings: (tool: string, path: string, start: string, example: string) =>
    `Found no row of headings for ${tool} in ${path}, which starts ${start}. Add one, such as: ${example}. If that text is garbled, give --encoding.`,
}

/** What a column can hold. In English, each is also a heading and a name for `--set`. */
export const parts = {
  client: 'client',
  date: 'date',
  lunarDate: 'lunarDate',
  calendar: 'calendar',
  leap: 'leap',
  time: 'time',
  zone: 'zone',
  sex: 'sex',
  place: 'place',
  longitude: 'longitude',
  latitude: 'latitude',
  year: 'year',
  month: 'month',
  day: 'day',
  lunarYear: 'lunarYear',
  lunarMonth: 'lunarMonth',
  lunarDay: 'lunarDay',
  hour: 'hour',
  minute: 'minute',
  halfDay: 'halfDay',
  doubleHour: 'doubleHour',
}
