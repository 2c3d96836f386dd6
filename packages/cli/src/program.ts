import { Command, CommanderError, Option } from 'commander'
import { VERSION } from './client.ts'
import type { CallOptions } from './commands/call.ts'
import { HELP } from './help.ts'
import { exitCodeOf } from './outcome.ts'
import { EXIT, type ExitCode } from './refusal.ts'
import { Terminal } from './terminal.ts'

const setOption = (description: string): Option =>
  new Option('--set <field=value>', description).argParser<string[]>((value, earlier = []) => [
    ...earlier,
    value,
  ])

/** One `--set` may lead several values. A variadic option would take the file's name for one. */
function optionsOf(command: Command): { set: string[] } {
  const { set = [], ...options } = command.opts<{ set?: string[] }>()
  return { ...options, set: [...set, ...command.args.slice(command.registeredArguments.length)] }
}

/** Runs `ae` with these arguments. Each command is loaded when it is run, with its libraries. */
export async function main(args: string[]): Promise<ExitCode> {
  const terminal = new Terminal()
  let exitCode: ExitCode = EXIT.done
  const run = async (command: () => Promise<ExitCode>): Promise<void> => {
    terminal.locale = program.opts().locale ?? terminal.locale
    exitCode = await exitCodeOf(command, terminal)
  }

  const program = new Command('ae')
    .description('The Ancient Echoes tools: one call, a whole client list, or an MCP server.')
    .version(VERSION)
    .addOption(
      new Option('--locale <language>', "of receipts and warnings (default: the system's)").choices(
        ['en', 'zh'],
      ),
    )
    .addHelpText('after', HELP.ae)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text) => terminal.complain(text.trimEnd()) })
    .showHelpAfterError('Add --help for the usage and examples.')
    .exitOverride()

  program
    .command('tools')
    .description('list the tools, or explain one')
    .argument('[tool]', 'such as almanac.get_day')
    .addHelpText('after', HELP.tools)
    .action((tool?: string) =>
      run(async () => (await import('./commands/tools.ts')).showTools(tool, terminal)),
    )

  program
    .command('call')
    .description('call one tool')
    .argument('<tool>', 'such as almanac.get_day')
    .argument('[field=value...]', 'a field, or a part of a birth; nested by dotted path or as JSON')
    .option('--dry-run', 'show what would be sent, and send nothing')
    .option('--json', 'print the result alone, on one line')
    .addHelpText('after', HELP.call)
    .action((tool: string, fields: string[], options: CallOptions) =>
      run(async () => (await import('./commands/call.ts')).call(tool, fields, options, terminal)),
    )

  program
    .command('batch')
    .description('run a tool over the rows of a spreadsheet')
    .argument('<tool>', 'such as bazi.calculate_chart')
    .argument('<file>', 'an .xlsx, CSV or TSV file with a row of headings')
    .option('--out <file.jsonl>', 'where results are appended; a rerun skips what is in it')
    .addOption(setOption('a field or a part of the birth, for each row that lacks it'))
    .allowExcessArguments()
    .option('--dry-run', "show each row's receipt and warnings, and send nothing")
    .option('--encoding <name>', 'such as utf-8, gbk or big5 (default: detected)')
    .option('--sheet <name>', 'the sheet of a workbook that has several')
    .addHelpText('after', HELP.batch)
    .action((tool: string, file: string, _: unknown, command: Command) =>
      run(async () =>
        (await import('./commands/batch.ts')).batch(tool, file, optionsOf(command), terminal),
      ),
    )

  program
    .command('mcp')
    .description('serve the tools to an MCP host on stdio')
    .option('--tools <selection>', 'core, all, on-demand, or names with commas between', 'core')
    .addOption(setOption('a default for a field that a call leaves out'))
    .allowExcessArguments()
    .addHelpText('after', HELP.mcp)
    .action((_: unknown, command: Command) =>
      run(async () => (await import('./commands/mcp.ts')).mcp(optionsOf(command), terminal)),
    )

  try {
    await program.parseAsync(args, { from: 'user' })
    return exitCode
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    return error.exitCode === 0 ? EXIT.done : EXIT.refused
  }
}
