import { Decrypter, Encrypter } from 'age-encryption';
import { TerraceError } from '../errors.ts';
import { keyLines, malformedIdentity } from '../secrets/age-keys.ts';

// The library's own errors quote the key, so none of them is passed on.

export function encrypterFor(recipients: readonly string[]): Encrypter {
  const encrypter = new Encrypter();
  const keys = keyLines(recipients);
  if (keys.length === 0)
    throw new TerraceError('The plan recipient holds no key. Give an age public key (age1...).');
  for (const [index, key] of keys.entries()) {
    try {
      encrypter.addRecipient(key);
    } catch {
      const advice = /^AGE-SECRET-KEY/i.test(key)
        ? 'It is a private key, which a plan must not hold: `age-keygen -y` prints its public key.'
        : 'Check that it was copied whole.';
      throw new TerraceError(`Plan recipient ${index + 1} is not an age public key (age1...). ${advice}`);
    }
  }
  return encrypter;
}

export function decrypterFor(identities: readonly string[], file: string): Decrypter {
  const decrypter = new Decrypter();
  const keys = keyLines(identities);
  if (keys.length === 0) {
    throw new TerraceError(`${file} is encrypted. Put the age private key for it in TERRACE_PLAN_IDENTITY.`);
  }
  for (const [index, key] of keys.entries()) {
    try {
      decrypter.addIdentity(key);
    } catch {
      throw malformedIdentity(`Plan identity ${index + 1}`, key);
    }
  }
  return decrypter;
}
