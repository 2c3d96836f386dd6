import type * as en from '../en/request.ts'

export const request: typeof en.request = {
  noAssignment: (text) => `请把 ${text} 写成 字段=值；值里有空格时要加引号。`,
  givenTwice: (name) => `${name} 给了两次。请只给一次。`,
  lacks: (part) => `缺少${part}`,
  orName: (problem) => `${problem}。写上地名即可，如“四川绵阳”`,
  noZoneAt: (place) => `缺少时区，按出生地 ${place} 也定不出来。请写到市或县，或另填时区`,
  differs: (field, given, meant) => `${field} 是 ${given}，但按所写的出生信息应为 ${meant}`,
  needsClock: (option) =>
    `名单不取当前时间，否则每次运行都会算作新的一行。请在名单里写出具体时间，或者把它留空，再加上 ${option}`,

  empty: (path) => `${path} 是空的。`,
  rivals: (first, second, what) => `第 ${first} 列和第 ${second} 列都是${what}。请改名或删去一列。`,
  birthHeadings: '姓名、性别、出生日期、出生时间',
  noHeadings: (tool, path, start, example) =>
    `在 ${path} 里没找到 ${tool} 的表头，文件开头是 ${start}。请加一行表头，如：${example}。若是乱码，请用 --encoding 指明编码。`,
}

export const parts: typeof en.parts = {
  client: '姓名',
  date: '出生日期',
  lunarDate: '农历生日',
  calendar: '历法',
  leap: '闰月',
  time: '出生时间',
  zone: '时区',
  sex: '性别',
  place: '出生地',
  longitude: '经度',
  latitude: '纬度',
  year: '年',
  month: '月',
  day: '日',
  lunarYear: '农历年',
  lunarMonth: '农历月',
  lunarDay: '农历日',
  hour: '时',
  minute: '分',
  halfDay: '上午/下午',
  doubleHour: '时辰',
}
