import fs from 'node:fs';

const { env } = process;
const headers = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
const { value: idToken } = await (await fetch(env.ACTIONS_ID_TOKEN_REQUEST_URL, { headers })).json();
const response = await fetch(
  `${env.GITHUB_API_URL}/cloud/roles/${encodeURIComponent(env['INPUT_ROLE-TO-ASSUME'])}`,
  {
    headers: { authorization: idToken },
  },
);
if (!response.ok) throw new Error(await response.text());
for (const [name, value] of Object.entries(await response.json())) {
  console.log(`::add-mask::${value}`);
  fs.appendFileSync(env.GITHUB_ENV, `${name}=${value}\n`);
}
