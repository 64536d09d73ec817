const { env } = process;
const { checkOut } = await import(`${env.TEST_SUPPORT}/checkout.ts`);

const response = await fetch(
  `${env.GITHUB_API_URL}/repos/${env.GITHUB_REPOSITORY}/commits/${env.GITHUB_SHA}`,
  {
    headers: { authorization: `token ${env.INPUT_TOKEN}` },
  },
);
if (!response.ok) throw new Error(`The job's token cannot read the repository (${response.status}).`);
checkOut(
  env.GITHUB_WORKSPACE,
  env.TEST_ORIGIN,
  env.GITHUB_SHA,
  env.GITHUB_REF,
  Number(env['INPUT_FETCH-DEPTH']),
);
