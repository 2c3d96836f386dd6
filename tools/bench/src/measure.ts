export interface Figure {
  name: string
  value: number
  /** Left out for a count. */
  unit?: 'x' | '%'
  atMost?: number
  atLeast?: number
  /** The readings behind the value. */
  detail?: string
}

export const isMissed = ({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean =>
  !(value >= atLeast && value <= atMost)

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!

/** The median milliseconds of each contender. They take turns, so that drift hits all alike. */
export async function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => unknown>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }))
  for (let round = 0; round <= rounds; round++) {
    for (const { work, times } of entries) {
      const start = performance.now()
      await work()
      // The first round warms up.
      if (round > 0) times.push(performance.now() - start)
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<
    Name,
    number
  >
}

export function ratio(
  name: string,
  [ours, theirs]: [number, number],
  unit: string,
  atMost?: number,
): Figure {
  const shown = (reading: number): string => `${Number(reading.toPrecision(3))} ${unit}`
  return {
    name,
    value: ours / theirs,
    unit: 'x',
    atMost,
    detail: `${shown(ours)} against ${shown(theirs)}`,
  }
}

export function share(
  name: string,
  cases: boolean[],
  target: Pick<Figure, 'atLeast' | 'atMost'>,
): Figure {
  const count = cases.filter(Boolean).length
  return {
    name,
    value: (100 * count) / cases.length,
    unit: '%',
    ...target,
    detail: `${count} of ${cases.length}`,
  }
}

export async function repeat(count: number, work: () => Promise<unknown>): Promise<void> {
  for (let done = 0; done < count; done++) await work()
}
