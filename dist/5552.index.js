export const id = 5552;
export const ids = [5552,3019];
export const modules = {

/***/ 96657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ printResult)
/* harmony export */ });
/** Prints a command's result: the document with `--json`, and text for people without it. */
function printResult(options, document, text) {
    const color = process.stdout.isTTY && process.stdout.hasColors();
    process.stdout.write(options.json ? `${JSON.stringify(document, null, 2)}\n` : text({ color }));
}


/***/ }),

/***/ 25552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/shared/if-present.ts
var if_present = __webpack_require__(24768);
// EXTERNAL MODULE: ./src/shared/plan/bundle-layout.ts
var bundle_layout = __webpack_require__(32704);
;// CONCATENATED MODULE: ./src/shared/plan/show.ts



/** Each unit's plan in the engine's own words, with nothing hidden but what the engine marks as sensitive. */
function* showBundle({ manifest, folder }) {
    const { report, units, createdAt } = manifest;
    yield `Planned for commit ${report.commit} at ${createdAt}.\n`;
    for (const [at, { path, environment, result, message }] of report.units.entries()) {
        const file = (0,bundle_layout/* unitFiles */.S)(folder, units[at]?.number ?? at).text;
        const text = (0,if_present/* textIfPresent */.W)(file)?.trim();
        const parts = [`# ${path} (${environment}): ${result}`, message, text];
        yield `\n${(0,external_node_util_.stripVTControlCharacters)(parts.filter(Boolean).join('\n\n'))}\n`;
    }
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(96657);
// EXTERNAL MODULE: ./src/cli/with-bundle.ts
var with_bundle = __webpack_require__(13225);
;// CONCATENATED MODULE: ./src/cli/show.ts



function run(file, options) {
    return (0,with_bundle/* withBundle */.d)(file, (bundle) => {
        const text = [...showBundle(bundle)].join('');
        (0,output/* printResult */.R)(options, { ...bundle.manifest.report, text }, () => text);
        return 0;
    });
}


/***/ }),

/***/ 13225:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ withBundle)
/* harmony export */ });
/* harmony import */ var _shared_plan_bundle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41273);

/** Opens a bundle with TERRACE_PLAN_IDENTITY. Its clear copy is removed afterwards. */
async function withBundle(file, use) {
    const identity = process.env.TERRACE_PLAN_IDENTITY;
    const bundle = await (0,_shared_plan_bundle_js__WEBPACK_IMPORTED_MODULE_0__/* .openBundle */ .h)(file, identity ? [identity] : []);
    try {
        return await use(bundle);
    }
    finally {
        bundle.close();
    }
}


/***/ }),

/***/ 38207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KF: () => (/* binding */ unitId),
/* harmony export */   TZ: () => (/* binding */ originsOf),
/* harmony export */   XM: () => (/* binding */ pathOf)
/* harmony export */ });
function unitId({ environment, path }) {
    return `${environment}:${path}`;
}
function pathOf(id) {
    return id.slice(id.indexOf(':') + 1);
}
function originsOf(unit) {
    const { inputs, generated, other } = unit.facts().origins;
    return [...(inputs?.values() ?? []), ...generated.values(), other].flat();
}


/***/ }),

/***/ 24768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ bytesIfPresent),
/* harmony export */   W: () => (/* binding */ textIfPresent)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

function bytesIfPresent(file) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file) ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file) : undefined;
}
function textIfPresent(file) {
    return bytesIfPresent(file)?.toString();
}


/***/ }),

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

/***/ 32704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ unitFiles),
/* harmony export */   h: () => (/* binding */ MANIFEST_FILE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const MANIFEST_FILE = 'manifest.json';
/** A unit's files in a bundle. No name comes from the manifest, so none can lead out of the bundle. */
function unitFiles(bundleFolder, number) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0___default().join(bundleFolder, 'units', String(number));
    return {
        folder,
        /** Only a plan that may be applied is kept. */
        plan: node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, 'plan'),
        /** The parts of the plan's JSON that a later plan is held against. */
        approved: node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, 'approved.json'),
        text: node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, 'plan.txt'),
        lock: node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, 'lock.hcl'),
        built: (index) => node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, `built-${index}`),
    };
}


/***/ }),

/***/ 41273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ openBundle)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/shared/if-present.ts
var if_present = __webpack_require__(24768);
// EXTERNAL MODULE: ./src/shared/runner/folders.ts
var folders = __webpack_require__(44801);
// EXTERNAL MODULE: ./src/shared/plan/archive.ts + 1 modules
var archive = __webpack_require__(93019);
// EXTERNAL MODULE: ./src/shared/plan/bundle-layout.ts
var bundle_layout = __webpack_require__(32704);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(92857);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var detect_unit = __webpack_require__(38207);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
;// CONCATENATED MODULE: ./src/shared/plan/manifest.ts



const Id = schemas/* custom */.IeY((id) => typeof id === 'string' && id.includes(':'));
const Commit = schemas/* string */.YjP().regex(/^[\da-f]{40,64}$/);
const RelativePath = schemas/* string */.YjP().regex(/^[^/\0][^\0]*$/);
/** What apply needs to know about a unit, beyond its entry in the report. */
const SavedUnit = schemas/* object */.Ikc({
    id: Id,
    /** Names its folder in the bundle. */
    number: schemas/* int */.Whr().min(0),
    /** The unit of the catalog that stood for it until its stack was generated. */
    expandedFrom: Id.optional(),
    /** For a removed unit: the commit that has its configuration. */
    removedAt: Commit.optional(),
    /** Where it was, when its folder has moved. */
    movedFrom: schemas/* object */.Ikc({ path: schemas/* string */.YjP(), environment: schemas/* string */.YjP() }).optional(),
    /** Nothing is to be run for it, whatever its upstreams do. */
    inert: schemas/* boolean */.zMY().optional(),
    /** Units that must have succeeded first. */
    after: schemas/* array */.YOg(Id),
    /** Units that only go first. */
    behind: schemas/* array */.YOg(Id),
    /** The upstream values that its plan, or the decision to skip it, relied on. */
    relied: schemas/* array */.YOg(schemas/* object */.Ikc({ id: Id, outputs: schemas/* union */.KCZ([schemas/* array */.YOg(schemas/* string */.YjP()), schemas/* literal */.euz('all')]), digest: schemas/* string */.YjP() })),
    /** Set when the engine made a plan. */
    planned: schemas/* object */.Ikc({
        engine: schemas/* string */.YjP(),
        /** The digest of where its state is kept. */
        state: schemas/* string */.YjP(),
        /** The lineage and serial of that state, unless the plan is encrypted. */
        revision: schemas/* string */.YjP().optional(),
        wasEmpty: schemas/* boolean */.zMY(),
        /** It takes upstream values in a way that Terrace does not see, such as terraform_remote_state. */
        readsStates: schemas/* boolean */.zMY(),
        /** Built while planning. Paths start from the working folder; `named` ones appear in the plan. */
        files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: RelativePath, named: schemas/* boolean */.zMY() })),
    })
        .optional(),
});
const Report = schemas/* looseObject */._H3({
    commit: Commit,
    mode: schemas/* enum */.k5n(['normal', 'refresh-only']),
    units: schemas/* array */.YOg(schemas/* looseObject */._H3({
        path: RelativePath,
        environment: schemas/* string */.YjP(),
        result: schemas/* enum */.k5n(['changes', 'no-changes', 'skipped', 'preview', 'deferred', 'failed', 'blocked']),
        changes: schemas/* array */.YOg(schemas/* unknown */.L5J()),
        findings: schemas/* array */.YOg(schemas/* looseObject */._H3({ severity: schemas/* string */.YjP() })),
    })),
});
const Manifest = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    createdAt: iso/* datetime */.w$(),
    /** `owner/name`, when it was planned on GitHub. */
    repository: schemas/* string */.YjP().optional(),
    base: Commit.optional(),
    /** A commit before the base whose settings and policies still bind the plan. */
    rules: Commit.optional(),
    /** The working tree was planned, not just its commit. */
    workingTree: schemas/* boolean */.zMY(),
    /** Digests of the files that differed from the commit. */
    uncommitted: schemas/* record */.g1P(RelativePath, schemas/* string */.YjP()),
    terragrunt: schemas/* string */.YjP().optional(),
    report: schemas/* custom */.IeY((report) => Report.safeParse(report).success),
    /** In the order of the report. */
    units: schemas/* array */.YOg(SavedUnit),
    attachment: schemas/* unknown */.L5J().optional(),
});
function parseManifest(text, file) {
    const damaged = (reason) => new errors/* TerraceError */.HR(`${file} is not a whole plan bundle (${reason}). Plan again.`);
    let data;
    try {
        data = JSON.parse(text);
    }
    catch {
        throw damaged('its manifest is missing or is not JSON');
    }
    const version = schemas/* object */.Ikc({ version: schemas/* number */.aig() }).safeParse(data).data?.version;
    if (version !== undefined && version !== 1) {
        throw new errors/* TerraceError */.HR(`${file} has format version ${version}, and this Terrace reads version 1. Apply it with the release that planned it.`);
    }
    const { data: manifest, error } = Manifest.safeParse(data);
    if (!manifest)
        throw damaged(`its manifest is wrong at ${error.issues[0]?.path.join('.') || 'the top'}`);
    const { units, report } = manifest;
    const isPaired = report.units.every((unit, at) => units[at]?.id === (0,detect_unit/* unitId */.KF)(unit));
    if (!isPaired || units.length !== report.units.length)
        throw damaged('its report names other units than its plans');
    return manifest;
}

;// CONCATENATED MODULE: ./src/shared/plan/bundle.ts







async function openBundle(file, identities) {
    const folder = (0,folders/* temporaryFolder */.yy)('bundle');
    const close = () => external_node_fs_default().rmSync(folder, { recursive: true, force: true });
    try {
        await (0,archive.unpackArchive)(file, folder, identities);
        const text = (0,if_present/* textIfPresent */.W)(external_node_path_default().join(folder, bundle_layout/* MANIFEST_FILE */.h)) ?? '';
        return { manifest: parseManifest(text, file), folder, close };
    }
    catch (error) {
        close();
        throw error;
    }
}


/***/ }),

/***/ 44801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   PX: () => (/* binding */ inTemporaryFolder),
/* harmony export */   yy: () => (/* binding */ temporaryFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



function isInside(folder, file) {
    return file === folder || file.startsWith(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, (node_path__WEBPACK_IMPORTED_MODULE_2___default().sep)));
}
/** Everything below `folder`, parents first, through no symbolic link and into no folder that `enter` declines. */
function* walk(folder, enter) {
    const pending = [folder];
    for (const parent of pending) {
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(parent))
            continue;
        for (const entry of node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(parent, { withFileTypes: true })) {
            const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(parent, entry.name);
            yield [file, entry];
            if (entry.isDirectory() && entry.name !== '.git' && enter(file))
                pending.push(file);
        }
    }
}
/** A new folder that only this user can read, by its real path, which is how a tool reports it. */
function temporaryFolder(purpose) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(node_os__WEBPACK_IMPORTED_MODULE_1___default().tmpdir(), `terrace-${purpose}-`)));
}
async function inTemporaryFolder(purpose, work) {
    const folder = temporaryFolder(purpose);
    try {
        return await work(folder);
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(folder, { recursive: true, force: true });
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


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92857);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
