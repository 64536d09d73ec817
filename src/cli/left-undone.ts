// A failed apply can store a unit's new outputs and never reach its dependents. The next plan sees no output change
// and would skip them. On GitHub the ledger knows better; here a file in the clone's git folder does.

import fs from 'node:fs';
import path from 'node:path';
import type { UnitApply } from '../shared/apply/apply-report.ts';
import type { Detection } from '../shared/detect/detection.ts';
import { unitId } from '../shared/detect/unit.ts';
import { textIfPresent } from '../shared/if-present.ts';

const isDone = ({ result }: UnitApply) => result === 'applied' || result === 'no-changes';

function recordFile(root: string): string {
  const dotGit = path.join(root, '.git');
  const isLink = fs.statSync(dotGit, { throwIfNoEntry: false })?.isFile();
  const linked = isLink && /^gitdir: (.*)/.exec(fs.readFileSync(dotGit, 'utf8'))?.[1];
  return path.resolve(root, linked || dotGit, 'terrace-undone');
}

function readUndone(root: string): Set<string> {
  return new Set(textIfPresent(recordFile(root))?.split('\n').filter(Boolean));
}

/** Keeps the record of this clone up to date with what became of `units`. */
export function recordUndone(root: string, units: readonly UnitApply[]): void {
  const undone = readUndone(root);
  for (const unit of units) {
    if (isDone(unit)) undone.delete(unitId(unit));
    else undone.add(unitId(unit));
  }
  try {
    if (undone.size === 0) fs.rmSync(recordFile(root), { force: true });
    else fs.writeFileSync(recordFile(root), [...undone].join('\n'));
  } catch {
    // A git folder that is read-only must not cost the report of an apply, which names the same units.
  }
}

/** Whether the apply changed some units and left others as they were. */
export function mayStrandDependents(units: readonly UnitApply[]): boolean {
  const wasTouched = (unit: UnitApply) => unit.result === 'applied' || unit.changes.length > 0;
  return units.some(wasTouched) && units.some((unit) => !isDone(unit) && !wasTouched(unit));
}

/** Has those dependents planned, not skipped, that an apply in this clone left undone. */
export function withUndone(root: string, detection: Detection): Detection {
  const undone = readUndone(root);
  const selected = detection.selected.map((one) =>
    one.status === 'dependent' && undone.has(one.unit.id)
      ? {
          ...one,
          status: 'changed' as const,
          reasons: [...one.reasons, 'an earlier apply left it unfinished'],
        }
      : one,
  );
  return { ...detection, selected };
}
