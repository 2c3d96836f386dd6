export function groupBy<Item>(
  items: Item[],
  keysOf: (item: Item) => string | string[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    for (const key of new Set([keysOf(item)].flat())) {
      if (groups.has(key)) groups.get(key)!.push(item)
      else groups.set(key, [item])
    }
  }
  return groups
}

/** The first of the items that score highest. */
export const best = <Item>(items: Item[], score: (item: Item) => number): Item | undefined =>
  items.map((item) => ({ item, points: score(item) })).sort((a, b) => b.points - a.points)[0]?.item

export const splitNames = (names: string | undefined): string[] => names?.split(', ') ?? []
