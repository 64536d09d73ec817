import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { explainFailure } from '../shared/errors.ts';
import { inert, linesOf } from '../shared/report/text.ts';

/** Each command is loaded only when it is the one that runs. It resolves to its exit code. */
function lazily<Args extends unknown[]>(load: () => Promise<{ run: (...args: Args) => Promise<number> }>) {
  return async (...args: Args) => {
    process.exitCode = await (await load()).run(...args);
  };
}

function repeated(flags: string, description: string): Option {
  const add = (value: string, earlier: string[] = []) => [...earlier, value];
  return new Option(flags, `${description}; may be repeated`).argParser(add);
}

function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

const base = () => new Option('--base <ref>', 'compare with the merge base of this ref and the head');
const head = () => new Option('--head <ref>', 'a commit to look at, instead of the working tree');
const all = () => new Option('--all', 'every unit, changed or not').conflicts('base');
const json = () => new Option('--json', 'print one JSON document on stdout');
const environment = () => repeated('-e, --environment <name>', 'only this environment');
const unit = () => repeated('--unit <path>', 'this unit and its dependents, changed or not');

const program = new Command('terrace')
  .description(
    'Finds the Terragrunt units that a change affects, plans them, applies the saved plans and reports drift.',
  )
  .version(manifest.version)
  .showHelpAfterError('Run it with --help for the options.');

function command(name: string, description: string, exitCodes: string, ...options: Option[]): Command {
  const added = program
    .command(name)
    .description(description)
    .addHelpText('after', `\nExit codes: ${exitCodes}`);
  for (const option of options) added.addOption(option);
  return added;
}

/** The options of the commands that run tools. */
const running = () => [
  environment(),
  new Option('--parallelism <count>', 'the most units at work at once').argParser(wholeNumber),
  new Option('--verbose', "print the tools' own output, redacted, on stderr"),
  json(),
];

const thisRelease = `${manifest.repository.replace('github:', '')}@v${Number.parseInt(manifest.version)}`;

command(
  'init',
  'write the workflows and .terrace.yml for this repository, and list what is left to do',
  '0; 1 if it wrote nothing because of an error',
  repeated(
    '--approval <mode>',
    '`environment`, `pull-request` or `none`, or ENVIRONMENT=MODE for one; a terminal asks',
  ),
  new Option('--source <owner/repo@ref>', 'where the reusable workflows come from').default(thisRelease),
  new Option('--default-branch <name>', "by default, the origin's"),
  new Option('--engine <name>', 'by default, the one that the repository shows signs of').choices([
    'tofu',
    'terraform',
  ]),
  json(),
).action(lazily(() => import('./init.ts')));

command(
  'detect',
  'list the units that a change affects, and why',
  '0; 1 if it cannot compare',
  base(),
  all(),
  head(),
  environment(),
  json(),
).action(lazily(() => import('./detect.ts')));

command(
  'graph',
  'print the dependency graph as Mermaid, with the affected units marked',
  '0; 1 if it cannot compare',
  base(),
  head(),
  environment(),
  json(),
).action(lazily(() => import('./graph.ts')));

command(
  'check',
  'format, validate, lint and test what a change affects',
  '0 passed, 1 failed',
  base(),
  all(),
  ...running(),
)
  .option('--applying-tests', 'also run module tests that create real resources')
  .action(lazily(() => import('./check.ts')));

command(
  'plan',
  'plan the affected units and save the plans as one bundle',
  '0 no changes, 2 changes, 1 failure',
  base(),
  all(),
  unit(),
  ...running(),
)
  .option(
    '--out <file>',
    'where to write the bundle; it is encrypted to TERRACE_PLAN_RECIPIENT when that is set',
  )
  .option('--refresh-only', 'plan to accept changes made outside into the state')
  .action(lazily(() => import('./plan.ts')));

command('show', 'print the plans in a bundle whole, secrets included', '0; 1 if it cannot be opened', json())
  .argument('<bundle>', 'a file from `terrace plan`; TERRACE_PLAN_IDENTITY opens an encrypted one')
  .action(lazily(() => import('./show.ts')));

command(
  'apply',
  'apply the plans in a bundle',
  '0 done, 3 needs another round, 1 failed or refused',
  ...running(),
)
  .argument('<bundle>', 'a file from `terrace plan`; TERRACE_PLAN_IDENTITY opens an encrypted one')
  .action(lazily(() => import('./apply.ts')));

command('drift', 'compare every unit with reality', '0 clean, 2 found some, 1 failure', ...running()).action(
  lazily(() => import('./drift.ts')),
);

// A reader that has seen enough, such as `head`, must not stop an apply.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${linesOf(explainFailure(error)).map(inert).join('\n')}`);
  process.exitCode = 1;
}
