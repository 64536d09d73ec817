import { type Files, temporaryFolder, TestRepository } from '../test/support/repository.ts';
import { measure, median, printTable, terrace } from './measure.ts';
import { makeMonorepo } from './monorepo.ts';

/** Every unit has a module of its own, so nothing can be shared. */
function separateModules(count: number): TestRepository {
  const files: Files = {};
  for (let number = 0; number < count; number++) {
    files[`modules/m${number}/main.tf`] = `resource "terraform_data" "this" {\n  input = ${number}\n}\n`;
    files[`live/prod/u${number}/terragrunt.hcl`] =
      `terraform {\n  source = "../../../modules/m${number}"\n}\n`;
  }
  return TestRepository.create(files);
}

/** `terrace check` with its defaults, against Terragrunt validating each affected unit. */
export async function run(): Promise<void> {
  const env = { STATE_DIR: temporaryFolder() };
  const rows: Record<string, string | number>[] = [];
  const time = async (input: string, cwd: string, command: string[], runs = 3) => {
    const { seconds, cpuSeconds, megabytes } = await median(runs, () => measure(command, { cwd, env }));
    const program = command[0] === 'terragrunt' ? command.slice(0, 4).join(' ') : 'terrace check';
    rows.push({ input, program, seconds, 'CPU seconds': cpuSeconds, MB: Math.round(megabytes) });
  };
  const changed = [...terrace, 'check', '--base', 'main'];

  for (const size of [
    { environments: 2, services: 4 },
    { environments: 10, services: 49 },
  ]) {
    const repository = makeMonorepo(size);
    const units = `${size.environments * (2 + 2 * size.services)} units`;
    await time(`${units}, no change`, repository.root, changed);
    repository.git('switch', '--quiet', 'everything');
    await time(`${units}, their module changed`, repository.root, changed);
    if (size.environments > 2) continue;
    const each = ['terragrunt', 'run', '--all', 'validate', '--non-interactive', '--working-dir', 'live'];
    await time(`${units}, their module changed`, repository.root, each, 1);
  }
  for (const count of [20, 200])
    await time(
      `${count} units, a module each, --all`,
      separateModules(count).root,
      [...terrace, 'check', '--all'],
      1,
    );
  printTable('Checks', rows);
}
