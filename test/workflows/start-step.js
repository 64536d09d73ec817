// Loaded ahead of each action under act, which gives every job one token and lets it start unasked.
// It gets this job's own credentials from the fake GitHub, or learns that the job may not start.
const { env } = process;
const response = await fetch(`${env.GITHUB_API_URL}/runner/${env.GITHUB_RUN_ID}/steps`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ job: env.GITHUB_JOB, workspace: env.GITHUB_WORKSPACE, matrix: env.TEST_MATRIX }),
});
const answer = await response.json();
if (!response.ok) {
  console.log(`::error::${answer.message}`);
  process.exit(1);
}

console.log(`::add-mask::${answer.token}`);
for (const [name, value] of Object.entries(env)) {
  if (value === answer.sharedToken) env[name] = answer.token;
}
Object.assign(env, answer.env);
delete env.NODE_OPTIONS;
