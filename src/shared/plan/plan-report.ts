import { type Cost, type Finding, hasError } from '../checks/finding.ts';
import type { UnitSummary } from '../detect/detection.ts';
import { HIDDEN } from '../secrets/redactor.ts';
import type { Undeclared } from '../secrets/undeclared.ts';

// Everything here is plain JSON with secrets already hidden, so it may be published anywhere.

export type PlanResult = 'changes' | 'no-changes' | 'skipped' | 'preview' | 'deferred' | 'failed' | 'blocked';

export type ChangeAction = 'create' | 'update' | 'replace' | 'delete' | 'import' | 'move' | 'forget';

/** `text` is the value as JSON. */
export type ShownValue = { kind: 'value'; text: string } | { kind: 'unknown' } | { kind: 'hidden' };

export interface AttributeChange {
  /** Such as `tags.owner` or `rule[0].port`; for an output, its name. */
  path: string;
  /** Absent when the attribute is added. */
  before?: ShownValue;
  /** Absent when the attribute is removed. */
  after?: ShownValue;
  forcesReplacement?: boolean;
  /** When `path` leads into a string that holds JSON: the path of that string. */
  within?: string;
}

export interface ResourceChange {
  address: string;
  action: ChangeAction;
  /** Set whenever the resource moves, even if it is also updated or replaced. */
  previousAddress?: string;
  /** Set whenever the resource is imported, even if it is also updated or replaced. */
  imported?: boolean;
  /** A replacement caused by a placeholder, which the real value may not cause. */
  possible?: boolean;
  /** Why it is replaced, when no attribute forces that. */
  cause?: 'tainted' | 'triggered' | 'requested';
  attributes: AttributeChange[];
}

export interface PlanDescription {
  changes: ResourceChange[];
  outputs: AttributeChange[];
  /** Changes made outside (`before` is the state, `after` is reality) that this plan would undo or accept. */
  drift: ResourceChange[];
}

export interface UnitPlan extends UnitSummary, PlanDescription {
  result: PlanResult;
  /** For a removed unit: what .terrace.yml says to do with its resources. Absent when it says nothing. */
  removal?: 'destroy' | 'forget';
  /** Why it failed, is blocked, deferred or only a preview, and what to do. May be several lines. */
  message?: string;
  /** When new values are hidden: the variables and commands that may be the cause, and could be declared public. */
  undeclared?: Undeclared;
  findings: Finding[];
  cost?: Cost;
  /** Covers what is shown and the ciphertext of sops files. It misses any other hidden value, and so reveals none. */
  digest?: string;
  /** When it hides a new value: a digest of the change to the unit's code, which may have reached that value. */
  edit?: string | undefined;
}

export interface PlanReport {
  commit: string;
  /** `refresh-only` accepts reality into the state; `drift` plans against real outputs and saves nothing. */
  mode: 'normal' | 'refresh-only' | 'drift';
  units: UnitPlan[];
}

export function hidesNewValues({ changes, outputs }: Pick<PlanDescription, 'changes' | 'outputs'>): boolean {
  const isHidden = ({ path, after }: AttributeChange) => after?.kind === 'hidden' || path.includes(HIDDEN);
  return (
    outputs.some(isHidden) ||
    changes.some(({ action, address, attributes }) => {
      return action !== 'delete' && (address.includes(HIDDEN) || attributes.some(isHidden));
    })
  );
}

export type PlanVerdict = 'failed' | 'changes' | 'no-changes';

export function planVerdict(units: readonly UnitPlan[]): PlanVerdict {
  const any = (...results: PlanResult[]) => units.some(({ result }) => results.includes(result));
  if (any('failed', 'blocked') || units.some(({ findings }) => hasError(findings))) return 'failed';
  return any('changes', 'preview', 'deferred') ? 'changes' : 'no-changes';
}
