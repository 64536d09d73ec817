import { TerraceError } from '../errors.ts';
import defaultVersions from './versions.json' with { type: 'json' };

export { defaultVersions };
export type ToolName = keyof typeof defaultVersions;

/** In Go's words, which most makers use in their file names. */
export interface Platform {
  os: 'linux' | 'darwin';
  arch: 'amd64' | 'arm64';
}

/** Where a maker publishes one build of a program. */
export interface Release {
  /** The address of the folder that holds `asset` and `checksums`. */
  folder: string;
  /** The program itself, or a .zip or .tar.gz that holds it. */
  asset: string;
  /** Lines of `<sha256>  <file name>`, or a checksum alone. */
  checksums: string;
  /** The asset's name in `checksums`, when it has another there. */
  listedAs?: string;
  /** The program's path inside the archive, when that is not its name. */
  member?: string;
}

export function currentPlatform(): Platform {
  const { platform: os, arch } = process;
  if ((os === 'linux' || os === 'darwin') && (arch === 'x64' || arch === 'arm64')) {
    return { os, arch: arch === 'x64' ? 'amd64' : arch };
  }
  throw new TerraceError(`Terrace runs on Linux and macOS, on x64 and arm64. This is ${os} on ${arch}.`);
}

export function githubRelease(repository: string, version: string): string {
  return `https://github.com/${repository}/releases/download/v${version}`;
}

export function hashicorpRelease(product: string, version: string, { os, arch }: Platform): Release {
  return {
    folder: `https://releases.hashicorp.com/${product}/${version}`,
    asset: `${product}_${version}_${os}_${arch}.zip`,
    checksums: `${product}_${version}_SHA256SUMS`,
  };
}

/** The `Linux_x86_64` style of GoReleaser's default template. */
export function unameStyle({ os, arch }: Platform): string {
  return `${os === 'linux' ? 'Linux' : 'Darwin'}_${arch === 'amd64' ? 'x86_64' : arch}`;
}

export const releases: Record<ToolName, (version: string, platform: Platform) => Release> = {
  terragrunt: (version, { os, arch }) => ({
    folder: githubRelease('gruntwork-io/terragrunt', version),
    asset: `terragrunt_${os}_${arch}`,
    checksums: 'SHA256SUMS',
  }),
  tofu: (version, platform) => ({
    ...hashicorpRelease('tofu', version, platform),
    folder: githubRelease('opentofu/opentofu', version),
  }),
  terraform: (version, platform) => hashicorpRelease('terraform', version, platform),
  sops: (version, { os, arch }) => ({
    folder: githubRelease('getsops/sops', version),
    asset: `sops-v${version}.${os}.${arch}`,
    checksums: `sops-v${version}.checksums.txt`,
  }),
  tflint: (version, { os, arch }) => ({
    folder: githubRelease('terraform-linters/tflint', version),
    asset: `tflint_${os}_${arch}.zip`,
    checksums: 'checksums.txt',
  }),
  conftest: (version, platform) => ({
    folder: githubRelease('open-policy-agent/conftest', version),
    asset: `conftest_${version}_${unameStyle(platform)}.tar.gz`,
    checksums: 'checksums.txt',
  }),
  trivy: (version, { os, arch }) => ({
    folder: githubRelease('aquasecurity/trivy', version),
    asset: `trivy_${version}_${os === 'linux' ? 'Linux' : 'macOS'}-${arch === 'amd64' ? '64bit' : 'ARM64'}.tar.gz`,
    checksums: `trivy_${version}_checksums.txt`,
  }),
  infracost: (version, { os, arch }) => ({
    folder: githubRelease('infracost/infracost', version),
    asset: `infracost-${os}-${arch}.tar.gz`,
    checksums: `infracost-${os}-${arch}.tar.gz.sha256`,
    member: `infracost-${os}-${arch}`,
  }),
};
