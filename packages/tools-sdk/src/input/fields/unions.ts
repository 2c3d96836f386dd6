import { canonicalJson, countFaults, formsOf, hasTypeOf, type Field } from '@ae/contract'

/**
 * Repairs a value of a union by the form that it then fits best, and gives it back as it was if
 * that is in doubt: `"5"` becomes `5` for a number or `auto`, and stays for a number or any string.
 */
export function repairUnion<Note>(
  value: unknown,
  union: Field,
  notes: Note[],
  repairAs: (form: Field, notes: Note[]) => unknown,
): unknown {
  if (value === null) return value
  const readings = formsOf(union).flatMap((form) => {
    const made: Note[] = []
    const read = repairAs(form, made)
    const faults = countFaults(form, read)
    // An object or a list that is still wrong is worth repairing, so that the refusal is short.
    const isUsable = faults === 0 || (typeof read === 'object' && hasTypeOf(form, read))
    return isUsable ? [{ read, made, faults }] : []
  })
  const [best, ...others] = readings.sort(
    (a, b) => a.faults - b.faults || a.made.length - b.made.length,
  )
  if (!best || best.made.length === 0) return value
  const rivals = others.filter(({ faults }) => faults === best.faults)
  if (rivals.some(({ read }) => canonicalJson(read) !== canonicalJson(best.read))) return value
  notes.push(...best.made)
  return best.read
}
