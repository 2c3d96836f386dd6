/** A variable of the environment. An edge runtime has none, and Deno may forbid reading it. */
export function fromEnvironment(name: string): string | undefined {
  try {
    return process.env[name]?.trim() || undefined
  } catch {
    return undefined
  }
}
