import type { ToolResult } from '@ae/contract'

const MOST_KEPT = 1000

/**
 * When the calls behind the latest results were read. "Today" in a call's arguments means that day,
 * whenever its result is drawn. Nothing of an input is kept.
 */
export class Moments {
  readonly #byRequest = new Map<string, Date>()

  keep({ request_id }: ToolResult, readAt: Date): void {
    this.#byRequest.delete(request_id)
    this.#byRequest.set(request_id, readAt)
    if (this.#byRequest.size > MOST_KEPT)
      this.#byRequest.delete(this.#byRequest.keys().next().value!)
  }

  /** Undefined for a result that this toolkit did not fetch. */
  of(result: ToolResult): Date | undefined {
    return this.#byRequest.get(result?.request_id)
  }
}
