import path from 'node:path';

export const MANIFEST_FILE = 'manifest.json';

/** A unit's files in a bundle. No name comes from the manifest, so none can lead out of the bundle. */
export function unitFiles(bundleFolder: string, number: number) {
  const folder = path.join(bundleFolder, 'units', String(number));
  return {
    folder,
    /** Only a plan that may be applied is kept. */
    plan: path.join(folder, 'plan'),
    /** The parts of the plan's JSON that a later plan is held against. */
    approved: path.join(folder, 'approved.json'),
    text: path.join(folder, 'plan.txt'),
    lock: path.join(folder, 'lock.hcl'),
    built: (index: number) => path.join(folder, `built-${index}`),
  };
}

export type UnitFiles = ReturnType<typeof unitFiles>;
