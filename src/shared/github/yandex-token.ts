import { messageOf, TerraceError } from '../errors.ts';

/** Exchanges the job's OIDC token for an IAM token of a Yandex Cloud service account. */
export async function exchangeYandexToken(
  url: string,
  serviceAccount: string,
  idToken: string,
): Promise<string> {
  const body = new URLSearchParams({
    grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
    requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
    subject_token_type: 'urn:ietf:params:oauth:token-type:id_token',
    subject_token: idToken,
    audience: serviceAccount,
  });
  const response = await fetch(url, { method: 'POST', body, signal: AbortSignal.timeout(60_000) }).catch(
    (error: unknown) => {
      throw new TerraceError(`Cannot reach ${url}: ${messageOf(error)}`);
    },
  );
  const reply = (await response.json().catch(() => ({}))) as {
    access_token?: string;
    error_description?: string;
  };
  if (response.ok && reply.access_token) return reply.access_token;
  throw new TerraceError(
    `Yandex Cloud gave no token for the service account ${serviceAccount} (${reply.error_description ?? response.status}). ` +
      "Check that the account has a federated credential for this job's OIDC subject.",
  );
}
