import { unitFile } from './model-cloud.ts';
import { settingsFile, World } from './world.ts';

export const [a, b, c] = ['live/prod/a', 'live/prod/b', 'live/prod/c'];
export const units = { ...unitFile(a, 'a1'), ...unitFile(b, 'b1', a), ...unitFile(c, 'c1') };
export const reviewed = () => World.applied(units, ['prod']);
export const unattended = (more = {}) =>
  settingsFile({ environments: { prod: { approval: 'none' } }, ...more });
export const attempted = (world) => world.cloud.attempted.map(({ path }) => path);
export const conclusions = (...runs) => runs.map(({ run }) => run.conclusion);
