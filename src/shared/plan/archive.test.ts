import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Decrypter } from 'age-encryption';
import { Header } from 'tar';
import { describe, expect, it } from 'vitest';
import { makeAgeKey } from '../../../test/support/keys.ts';
import { temporaryFolder, writeFiles } from '../../../test/support/repository.ts';
import { archiveLimits, checkRecipients, packArchive, unpackArchive } from './archive.ts';

const key = await makeAgeKey();
const other = await makeAgeKey();
const sha256 = (bytes) => createHash('sha256').update(bytes).digest();

async function pack(files, recipients = []) {
  const folder = temporaryFolder();
  writeFiles(folder, files);
  const file = path.join(temporaryFolder(), 'bundle');
  await packArchive(folder, file, recipients);
  return { file };
}

/** A well-formed bundle with entries that `packArchive` would not write. */
function bundleOf(...entries) {
  const blocks = entries.map((entry) => {
    const header = new Header({ type: 'File', size: 0, mode: 0o644, mtime: new Date(0), ...entry });
    header.encode();
    return header.block;
  });
  const tar = Buffer.concat([...blocks, Buffer.alloc(1024)]);
  const file = path.join(temporaryFolder(), 'bundle');
  fs.writeFileSync(file, Buffer.concat([tar, sha256(tar)]));
  return file;
}

describe('an archive', () => {
  it.each([
    ['plain', []],
    ['encrypted', [`# first\r\n${other.recipient}\r\n`, key.recipient]],
  ])('gives back every file, %s', async (_, recipients) => {
    const files = {
      'manifest.json': 'clear-text',
      '@odd/.hidden ü.zip': randomBytes(3_000_000),
      [`${'long/'.repeat(40)}${'n'.repeat(200)}`]: '',
      'run.sh': 'true',
    };
    const source = temporaryFolder();
    writeFiles(source, files);
    fs.chmodSync(path.join(source, 'run.sh'), 0o755);
    fs.linkSync(path.join(source, 'manifest.json'), path.join(source, 'twin.json'));
    const file = path.join(temporaryFolder(), 'bundle');
    fs.writeFileSync(file, 'older', { mode: 0o644 });

    await packArchive(source, file, recipients);
    const bytes = fs.readFileSync(file);
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
    expect(bytes.includes('clear-text')).toBe(recipients.length === 0);

    const folder = temporaryFolder();
    await unpackArchive(file, folder, [`# created: today\n${key.identity}\n`]);
    for (const [name, content] of Object.entries({ ...files, 'twin.json': 'clear-text' })) {
      expect(fs.readFileSync(path.join(folder, name)).equals(Buffer.from(content)), name).toBe(true);
    }
    expect(fs.statSync(path.join(folder, 'run.sh')).mode & 0o100).toBe(0o100);
  });

  it('is a tar inside age, which other tools can open', async () => {
    const { file } = await pack({ 'a/b': 'content' }, [key.recipient]);
    const decrypter = new Decrypter();
    decrypter.addIdentity(key.identity);
    const input = await decrypter.decrypt(fs.readFileSync(file));
    expect(execFileSync('tar', ['-xOf', '-', 'a/b'], { input }).toString()).toBe('content');
  });

  it.each([
    ['plain', []],
    ['encrypted', [key.recipient]],
  ])('is refused when any part is changed, cut or added, %s', async (_, recipients) => {
    const { file } = await pack({ a: 'one', b: randomBytes(70_000) }, recipients);
    const whole = fs.readFileSync(file);
    const places = [0, 5, 30, 150, 513, 600, 1030, 40_000, 66_000, whole.length - 40, whole.length - 1];
    const flipped = places.map((at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1));
    const cut = places.map((at) => whole.subarray(0, at));
    for (const bytes of [...flipped, ...cut, Buffer.concat([whole, Buffer.alloc(512)])]) {
      fs.writeFileSync(file, bytes);
      const folder = temporaryFolder();
      await expect(unpackArchive(file, folder, [key.identity])).rejects.toMatchObject({
        name: 'TerraceError',
      });
      expect(fs.readdirSync(folder)).toEqual([]);
    }
  });

  it('is refused when it is missing', async () => {
    const { file } = await pack({ a: '' });
    await expect(unpackArchive(`${file}.no`, temporaryFolder(), [])).rejects.toThrow('There is no bundle at');
  });

  it.each([
    [{ path: '../escaped' }, 'lies outside its folder'],
    [{ path: 'a/../../escaped' }, 'lies outside its folder'],
    [{ path: 'link', type: 'SymbolicLink', linkpath: '..' }, 'is a link'],
    [{ path: 'link', type: 'Link', linkpath: '../neighbour' }, 'is a link'],
    [{ path: 'pipe', type: 'FIFO' }, 'special file'],
    [{ path: `${'a/'.repeat(archiveLimits.depth)}a` }, 'more than 64 folders'],
    [{ path: 'huge', size: archiveLimits.bytes + 1 }, 'larger than 8 GiB'],
  ])('refuses the entry %j and writes nothing', async (entry, message) => {
    const parent = temporaryFolder();
    const folder = path.join(parent, 'inner');
    await expect(unpackArchive(bundleOf({ path: 'fine' }, entry), folder, [])).rejects.toThrow(message);
    expect(fs.readdirSync(parent, { recursive: true })).toEqual(['inner']);
  });

  it('refuses an absolute path', async () => {
    const target = path.join(temporaryFolder(), 'escaped');
    await expect(unpackArchive(bundleOf({ path: target }), temporaryFolder(), [])).rejects.toThrow('outside');
    expect(fs.existsSync(target)).toBe(false);
  });

  it('does not pack a symbolic link', async () => {
    const [folder, out] = [temporaryFolder(), temporaryFolder()];
    fs.symlinkSync(temporaryFolder(), path.join(folder, 'link'));
    await expect(packArchive(folder, path.join(out, 'bundle'), [])).rejects.toThrow('"link" is a link');
    expect(fs.readdirSync(out)).toEqual([]);
  });

  it('says what is wrong with a key, and never repeats it', async () => {
    const { file } = await pack({ a: '' }, [key.recipient]);
    const open = (...identities) =>
      unpackArchive(file, temporaryFolder(), identities).catch(({ message }) => message);
    expect(await open()).toContain('is encrypted. Put the age private key for it in TERRACE_PLAN_IDENTITY');
    expect(await open(other.identity)).toContain('The plan identity does not open');
    expect(await open(key.recipient)).toContain('It is a public key');
    const cut = await open(other.identity, key.identity.slice(0, -1));
    expect(cut).toContain('Plan identity 2 is not an age private key');
    expect(cut).not.toContain(key.identity.slice(16, 40));
    expect(() => checkRecipients([key.identity])).toThrow('It is a private key');
    expect(() => checkRecipients([key.recipient.slice(1)])).toThrow(
      'Plan recipient 1 is not an age public key',
    );
    expect(() => checkRecipients(['# only a comment'])).toThrow('holds no key');
  });
});
