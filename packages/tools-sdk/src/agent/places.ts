import type { FindPlace } from '../input/values/place.ts'

/** `findPlace`, or a way to load it at the first place that a call names. */
export type PlaceSource = FindPlace | { load(): FindPlace | Promise<FindPlace> }

/** A toolkit's `findPlace`. Most conversations name no place, and need not load a table of them. */
export class Places {
  readonly #source: PlaceSource
  #find: FindPlace | undefined

  constructor(source: PlaceSource) {
    this.#source = source
    if (typeof source === 'function') this.#find = source
  }

  /** Undefined until it has been loaded. */
  get find(): FindPlace | undefined {
    return this.#find
  }

  /** Loads it, if this work would ask it anything. */
  async loadFor(work: (find: FindPlace) => unknown): Promise<void> {
    if (this.#find || typeof this.#source === 'function') return
    let isAsked = false
    work(() => {
      isAsked = true
      return []
    })
    if (isAsked) this.#find = await this.#source.load()
  }
}
