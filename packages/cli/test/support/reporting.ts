import { join } from 'node:path'
import { ae, BAZI, desk, IN_CHINA, LIST } from './ae.ts'

export function reporting(content = LIST) {
  const files = desk(content)
  const report = join(files.folder, '报告.xlsx')
  const flags = ['--out', files.out, '--report', report, ...IN_CHINA]
  return {
    ...files,
    report,
    next: join(files.folder, '报告_v2.xlsx'),
    run: (...more) => ae('batch', BAZI, files.list, ...flags, ...more),
    runOnReport: (...more) => ae('batch', BAZI, report, ...flags, ...more),
  }
}
