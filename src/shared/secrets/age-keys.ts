import { TerraceError } from '../errors.ts';

/** The keys in the text of age key files: one a line, among comments and blank lines. */
export function keyLines(texts: readonly string[]): string[] {
  const lines = texts.flatMap((text) => text.split('\n')).map((line) => line.trim());
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/** The library's own error quotes the key, so it is never passed on. */
export function malformedIdentity(name: string, key: string): TerraceError {
  const advice = key.startsWith('age1')
    ? 'It is a public key.'
    : 'Give the key itself, copied whole, not a path.';
  return new TerraceError(`${name} is not an age private key (AGE-SECRET-KEY-1...). ${advice}`);
}

/** The public keys of private ones. Only a plugin knows that of its own. */
export async function recipientsOf(keys: readonly string[]): Promise<string[]> {
  const recipients = [];
  for (const [index, key] of keys.entries()) {
    if (key.startsWith('AGE-PLUGIN-')) continue;
    const { identityToRecipient } = await import('age-encryption');
    try {
      recipients.push(await identityToRecipient(key));
    } catch {
      throw malformedIdentity(`Key ${index + 1}`, key);
    }
  }
  return recipients;
}
