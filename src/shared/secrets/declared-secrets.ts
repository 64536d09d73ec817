import fs from 'node:fs';
import path from 'node:path';

// The runner's masks reach only the log and the summary. So actions/credentials also lists its secrets in a
// file, from which later steps learn to keep them out of comments, issues and artifacts, whatever their names.

const POINTER = 'TERRACE_SECRETS_FILE';

type Variable = [name: string, value: string];

export function declaredSecrets(env: NodeJS.ProcessEnv): Variable[] {
  const file = env[POINTER];
  return file ? (JSON.parse(fs.readFileSync(file, 'utf8')) as Variable[]) : [];
}

/** Adds to the job's list, in a file in `folder`. Returns the variable that leads later steps to it. */
export function declareSecrets(
  secrets: readonly Variable[],
  folder: string,
  env: NodeJS.ProcessEnv,
): Variable {
  const file = path.join(folder, 'secrets.json');
  fs.writeFileSync(file, JSON.stringify([...declaredSecrets(env), ...secrets]), { mode: 0o600 });
  return [POINTER, file];
}
