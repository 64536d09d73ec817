import { TerraceError } from '../errors.ts';
import type { Settings } from '../repo/settings.ts';
import { defaultVersions, type ToolName } from './releases.ts';
import { exactVersion, versionFromFiles, type WantedVersion } from './version-files.ts';

export interface ToolRequest {
  /** Each is empty when its input is not given. */
  terragruntVersion: string;
  engine: string;
  engineVersion: string;
  /** Names, each with an optional `@version`. */
  tools: string[];
  checks: boolean;
  settings: Settings;
  /** Gives a file at the repository root. */
  read: (file: string) => string | undefined;
  isOnPath: (tool: ToolName) => boolean;
}

export interface WantedTools {
  engine: 'tofu' | 'terraform';
  install: Map<ToolName, WantedVersion>;
}

/** An input beats a version file, which beats the PATH, which beats our default. */
export function wantedTools(request: ToolRequest): WantedTools {
  const { checks, policies } = request.settings;
  const engine = chooseEngine(request);
  const versionInputs = new Map<ToolName, [version: string, input: string] | undefined>([
    ['terragrunt', [request.terragruntVersion, 'terragrunt-version']],
    [engine, [request.engineVersion, 'engine-version']],
  ]);
  const implied: [ToolName, boolean][] = [
    // A repository that pins both engines chooses between them with terraform_binary.
    ['terraform', !request.engine && engine === 'tofu' && !!versionFromFiles('terraform', request.read)],
    ['tflint', request.checks && checks.tflint],
    ['trivy', request.checks && checks.trivy],
    ['conftest', policies.length > 0],
    ['infracost', checks.infracost],
  ];
  for (const [tool, needed] of implied) if (needed) versionInputs.set(tool, undefined);
  for (const [tool = '', version = ''] of request.tools.map((word) => word.split('@'))) {
    versionInputs.set(toolNamed(tool), [version, 'tools']);
  }

  const install = new Map<ToolName, WantedVersion>();
  for (const [tool, [version, input] = ['', '']] of versionInputs) {
    const named = version
      ? exactVersion(tool, version, `the input ${input}`)
      : versionFromFiles(tool, request.read);
    if (named) install.set(tool, named);
    else if (!request.isOnPath(tool))
      install.set(tool, { version: defaultVersions[tool], source: 'the default' });
  }
  return { engine, install };
}

function chooseEngine({ engine, read, isOnPath }: ToolRequest): WantedTools['engine'] {
  if (engine === 'tofu' || engine === 'terraform') return engine;
  if (engine) throw new TerraceError(`The input engine is "${engine}". It must be tofu or terraform.`);
  const engines = ['tofu', 'terraform'] as const;
  return engines.find((name) => versionFromFiles(name, read)) ?? engines.find(isOnPath) ?? 'tofu';
}

function toolNamed(name: string): ToolName {
  if (Object.hasOwn(defaultVersions, name)) return name as ToolName;
  const known = Object.keys(defaultVersions).join(', ');
  throw new TerraceError(`The input tools names "${name}". Terrace can install ${known}.`);
}
