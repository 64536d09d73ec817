import type { Unit } from '../../detect/unit.ts';
import type { Observation } from '../check-run.ts';
import type { ModuleIndex } from '../module-index.ts';
import { placeIn } from './place.ts';

/** The backends that lock only when told to, and the settings that tell them. */
const LOCK_SETTINGS: Record<string, string[]> = {
  s3: ['use_lockfile', 'dynamodb_table', 'lock_table'],
  http: ['lock_address'],
  oss: ['tablestore_table'],
};

function missingLock({
  type,
  config,
}: {
  type: string;
  config: Record<string, unknown>;
}): string | undefined {
  const isOff = (name: string) => [false, 'false', ''].includes(config[name] as string);
  if (type === 'consul') return isOff('lock') ? 'lock' : undefined;
  const settings = Object.hasOwn(LOCK_SETTINGS, type) ? LOCK_SETTINGS[type] : undefined;
  // With no place for the state either, the rest comes from -backend-config or from variables.
  if (!settings || !('bucket' in config || 'address' in config)) return undefined;
  return settings.every((name) => !(name in config) || isOff(name)) ? settings[0] : undefined;
}

export function backendAdvice(index: ModuleIndex, units: readonly Unit[]): Observation[] {
  return units.flatMap((unit) => {
    const { backend } = unit.facts();
    const setting = backend && !unit.root?.backendConfig.length ? missingLock(backend) : undefined;
    if (!backend || !setting) return [];
    const message = `The ${backend.type} backend does not lock, so two applies at once can corrupt the state. Set \`${setting}\`.`;
    return [{ severity: 'warning' as const, message, ...placeIn(index, unit, backend) }];
  });
}

export function stateFileAdvice(files: readonly string[]): Observation[] {
  const message =
    'A state file holds secrets in clear. Take it out of git, add it to .gitignore, and change its secrets if it was pushed.';
  return files
    .filter((file) => /\.tfstate(\.\d+)?(\.backup)?$/.test(file))
    .map((file) => ({ severity: 'warning', message, path: file }));
}
