import type { Git } from '../repo/git.ts';

/** Where a repository keeps the values of its infrastructure. An application beside it is left out. */
const CONFIGURATION = [
  ...'hcl tf tofu tfvars json yaml yml toml ini env conf txt tpl tftpl tmpl sh sql'
    .split(' ')
    .map((type) => `*.${type}`),
  ':!*lock.json',
  ':!*lock.yaml',
];

/** A state is seldom further behind than this. */
const RECENT_COMMITS = 30;

/** From each command. Beyond this a repository holds data, not configuration. */
const MOST_BYTES = 32 * 2 ** 20;

/**
 * The text that any reader of the repository can see, cheapest first. It comes from git objects and never from
 * untracked files or a `textconv` driver, either of which may hold what was decrypted.
 */
export function repositoryTexts(
  git: Git,
  head: string | undefined,
  base: string | undefined,
): (() => string)[] {
  const patch = ['--patch', '--unified=0', '--no-textconv', '--no-ext-diff', '--no-color'];
  const commit = head ?? 'HEAD';
  const commands = [
    ['diff', ...patch, base ?? commit, ...(head ? [head] : []), '--', ...CONFIGURATION],
    ['grep', '-I', '-h', '--no-textconv', '--no-color', '-e', '', commit, '--', ...CONFIGURATION],
    ['ls-tree', '-r', '-z', '--name-only', commit],
    [
      'log',
      ...patch,
      '--format=',
      '--diff-filter=MD',
      `--max-count=${RECENT_COMMITS}`,
      commit,
      '--',
      ...CONFIGURATION,
    ],
  ];
  const offline = git.withVariables({ GIT_NO_LAZY_FETCH: '1' });
  const read = (args: string[]) => () => {
    try {
      return offline.bytesSync(args).toString('utf8', 0, MOST_BYTES);
    } catch {
      // Such as a partial clone that lacks old files. With fewer public words, more is hidden.
      return '';
    }
  };
  return [() => git.root, ...commands.map(read)];
}
