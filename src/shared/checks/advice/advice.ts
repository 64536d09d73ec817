import type { CheckResult, Observation } from '../check-run.ts';
import { listed } from '../listed.ts';
import type { LocalChecksums } from '../lock-file.ts';
import type { ModuleIndex } from '../module-index.ts';
import type { Targets } from '../targets.ts';
import { modulePinAdvice } from './module-pins.ts';
import { providerAdvice } from './provider-pins.ts';
import { backendAdvice, stateFileAdvice } from './state.ts';

/** Past this many places, one warning names the others. */
const MOST_REPEATS = 5;

/** Terrace's own warnings. They need no tool. */
export function advise(index: ModuleIndex, targets: Targets, checksums: LocalChecksums): CheckResult {
  const observations = [
    ...modulePinAdvice(index, targets),
    ...providerAdvice(index, targets.units, checksums),
    ...backendAdvice(index, targets.units),
    ...stateFileAdvice(targets.files),
  ];
  return {
    targets: targets.units.length + targets.modules.length,
    observations: withoutRepeats(observations),
  };
}

function withoutRepeats(observations: Observation[]): Observation[] {
  const byMessage = new Map<string, Map<string, Observation>>();
  for (const one of observations) {
    const places = byMessage.get(one.message) ?? new Map<string, Observation>();
    byMessage.set(one.message, places.set(`${one.path}:${one.line ?? ''}`, one));
  }
  return [...byMessage.values()].flatMap((places) => {
    const [first, ...others] = places.values();
    if (!first || places.size <= MOST_REPEATS) return [...places.values()];
    return [
      { ...first, message: `${first.message} The same goes for ${listed(others.map((one) => one.path))}.` },
    ];
  });
}
