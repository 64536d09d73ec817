import { refusal, type Call, type Route } from './http.ts';
import { encodeToken, runtimeCaller } from './runtime.ts';

function issueIdToken(call: Call) {
  const { github, query } = call;
  const { run, environment, idToken } = runtimeCaller(call);
  if (!idToken) return refusal(403, 'The job lacks the permission id-token: write');
  const { ref, sha } = github.runs.detailsOf(run);
  const origin = run.event === 'pull_request' ? 'pull_request' : `ref:${ref}`;
  const claims = {
    iss: 'https://token.actions.githubusercontent.com',
    aud: query.audience ?? `https://github.com/${github.owner}`,
    sub: `repo:${github.fullName}:${environment ? `environment:${environment}` : origin}`,
    ref,
    sha,
    environment,
    repository: github.fullName,
    event_name: run.event,
    run_id: String(run.id),
  };
  return { value: encodeToken(claims) };
}

export const oidcRoutes: Route[] = [['GET /idtoken', 'nothing', issueIdToken]];
