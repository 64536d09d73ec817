import fs from 'node:fs';
import type { DetectRequest, Problem, UnfinishedUnit, UnitSummary } from '../detect/detection.ts';
import type { UnitId } from '../detect/unit.ts';
import { TerraceError } from '../errors.ts';
import type { ApprovalRule } from './approval-rule.ts';
import { type ArtifactReference, downloadPinned, jsonFile, uploadPinned } from './artifacts.ts';
import type { Cloud } from './cloud.ts';
import { unwrap, versioned } from './hand-off.ts';
import type { LedgerRecord } from './ledger-record.ts';
import type { WorkflowJob } from './workflow-job.ts';

export type Purpose = 'review' | 'apply' | 'drift';

/** What detection decided, for the later jobs of the run. Plain JSON that holds no secret. */
export interface Order {
  /** Tells two orders of one run apart. */
  id: string;
  purpose: Purpose;
  commit: string;
  /** For a review: what the commit is compared with. */
  base?: string;
  /** The environments that were asked for. Empty is all. */
  scope: string[];
  /** Set when the run has no secrets, and so plans nothing. */
  untrusted?: boolean;
  /** For a review: there are files for the checks. */
  check?: boolean;
  /** For an apply: the default branch had moved on before the run began. */
  superseded?: boolean;
  /** Only those with something to do or to say. */
  environments: EnvironmentOrder[];
  shards: Shard[];
  problems: Problem[];
  notes: string[];
}

export interface EnvironmentOrder {
  name: string;
  /** What is to be planned, and the request that selects it again in another job. */
  units: UnitSummary[];
  request: DetectRequest;
  planEnvironment?: string;
  planCloud: Cloud;
  /** For actions/setup, which sees only the checkout: what the rules of the base need. */
  tools: string;
  /** For an apply, one of these two is set. */
  release?: Release;
  hold?: Hold;
}

/** Why an environment with work to do is not planned in this run. */
export interface Hold {
  reason: string;
  /** No run will take it up unless someone acts. */
  stuck: boolean;
}

export type LedgerUnit = Omit<UnfinishedUnit, 'environment'>;

/** What it takes to apply an environment and to record that. It travels inside the bundle. */
export interface Release {
  mode: 'normal' | 'refresh-only';
  /** The ledger's position and commit when the plan was made. */
  position: number;
  base?: string;
  /** The record at that position was not proven. */
  doubted: boolean;
  /** The commit whose approval mode and policies bind this change too, when they are not its own. */
  rules?: string;
  approval: ApprovalRule;
  applyCloud: Cloud;
  /**
   * Every unit that differs from the ledger. `again`: it was unfinished already. That is never said of a removed
   * unit, which may need the roles of the old settings.
   */
  pending: (LedgerUnit & { again: boolean })[];
  /** Units that would be pending if they were not ignored. */
  ignored: LedgerUnit[];
  /** Pending units that wait for another environment, and are not planned. */
  held: string[];
  /** Selected units that another environment depends on. `unsure` ones may have changed with no record of it. */
  exported: { path: string; unsure: boolean }[];
  imports: LedgerRecord['imports'];
  emptied: LedgerRecord['emptied'];
  /** Another environment waits for this one. */
  awaited: boolean;
}

/** One plan job. */
export interface Shard {
  id: string;
  name: string;
  environment: string;
  units: UnitId[];
}

export function notesOf({ notes, environments }: Order): string[] {
  return [...notes, ...environments.flatMap(({ hold }) => hold?.reason ?? [])];
}

export const DROPPED_OUTPUT =
  "GitHub drops a job's output that holds a masked value, and masks each line of a secret, even `{`. Look for a warning in the earlier job, and keep JSON in a secret on one line.";

const INLINE_LIMIT = 4000;

/** Returns the `order` output. An order with no jobs is small, and needs no artifact. */
export async function saveOrder({ artifacts }: WorkflowJob, order: Order): Promise<string> {
  const inline = JSON.stringify(versioned(order));
  if (order.shards.length === 0 && inline.length < INLINE_LIMIT) return inline;
  const file = jsonFile(artifacts, 'order', versioned(order));
  return JSON.stringify(versioned(await uploadPinned(artifacts, `terrace-order-${order.id}`, file)));
}

export async function loadOrder({ artifacts }: WorkflowJob, input: string): Promise<Order> {
  if (!input) throw new TerraceError(`The input \`order\` is empty. ${DROPPED_OUTPUT}`);
  const given = unwrap(input, 'The input `order`') as Order | ArtifactReference;
  if (!('artifact' in given)) return given;
  const file = await downloadPinned(artifacts, given);
  if (!file) throw new TerraceError('What this run detected has expired. Re-run all jobs.');
  return unwrap(fs.readFileSync(file, 'utf8'), 'The order') as Order;
}
