import { remembered } from '../remembered.ts';
import { pathMatcher } from '../repo/globs.ts';
import { environmentSettings, type Settings } from '../repo/settings.ts';
import type { Variables } from '../terragrunt/config.ts';

const DEFAULT_ENVIRONMENT = 'default';

/** Which environments a folder is deployed to, and with which variables. */
export class Environments {
  readonly isIgnored: (path: string) => boolean;
  readonly #settings: Settings;
  readonly #matchers: [name: string, matches: (path: string) => boolean][];

  constructor(settings: Settings) {
    this.#settings = settings;
    this.isIgnored = pathMatcher(settings.ignore);
    this.#matchers = Object.entries(settings.environments).map(([name, { paths }]) => [
      name,
      paths.length > 0 ? pathMatcher(paths) : (path) => nameUnderLive(path) === name,
    ]);
  }

  of(path: string): string[] {
    const named = this.#matchers.filter(([, matches]) => matches(path)).map(([name]) => name);
    return named.length > 0 ? named : [nameUnderLive(path) ?? DEFAULT_ENVIRONMENT];
  }

  readonly variablesOf = remembered((name: string): Variables => {
    const { variables } = environmentSettings(this.#settings, name);
    return { variables, variablesKey: JSON.stringify(Object.entries(variables).sort()) };
  });
}

/** A stack directly in `live/` generates `live/.terragrunt-stack/<name>`. */
function nameUnderLive(path: string): string | undefined {
  const [, name] = /(?:^|\/)live\/(?:\.terragrunt-stack\/)?([^/]+)/.exec(path) ?? [];
  return name === '.terragrunt-stack' || name?.includes(':') ? undefined : name;
}
