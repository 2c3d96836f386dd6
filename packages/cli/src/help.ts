import { QUOTA } from './client.ts'
import { LIMITS } from './sheet/sheet.ts'

/** What follows the usage in each command's `--help`. */
export const HELP = {
  ae: `
Examples:
  ae tools
  ae call almanac.get_day date=2027-05-09
  ae batch bazi.calculate_chart clients.xlsx --dry-run
  ae mcp --tools all

The key is read from ANCIENT_ECHOES_TOKEN. Results go to stdout, and all else to stderr.
Exit code: 0 all is done; 1 the service failed or rows remain; 2 refused, and nothing was sent.`,

  tools: `
Examples:
  ae tools
  ae tools bazi.calculate_chart`,

  call: `
Examples:
  ae call almanac.get_day date=2027年5月9日
  ae call election.find_good_days year=2027 month=5 activity=结婚 --json
  ae call divination.preview_heluo subject.use_profile=true --dry-run
  ae call bazi.calculate_chart date=1994-10-12 time=14:05 zone=Asia/Shanghai sex=female \\
    split_zi_hour=true use_true_time=false apply_dst=false`,

  batch: `
A column is a field of the tool, or a part of a birth, in English or Chinese:
  name  sex   date      time      calendar  leap  zone  place   longitude  latitude
  姓名  性别  出生日期  出生时间  历法      闰月  时区  出生地  经度       纬度

Examples:
  ae batch bazi.calculate_chart clients.xlsx --dry-run
  ae batch bazi.calculate_chart clients.xlsx --out charts.jsonl --set zone=Asia/Shanghai \\
    --set split_zi_hour=true --set use_true_time=false --set apply_dst=false
  ae batch almanac.get_day days.csv --out days.jsonl

A file may have ${LIMITS.rows.toLocaleString('en')} rows and ${LIMITS.megabytes} MB, unzipped size included.
An account gets ${QUOTA.perDay} calls a day: run the same command again to carry on.`,

  mcp: `
Examples:
  ae mcp
  ae mcp --tools on-demand --set timezone_id=Asia/Shanghai
  ae mcp --tools almanac.get_day,election.find_good_days

In the host's settings:
  { "mcpServers": { "ancient-echoes": {
    "command": "ae", "args": ["mcp"], "env": { "ANCIENT_ECHOES_TOKEN": "<your key>" } } } }`,
}
