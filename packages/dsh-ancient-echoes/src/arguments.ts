/** The arguments of the plugin's own two tools. dsh passes on whatever the model wrote. */
export function readArguments(args: unknown): Record<string, unknown> {
  let value = args
  try {
    if (typeof args === 'string') value = JSON.parse(args.trim() || '{}')
  } catch {
    throw new Error('invalid_argument: The arguments are not valid JSON. Nothing was sent.')
  }
  return typeof value === 'object' && !Array.isArray(value) ? { ...value } : { tool: value }
}
