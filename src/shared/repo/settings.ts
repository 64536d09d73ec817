import type { Settings } from './settings-schema.ts';

export type { Settings };
export type EnvironmentSettings = Settings['environments'][string];

export const SETTINGS_FILE = '.terrace.yml';

/** What holds with no file. It stands apart from the schema so that such a repository loads no validator. */
export const defaultSettings = {
  version: 1 as const,
  environments: {},
  ignore: [],
  extra_inputs: [],
  roots: [],
  destroy: [],
  forget: [],
  public_variables: [],
  public_commands: [],
  show_values: true,
  policies: [],
  protected: [],
  allow_delete: [],
  checks: {
    fmt: true,
    validate: true,
    test: true,
    tflint: false,
    trivy: false,
    infracost: false,
    commands: [],
  },
  drift: { max_new_issues: 20, owners: [] },
};

/** `text` is the content of .terrace.yml, or undefined when the repository has none. */
export async function loadSettings(text: string | undefined): Promise<Settings> {
  if (text === undefined) return defaultSettings;
  const { parseSettings } = await import('./settings-parser.ts');
  return parseSettings(text);
}

/** An environment exists as soon as it has a unit, whether or not the file names it. */
export function environmentSettings(settings: Settings, name: string): EnvironmentSettings {
  const named = Object.hasOwn(settings.environments, name) ? settings.environments[name] : undefined;
  return named ?? { paths: [], variables: {}, approval: 'environment', after: [] };
}
