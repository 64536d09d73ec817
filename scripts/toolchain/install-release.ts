// Usage: node install-release.ts NAME VERSION PREFIX
// Lays out a maker's release as its conda-forge package would be.
import path from 'node:path';
import { explainFailure, TerraceError } from '../../src/shared/errors.ts';
import { downloadRelease } from '../../src/shared/runner/download.ts';
import * as makers from '../../src/shared/runner/releases.ts';

const { githubRelease, unameStyle } = makers;

const releases: Partial<Record<string, (version: string, platform: makers.Platform) => makers.Release>> = {
  ...makers.releases,
  minio: (version, { os, arch }) => {
    const tag = version.replace(/(\d+)\.(\d+)\.(\d+)\.(\d+)\.(\d+)\.(\d+)/, 'RELEASE.$1-$2-$3T$4-$5-$6Z');
    const asset = `minio.${os}-${arch}.${tag}`;
    return {
      folder: `https://github.com/minio/minio/releases/download/${tag}`,
      asset,
      checksums: `${asset}.sha256sum`,
      listedAs: `minio.${tag}`,
    };
  },
  etcd: (version, { os, arch }) => ({
    folder: githubRelease('etcd-io/etcd', version),
    asset: `etcd-v${version}-${os}-${arch}.${os === 'linux' ? 'tar.gz' : 'zip'}`,
    checksums: 'SHA256SUMS',
    member: `etcd-v${version}-${os}-${arch}/etcd`,
  }),
  'git-lfs': (version, { os, arch }) => ({
    folder: githubRelease('git-lfs/git-lfs', version),
    asset: `git-lfs-${os}-${arch}-v${version}.${os === 'linux' ? 'tar.gz' : 'zip'}`,
    checksums: 'sha256sums.asc',
    member: `git-lfs-${version}/git-lfs`,
  }),
  'kube-apiserver': (version, { os, arch }) => ({
    folder: `https://dl.k8s.io/release/v${version}/bin/${os}/${arch}`,
    asset: 'kube-apiserver',
    checksums: 'kube-apiserver.sha256',
  }),
  act: (version, platform) => ({
    folder: githubRelease('nektos/act', version),
    asset: `act_${unameStyle(platform)}.tar.gz`,
    checksums: 'checksums.txt',
  }),
  actionlint: (version, { os, arch }) => ({
    folder: githubRelease('rhysd/actionlint', version),
    asset: `actionlint_${version}_${os}_${arch}.tar.gz`,
    checksums: `actionlint_${version}_checksums.txt`,
  }),
};

async function install(name: string, version: string, prefix: string): Promise<void> {
  const platform = makers.currentPlatform();
  const mirror = process.env.TERRACE_DOWNLOAD_MIRROR;
  if (name.startsWith('provider-')) {
    const product = `terraform-${name}`;
    const address = `registry.terraform.io/hashicorp/${name.replace('provider-', '')}/${version}`;
    const program = `plugins/${address}/${platform.os}_${platform.arch}/${product}_v${version}_x5`;
    return downloadRelease(
      makers.hashicorpRelease(product, version, platform),
      path.join(prefix, program),
      mirror,
    );
  }
  const release = releases[name]?.(version, platform);
  if (!release)
    throw new TerraceError(
      `${name} publishes no checksums. Install micromamba or conda, and run this again.`,
    );
  return downloadRelease(release, path.join(prefix, 'bin', name), mirror);
}

const [name = '', version = '', prefix = ''] = process.argv.slice(2);
await install(name, version, prefix).catch((error: unknown) => {
  console.error(explainFailure(error));
  process.exitCode = 1;
});
