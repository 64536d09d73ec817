import * as z from 'zod';

const commit = z.string().regex(/^[0-9a-f]{40,64}$/);
/** Paths, or every unit of the environment when the paths would not fit in a record. */
const units = z.union([z.array(z.string()), z.literal('all')]);
/** By the last commit that held their configuration, and by the last that was applied to them, if any was. */
const unitsByCommit = z.array(z.object({ commit, since: commit.optional(), units }));

/** A position in the ledger is the id of a deployment. */
export const LedgerRecord = z.object({
  version: z.literal(1),
  /** Every later format keeps this field, since it is how a record is believed. */
  run: z.int(),
  attempt: z.int(),
  /** `started` and `finished` stand around an apply. `settled` says that there was nothing to apply. */
  kind: z.enum(['started', 'finished', 'settled']),
  /** The position that the writer saw. */
  previous: z.int(),
  /** Every unit that is not unfinished is applied as this commit has it. */
  commit,
  /** The commit whose approval mode and policies still bind the unfinished units, when it is an older one. */
  rules: commit.optional(),
  unfinished: unitsByCommit,
  /** Units that would be unfinished if they were not ignored. */
  ignored: unitsByCommit.optional(),
  /** The units that other environments depend on, by the position after which each last changed. */
  exports: z.array(z.object({ position: z.int(), units })),
  /** The positions that the environments upstream had when this one was planned. */
  imports: z.array(z.object({ environment: z.string(), position: z.int() })),
  /** The environments that this commit no longer holds, and whose units were still to be destroyed. */
  emptied: z.array(z.string()).optional(),
});

export type LedgerRecord = z.infer<typeof LedgerRecord>;

/** GitHub documents no limit for a payload, so this stays under that of its other text fields. */
const PAYLOAD_LIMIT = 60_000;

/** Trades lists of paths for `all`, longest first. That costs needless plans and loses no unit. */
export function withinPayloadLimit(record: LedgerRecord): LedgerRecord {
  const fitted = structuredClone(record);
  const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));
  const lists = [...fitted.unfinished, ...(fitted.ignored ?? []), ...fitted.exports].map((list) => ({
    list,
    size: sizeOf(list.units),
  }));
  let excess = sizeOf(fitted) - PAYLOAD_LIMIT;
  for (const { list, size } of lists.sort((a, b) => b.size - a.size)) {
    if (excess <= 0) break;
    list.units = 'all';
    excess -= size - sizeOf('all');
  }
  return fitted;
}
