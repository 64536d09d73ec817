/** Never part of the configuration, even where .gitignore does not say so. */
export const WORKING_FOLDERS = ['.terragrunt-cache', '.terragrunt-stack', '.terraform'];

const IN_WORKING_FOLDER = new RegExp(`(^|/)(${WORKING_FOLDERS.join('|').replaceAll('.', '\\.')})/`);

export function isInWorkingFolder(path: string): boolean {
  return IN_WORKING_FOLDER.test(path);
}
