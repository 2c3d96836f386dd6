import { WIRE_VOICE } from '@ae/contract'
import { english } from './en/index.ts'
import { sentenceOf, withMessage, type Finding, type InputProblem } from './problem.ts'

/** A finding in English, with the fields' names on the wire. It needs no label, and no Chinese. */
export const problemOf = (finding: Finding): InputProblem =>
  withMessage(finding, sentenceOf(finding, english, WIRE_VOICE))
