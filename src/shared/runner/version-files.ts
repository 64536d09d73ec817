import { TerraceError } from '../errors.ts';
import type { ToolName } from './releases.ts';

export interface WantedVersion {
  version: string;
  /** The input or file that names it. */
  source: string;
}

const managedName = (tool: string) => (tool === 'tofu' ? 'opentofu' : tool);

export function ownVersionFile(tool: string): string {
  return `.${managedName(tool)}-version`;
}

/** Where tenv, tfenv, tgenv, asdf and mise name a tool's version. The first that does holds. */
export function versionPlaces(tool: ToolName): [file: string, pattern: RegExp][] {
  const name = managedName(tool);
  const inToml = new RegExp(`^\\s*"?${name}"?\\s*=\\s*(?:\\[\\s*|\\{.*?version\\s*=\\s*)?["']([^"']+)`, 'm');
  return [
    [ownVersionFile(tool), /^\s*([^#\s]+)/m],
    ['.tool-versions', new RegExp(`^\\s*${name}[ \\t]+([^#\\s]+)`, 'm')],
    ['mise.toml', inToml],
    ['.mise.toml', inToml],
  ];
}

/** `read` gives a file at the repository root. */
export function versionFromFiles(
  tool: ToolName,
  read: (file: string) => string | undefined,
): WantedVersion | undefined {
  for (const [file, pattern] of versionPlaces(tool)) {
    const version = pattern.exec(read(file) ?? '')?.[1];
    if (version) return exactVersion(tool, version, file);
  }
  return undefined;
}

/** A saved plan applies only with the version that made it, so a range could change between the two jobs. */
export function exactVersion(tool: ToolName, text: string, source: string): WantedVersion {
  const version = /^v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/.exec(text)?.[1];
  if (version) return { version, source };
  throw new TerraceError(
    `${source} asks for ${tool} ${JSON.stringify(text)}. Name an exact version, such as 1.2.3, so that plan and apply use the same one.`,
  );
}
