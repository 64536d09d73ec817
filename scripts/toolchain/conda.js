import { execFileSync, spawnSync } from 'node:child_process';

/** The name of the conda client on this machine, if there is one. */
export function findConda() {
  return ['micromamba', 'conda'].find((client) => spawnSync(client, ['--version']).status === 0);
}

/** Installs one pinned package into a prefix of its own, so that two versions of a program can coexist. */
export function installFromConda(client, pin, prefix) {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  // A provider's package depends on Terraform, which the demo has no use for.
  const alone = pin.provider ? ['--no-deps'] : [];
  execFileSync(
    client,
    ['create', '--quiet', '--yes', '--prefix', prefix, ...channel, ...alone, `${pin.conda}=${pin.version}`],
    { stdio: ['ignore', 2, 2] },
  );
}
