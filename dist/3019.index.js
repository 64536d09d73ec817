export const id = 3019;
export const ids = [3019];
export const modules = {

/***/ 93019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  archiveLimits: () => (/* binding */ archiveLimits),
  checkRecipients: () => (/* binding */ checkRecipients),
  packArchive: () => (/* binding */ packArchive),
  unpackArchive: () => (/* binding */ unpackArchive)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: external "node:stream/web"
var web_ = __webpack_require__(37830);
// EXTERNAL MODULE: ./node_modules/tar/dist/esm/index.min.js
var index_min = __webpack_require__(98697);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./node_modules/age-encryption/dist/index.js + 35 modules
var dist = __webpack_require__(14982);
// EXTERNAL MODULE: ./src/shared/secrets/age-keys.ts
var age_keys = __webpack_require__(68449);
;// CONCATENATED MODULE: ./src/shared/plan/archive-keys.ts



// The library's own errors quote the key, so none of them is passed on.
function encrypterFor(recipients) {
    const encrypter = new dist/* Encrypter */.T7();
    const keys = (0,age_keys/* keyLines */.rg)(recipients);
    if (keys.length === 0)
        throw new errors/* TerraceError */.HR('The plan recipient holds no key. Give an age public key (age1...).');
    for (const [index, key] of keys.entries()) {
        try {
            encrypter.addRecipient(key);
        }
        catch {
            const advice = /^AGE-SECRET-KEY/i.test(key)
                ? 'It is a private key, which a plan must not hold: `age-keygen -y` prints its public key.'
                : 'Check that it was copied whole.';
            throw new errors/* TerraceError */.HR(`Plan recipient ${index + 1} is not an age public key (age1...). ${advice}`);
        }
    }
    return encrypter;
}
function decrypterFor(identities, file) {
    const decrypter = new dist/* Decrypter */.Hz();
    const keys = (0,age_keys/* keyLines */.rg)(identities);
    if (keys.length === 0) {
        throw new errors/* TerraceError */.HR(`${file} is encrypted. Put the age private key for it in TERRACE_PLAN_IDENTITY.`);
    }
    for (const [index, key] of keys.entries()) {
        try {
            decrypter.addIdentity(key);
        }
        catch {
            throw (0,age_keys/* malformedIdentity */.MP)(`Plan identity ${index + 1}`, key);
        }
    }
    return decrypter;
}

;// CONCATENATED MODULE: ./src/shared/plan/archive.ts
// A folder as one file: a tar, then the SHA-256 of that tar, both inside age encryption if there are recipients.








const archiveLimits = { entries: 200_000, bytes: 8 * 2 ** 30, depth: 64 };
const AGE_HEADER = 'age-encryption.org/';
const CHECKSUM_BYTES = 32;
const CHUNK_BYTES = 2 ** 20;
/** Counts entries against the limits, on the way in and on the way out. Returns what is wrong with one. */
function entryCheck() {
    const { entries, bytes, depth } = archiveLimits;
    let count = 0;
    let total = 0;
    return (name, isPlain, size) => {
        const steps = name.split('/');
        if (!isPlain)
            return `${JSON.stringify(name)} is a link or a special file`;
        if (name.startsWith('/') || steps.includes('..'))
            return `${JSON.stringify(name)} lies outside its folder`;
        if (steps.filter(Boolean).length > depth)
            return `it has a path of more than ${depth} folders`;
        if (++count > entries)
            return `it has more than ${entries} files`;
        return (total += size) > bytes ? `it is larger than ${bytes / 2 ** 30} GiB` : undefined;
    };
}
function listEntries(folder) {
    const check = entryCheck();
    const names = external_node_fs_default().readdirSync(folder).sort();
    for (const name of names) {
        const stats = external_node_fs_default().lstatSync(external_node_path_default().join(folder, name));
        const problem = check(name, stats.isFile() || stats.isDirectory(), stats.isFile() ? stats.size : 0);
        if (problem)
            throw new errors/* TerraceError */.HR(`Cannot write the bundle: ${problem}.`);
        if (!stats.isDirectory())
            continue;
        for (const inner of external_node_fs_default().readdirSync(external_node_path_default().join(folder, name)).sort())
            names.push(`${name}/${inner}`);
    }
    return names;
}
async function* tarOf(folder, names) {
    const options = { portable: true, strict: true, noDirRecurse: true, maxReadSize: CHUNK_BYTES };
    // Tar would store a second name of the same file as a link, which no bundle may hold.
    const files = names.map((name) => external_node_path_default().resolve(folder, name));
    const statCache = new Map(files.map((file) => [file, Object.assign(external_node_fs_default().lstatSync(file), { nlink: 1 })]));
    const pack = new index_min/* Pack */.mM({ ...options, cwd: external_node_path_default().resolve(folder), statCache });
    for (const name of names)
        pack.add(name);
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for await (const chunk of pack.end()) {
        hash.update(chunk);
        yield chunk;
    }
    yield hash.digest();
}
/** Fails on a malformed key now, rather than after every unit is planned. */
function checkRecipients(recipients) {
    if (recipients.length > 0)
        encrypterFor(recipients);
}
/** With no recipients the file is not encrypted. */
async function packArchive(folder, file, recipients) {
    const tar = tarOf(folder, listEntries(folder));
    const content = recipients.length > 0 ? await encrypterFor(recipients).encrypt(web_.ReadableStream.from(tar)) : tar;
    // A new file, because one that exists keeps its mode; renamed, so that a failure leaves no half of a bundle.
    const draft = `${file}.${(0,external_node_crypto_.randomUUID)()}`;
    try {
        external_node_fs_default().mkdirSync(external_node_path_default().dirname(file), { recursive: true });
        await (0,promises_.pipeline)(content, external_node_fs_default().createWriteStream(draft, { flags: 'wx', mode: 0o600 }));
        external_node_fs_default().renameSync(draft, file);
    }
    catch (error) {
        if (external_node_fs_default().existsSync(draft))
            external_node_fs_default().rmSync(draft);
        throw new errors/* TerraceError */.HR(`Cannot write the bundle ${file}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
const read = (file) => external_node_fs_default().createReadStream(file, { highWaterMark: CHUNK_BYTES });
async function clearContent(file, identities) {
    const start = Buffer.concat(await external_node_fs_default().createReadStream(file, { end: AGE_HEADER.length - 1 }).toArray());
    if (start.toString() !== AGE_HEADER)
        return read(file);
    const decrypter = decrypterFor(identities, file);
    return decrypter.decrypt(web_.ReadableStream.from(read(file))).catch((error) => {
        if (!(0,errors/* messageOf */.bD)(error).includes('no identity matched'))
            throw error;
        throw new errors/* TerraceError */.HR(`The plan identity does not open ${file}. Use the private key of the recipient that it was planned with.`);
    });
}
async function extract(content, file, folder) {
    const check = entryCheck();
    let failure;
    const unpack = new index_min/* UnpackSync */.U1({
        cwd: folder,
        strict: true,
        preserveOwner: false,
        filter(name, entry) {
            const isPlain = entry instanceof index_min/* ReadEntry */.lf && ['File', 'Directory'].includes(entry.type);
            const problem = check(name, isPlain, entry.size);
            if (problem)
                failure ??= new errors/* TerraceError */.HR(`${file} is refused: ${problem}.`);
            if (entry.mode !== undefined)
                entry.mode = (entry.mode & 0o777) | 0o600;
            return failure === undefined;
        },
    }).on('error', (error) => (failure ??= error));
    const hash = (0,external_node_crypto_.createHash)('sha256');
    let tail = Buffer.alloc(0);
    for await (const chunk of content) {
        const bytes = Buffer.concat([tail, chunk]);
        const body = bytes.subarray(0, Math.max(0, bytes.length - CHECKSUM_BYTES));
        tail = bytes.subarray(body.length);
        hash.update(body);
        unpack.write(body);
        if (failure)
            break;
    }
    unpack.end();
    if (failure)
        throw failure instanceof Error ? failure : new Error((0,errors/* messageOf */.bD)(failure));
    if (!hash.digest().equals(tail))
        throw new Error('its checksum does not match');
}
/** Fills the empty `folder`, or fails and leaves it empty. */
async function unpackArchive(file, folder, identities) {
    if (!external_node_fs_default().statSync(file, { throwIfNoEntry: false })?.isFile())
        throw new errors/* TerraceError */.HR(`There is no bundle at ${file}.`);
    external_node_fs_default().mkdirSync(folder, { recursive: true, mode: 0o700 });
    try {
        await extract(await clearContent(file, identities), file, folder);
    }
    catch (error) {
        for (const name of external_node_fs_default().readdirSync(folder))
            external_node_fs_default().rmSync(external_node_path_default().join(folder, name), { recursive: true });
        if (error instanceof errors/* TerraceError */.HR || (error instanceof Error && 'syscall' in error))
            throw error;
        throw new errors/* TerraceError */.HR(`${file} is damaged, or is not a Terrace bundle (${(0,errors/* messageOf */.bD)(error)}). Plan again.`);
    }
}


/***/ }),

/***/ 68449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MP: () => (/* binding */ malformedIdentity),
/* harmony export */   rg: () => (/* binding */ keyLines),
/* harmony export */   wX: () => (/* binding */ recipientsOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

/** The keys in the text of age key files: one a line, among comments and blank lines. */
function keyLines(texts) {
    const lines = texts.flatMap((text) => text.split('\n')).map((line) => line.trim());
    return lines.filter((line) => line !== '' && !line.startsWith('#'));
}
/** The library's own error quotes the key, so it is never passed on. */
function malformedIdentity(name, key) {
    const advice = key.startsWith('age1')
        ? 'It is a public key.'
        : 'Give the key itself, copied whole, not a path.';
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`${name} is not an age private key (AGE-SECRET-KEY-1...). ${advice}`);
}
/** The public keys of private ones. Only a plugin knows that of its own. */
async function recipientsOf(keys) {
    const recipients = [];
    for (const [index, key] of keys.entries()) {
        if (key.startsWith('AGE-PLUGIN-'))
            continue;
        const { identityToRecipient } = await __webpack_require__.e(/* import() */ 4982).then(__webpack_require__.bind(__webpack_require__, 14982));
        try {
            recipients.push(await identityToRecipient(key));
        }
        catch {
            throw malformedIdentity(`Key ${index + 1}`, key);
        }
    }
    return recipients;
}


/***/ })

};
