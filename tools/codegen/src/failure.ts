/** A problem with the document or the annotations: the maintainer needs its message, not a stack. */
export class Failure extends Error {}

export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command()
  } catch (error) {
    const isUsage = String((error as { code?: string }).code).startsWith('ERR_PARSE_ARGS')
    if (!(error instanceof Failure) && !isUsage) throw error
    console.error((error as Error).message)
    process.exitCode = 1
  }
}
