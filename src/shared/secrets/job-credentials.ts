const CREDENTIAL_NAME =
  /TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|PRIVATE|IDENTITY|AUTH(?!OR_)|(KEY|KEY_ID|KEY_DATA|PASS|PAT|DSN)$|^TF_(VAR_|ENCRYPTION)|^GIT_CONFIG_VALUE_/i;
const URL_PASSWORD = /:\/\/[^/@:\s]*:([^/@\s]+)@/g;

export function isCredentialName(name: string): boolean {
  return CREDENTIAL_NAME.test(name);
}

/** The values in a job's environment that look like credentials. Providers read them with no `get_env`. */
export function jobCredentials(env: NodeJS.ProcessEnv, isPublic: (name: string) => boolean): string[] {
  return Object.entries(env).flatMap(([name, value = '']) => {
    if (isPublic(name)) return [];
    const passwords = [...value.matchAll(URL_PASSWORD)].map(([, password = '']) => password);
    const namesPlace = /_(FILE|PATH|DIR|SOCK|URL)$/.test(name) || /^\/.*\.\w+$/.test(value);
    return isCredentialName(name) && value.length >= 8 && !namesPlace ? [value, ...passwords] : passwords;
  });
}

/** Such a command gives Terragrunt variables that the job does not have, and its `TF_VAR_` ones beat inputs. */
export function hasAuthProvider(env: NodeJS.ProcessEnv): boolean {
  return Boolean(env.TG_AUTH_PROVIDER_CMD || env.TERRAGRUNT_AUTH_PROVIDER_CMD);
}
