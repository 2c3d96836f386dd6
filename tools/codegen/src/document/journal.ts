import { Failure } from '../failure.ts'

/** Something that the SDK takes otherwise than the document says it, and everywhere that it does. */
export interface Remark {
  text: string
  places: string[]
}

/** What one reading of a document came across, so that it can all be told at once. */
export class Journal {
  #problems: string[] = []
  readonly #notes: [text: string, place: string][] = []

  problem(text: string): void {
    this.#problems.push(text)
  }

  note(text: string, place: string): void {
    this.#notes.push([text, place])
  }

  /** Runs a step whose failure must not hide the problems after it. */
  attempt<T>(step: () => T): T | undefined {
    try {
      return step()
    } catch (error) {
      if (!(error instanceof Failure)) throw error
      this.problem(error.message)
      return undefined
    }
  }

  /** Runs a step that has an alternative. If it meets a problem, it gives that and leaves no trace. */
  tryOut<T>(step: () => T): { result: T; problem?: never } | { result?: never; problem: string } {
    const [problems, notes] = [this.#problems.length, this.#notes.length]
    const result = this.attempt(step) as T
    const [problem] = this.#problems.splice(problems)
    if (problem === undefined) return { result }
    this.#notes.length = notes
    return { problem }
  }

  /** Stops on all the problems, if there is one. Else gives the remarks. */
  close(): Remark[] {
    const problems = [...new Set(this.#problems)]
    if (problems.length > 0) {
      const count = problems.length === 1 ? 'one place' : `${problems.length} places`
      throw new Failure([`The document cannot be taken in ${count}:`, ...problems].join('\n- '))
    }
    const places = new Map<string, Set<string>>()
    for (const [text, place] of this.#notes) {
      places.set(text, (places.get(text) ?? new Set<string>()).add(place))
    }
    return [...places].map(([text, set]) => ({ text, places: [...set] }))
  }
}
