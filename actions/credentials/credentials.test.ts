import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Job } from '../../test/support/action.ts';
import { startGitHub } from '../../test/support/github/fake.ts';
import { decodeToken } from '../../test/support/github/runtime.ts';
import { TestRepository } from '../../test/support/repository.ts';
import { serveOnLoopback } from '../../test/support/servers.ts';
import { text } from 'node:stream/consumers';

let github;
beforeAll(async () => (github = await startGitHub()));
afterAll(() => github.stop());

describe('actions/credentials', () => {
  it('exports secret variables as they stand, masked', async () => {
    const job = new Job({ github });
    const variables =
      '# keys\r\nPASSWORD=p#ss "wo=rd"\r\n\r\nKEY<<END\r\n{\r\n  "id": "a-private-key"\r\n}\r\nEND\r\n';
    const { exported } = await job.step('credentials', { variables });
    expect(exported).toEqual({
      PASSWORD: 'p#ss "wo=rd"',
      KEY: '{\n  "id": "a-private-key"\n}',
      TERRACE_SECRETS_FILE: expect.stringContaining(job.env.RUNNER_TEMP),
    });
    expect(job.masks.apply('{"units": []} p#ss "wo=rd" "id": "a-private-key"')).toBe('{"units": []} *** ***');
  });

  it('keeps its secrets out of what a later step reports, whatever their names', async () => {
    const prints =
      'echo "$CONNECTION $ZONE"; printf "url=$GITHUB_SERVER_URL\\n" | git credential fill; false';
    const commands = [{ name: 'loud', in: 'repository', run: ['sh', '-c', prints] }];
    const settings = { public_variables: ['ZONE'], checks: { commands } };
    const { root } = TestRepository.create({ '.terrace.yml': JSON.stringify(settings) });
    const job = new Job({ github, workspace: root });
    await job.step('credentials', { variables: 'CONNECTION=Kestrel-55e0c2\nZONE=north-1' });
    await job.step('credentials', { 'git-token': 'Linnet-90b1d4' });
    const { summary } = await job.step('check', { all: 'true' });
    expect(summary).toMatch(/\(hidden\) north-1.*password=\(hidden\)/s);
  });

  it('names a bad line by its number only', async () => {
    const { errors, stdout } = await new Job({ github }).step('credentials', { variables: 'A=1\nhunter2' });
    expect(errors).toEqual([expect.stringContaining('Line 2')]);
    expect(stdout).not.toContain('hunter2');
  });

  it('gives git the token for this server alone, in no address, until the job ends', async () => {
    const job = new Job({ github, env: { GITHUB_SERVER_URL: 'https://git.example.invalid' } });
    const { exported } = await job.step('credentials', { 'git-token': 'a-module-token' });
    const env = { ...job.env, GIT_TERMINAL_PROMPT: '0', GIT_ASKPASS: '', GIT_CONFIG_GLOBAL: '/dev/null' };
    const git = (args, input) =>
      execFileSync('git', args, { cwd: job.workspace, env, input, stdio: 'pipe' }).toString();
    const fill = (host) => git(['credential', 'fill'], `protocol=https\nhost=${host}\n`);
    expect(fill('git.example.invalid')).toContain('password=a-module-token');
    expect(() => fill('other.example.invalid')).toThrow('could not read Username');
    expect(git(['ls-remote', '--get-url', 'git@git.example.invalid:a/b.git'])).toBe(
      'https://git.example.invalid/a/b.git\n',
    );
    expect(JSON.stringify(exported)).not.toContain('a-module-token');
    await job.finish();
    expect(fs.readdirSync(job.env.RUNNER_TEMP)).toEqual([]);
  });

  it('keeps an SSH key where only its owner can read it, with the line ends that ssh needs', async () => {
    const job = new Job({ github });
    const { exported, state } = await job.step('credentials', { 'ssh-key': 'first line\r\nsecond line' });
    const file = path.join(state.folder, 'ssh-key');
    expect(exported.GIT_SSH_COMMAND).toMatch(
      `ssh -i '${file}' -o IdentitiesOnly=yes -o StrictHostKeyChecking=yes`,
    );
    expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode & 0o777]).toEqual([
      'first line\nsecond line\n',
      0o600,
    ]);
  });

  it('exchanges the OIDC token for a Yandex Cloud token', async () => {
    const forms = [];
    const yandex = await serveOnLoopback(async (request, response) => {
      const form = Object.fromEntries(new URLSearchParams(await text(request)));
      forms.push(form);
      const known = form.audience === 'planner';
      const reply = known ? { access_token: 't1.iam-token' } : { error_description: 'no such credential' };
      response.writeHead(known ? 200 : 401).end(JSON.stringify(reply));
    });
    const signIn = async (account, permissions = { 'id-token': 'write' }) => {
      const inputs = { 'yandex-service-account': account, 'yandex-token-url': yandex.url };
      const job = new Job({ github, permissions });
      return { job, ...(await job.step('credentials', inputs)) };
    };
    const { exported, job } = await signIn('planner');
    expect([exported.YC_TOKEN, job.masks.apply(exported.YC_TOKEN)]).toEqual(['t1.iam-token', '***']);
    expect(forms[0].grant_type).toBe('urn:ietf:params:oauth:grant-type:token-exchange');
    expect(decodeToken(forms[0].subject_token).aud).toBe('https://github.com/acme');
    expect((await signIn('stranger')).errors[0]).toContain('no such credential');
    expect((await signIn('planner', { contents: 'read' })).errors[0]).toContain('id-token: write');
    await yandex.stop();
  });
});
