import type { files as en } from '../en/files.ts'

const ENCODINGS = '--encoding utf-8, utf-16le, gbk, big5'

export const files: typeof en = {
  cannotRead: (path, cause) => `无法读取 ${path}：${cause}。`,
  cannotWrite: (path, cause) => `无法写入 ${path}：${cause}。`,
  missing: '没有这个文件或文件夹',
  denied: '没有权限',
  inUse: '文件正被其他程序占用',
  folder: '这是一个文件夹',
  diskFull: '磁盘已满',
  otherCause: (code) => `系统报告错误 ${code}`,

  tooLarge: (path, limit) => `${path} 太大：上限是 ${limit}。请拆成几个较小的文件。`,
  rows: (most) => `${most} 行`,
  columns: (most) => `${most} 列`,
  cells: (most) => `${most} 个单元格（从 A1 算起）`,
  megabytes: (most) => `${most} MB（工作簿按解压后计）`,

  noSuchEncoding: (name) => `没有 ${name} 这种编码。常用的有：${ENCODINGS}。`,
  wrongEncoding: (path, name) =>
    `无法按 ${name} 编码读取 ${path}。请另存为 CSV UTF-8 或 .xlsx，或指明编码：${ENCODINGS}。`,
  strayQuote: (path, line) =>
    `无法按 CSV 读取 ${path}：第 ${line} 行有个引号（"）没有在格子末尾闭合。请删去它，或补上另一半。`,
  oldWorkbook: (path) => `${path} 是旧版 .xls、.et 工作簿，或设有密码。请另存为不带密码的 .xlsx。`,
  brokenWorkbook: (path) =>
    `无法按 .xlsx 工作簿读取 ${path}：文件已损坏，或是别的格式。请打开后另存为 .xlsx。`,
  sheetOfText: (path) => `--sheet 只用于 .xlsx 工作簿，而 ${path} 是文本文件。`,
  noSuchSheet: (path, wanted, names) =>
    `${path} 里没有工作表 ${wanted}。有内容的工作表：${names}。`,
  severalSheets: (path, names) => `${path} 里有多个工作表有内容。请用 --sheet 选一个：${names}。`,

  outIsList: (path) => `--out ${path} 就是名单本身。请另给一个文件，如 进度.jsonl。`,
  outIsOther: (path) => `--out ${path} 不是结果文件，不能往里追加。请给一个新文件名。`,
  outIsWorkbook: (path, out, report) =>
    `--out 存的是 JSON，取名 ${path} 也不能用表格软件打开。要得到工作簿，请写 --out ${out} --report ${report}`,
  outIsLocked: (path) =>
    `另一个 ae 正在往 ${path} 里写，所以这一个就此停止。请等它结束，或先把它停下。`,
}
