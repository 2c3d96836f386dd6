import type { tools as en } from '../en/tools.ts'

export const tools: typeof en = {
  takesBirth: '用出生信息',
  needsRecord: '需已存命盘',
  paid: '需付费套餐',
  billed: '按次计费',
  deprecated: '已弃用',
  required: '必填',
  byDefault: (takes, value) => `${takes}；默认 ${value}`,
  each: (list, item) => `${list}，每项为 ${item}`,
  fields: '字段：',
  rules: '规则：',
  birthParts: '出生信息也可以这样给：出生日期、出生时间、性别、出生地、时区、历法。',
  example: '示例（数值是虚构的）：',
  seeOne: '用 `ae tools <工具>` 查看字段和示例。',
  seeAll: '用 `ae tools` 查看全部工具。',
  unknown: (name) => `没有 ${name} 这个工具。`,
  nearest: (name, tool, title) => `没有 ${name} 这个工具，最接近的是“${title}”（${tool}）。`,
  readsRecords: (tool, title, chartTool, chartTitle) =>
    `“${title}”（${tool}）不接受出生信息，只能用已存在你 Ancient Echoes 账号里的命盘。要按出生信息排盘，请用“${chartTitle}”（${chartTool}）。`,
}
