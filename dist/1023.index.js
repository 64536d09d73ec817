export const id = 1023;
export const ids = [1023];
export const modules = {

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

/***/ 86573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ mapInParallel),
/* harmony export */   TA: () => (/* binding */ limiter),
/* harmony export */   Y6: () => (/* binding */ mapInOrder),
/* harmony export */   j3: () => (/* binding */ settleAll)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

/** Runs at most `limit` pieces of work at once, urgent ones first, and otherwise as they came. */
function limiter(limit) {
    const urgent = new Set();
    const others = new Set();
    let free = limit;
    return async (work, isUrgent) => {
        if (free > 0)
            free--;
        else
            await new Promise((resolve) => (isUrgent ? urgent : others).add(resolve));
        try {
            return await work();
        }
        finally {
            const waiting = urgent.size > 0 ? urgent : others;
            const [next] = waiting;
            if (next && waiting.delete(next))
                next();
            else
                free++;
        }
    };
}
/** Like `Promise.all`, but a failure is thrown only when nothing is running any more. */
async function settleAll(work) {
    await Promise.allSettled(work);
    return Promise.all(work);
}
/** Results are in the order of `items`. */
function mapInParallel(items, parallelism, work) {
    const limited = limiter(parallelism);
    return settleAll(items.map((item) => limited(() => work(item))));
}
/**
 * Starts the work of each item when that of the items it waits for has ended. `items` must be in an order
 * that allows it. The work takes its own turn at a limiter, so that waiting holds no place.
 */
function mapInOrder(items, waitsFor, work) {
    const results = new Map();
    const waits = items.map((item) => [item, [...waitsFor(item)]]);
    const seen = new Set();
    for (const [item, earlier] of waits) {
        if (!earlier.every((other) => seen.has(other))) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR('The units are not in dependency order, so none was started.');
        }
        seen.add(item);
    }
    for (const [item, earlier] of waits) {
        const ready = Promise.all(earlier.map(async (other) => results.get(other)));
        results.set(item, ready.then(() => work(item)));
    }
    return settleAll([...results.values()]);
}


/***/ }),

/***/ 31023:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openSopsFiles: () => (/* binding */ openSopsFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58382);
/* harmony import */ var _repo_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32198);
/* harmony import */ var _repo_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39309);
/* harmony import */ var _secrets_log_masks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30213);
/* harmony import */ var _secrets_public_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31762);
/* harmony import */ var _scheduler_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86573);
/* harmony import */ var _sops_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60105);









/** With a KMS, sops mostly waits for the network. */
const AT_ONCE = 4;
const listed = (output = '') => output.split('\0').filter(Boolean);
/** Decrypts a repository's sops files, and returns how many there were and what to mask in the log. */
async function openSopsFiles(request) {
    const { sops, cwd, env, globs, recipients } = request;
    const git = await _repo_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T.open(cwd, env).catch((error) => {
        // The key alone may be provided before the checkout.
        if (globs.length > 0)
            throw error;
    });
    if (!git)
        return { files: 0, masks: [] };
    const paths = await git.fields(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
    const matches = new Map(globs.map((glob) => [glob, paths.filter((0,_repo_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .pathMatcher */ .k)([node_path__WEBPACK_IMPORTED_MODULE_1___default().posix.join(glob, '.')]))]));
    const search = ['grep', '-z', '-l', '-F', ...recipients.flatMap((recipient) => ['-e', recipient])];
    const candidates = globs.length > 0 ? [...new Set([...matches.values()].flat())] : listed(await git.tryRun(search));
    const opened = new Map();
    const failures = await (0,_scheduler_js__WEBPACK_IMPORTED_MODULE_5__/* .mapInParallel */ .HH)(candidates, AT_ONCE, async (file) => {
        const absolute = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(git.root, file);
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(absolute, { throwIfNoEntry: false })?.isFile())
            return [];
        const decryption = await (0,_sops_js__WEBPACK_IMPORTED_MODULE_4__/* .decryptValues */ .w)(sops, file, node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(absolute, 'utf8'), {
            cwd: git.root,
            env,
        });
        if (decryption && 'values' in decryption)
            opened.set(file, decryption.values);
        return decryption && 'failure' in decryption ? [decryption.failure] : [];
    });
    if (globs.length > 0 && failures.flat().length > 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .TerraceError */ .HR(failures.flat().join('\n'));
    for (const [glob, files] of matches) {
        if (files.some((file) => opened.has(file)))
            continue;
        const found = files.length > 0 ? 'only files that sops has not encrypted' : 'no file';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .TerraceError */ .HR(`"${glob}" matches ${found}. Name sops files, relative to the repository root.`);
    }
    // Job outputs name units and environments, and GitHub drops an output that holds a masked string.
    const names = paths.join('\n');
    const words = new _secrets_public_words_js__WEBPACK_IMPORTED_MODULE_7__/* .PublicWords */ .F();
    words.add(names);
    const masks = [...opened.values()].flat().flatMap(_secrets_log_masks_js__WEBPACK_IMPORTED_MODULE_8__/* .masksFor */ .R);
    return { files: opened.size, masks: masks.filter((mask) => !(words.covers(mask) && names.includes(mask))) };
}


/***/ }),

/***/ 60105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ decryptValues)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _secrets_json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7173);
/* harmony import */ var _terragrunt_sops_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(435);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44801);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35221);






const ADVICE = new Map([
    [128, 'no key of this job opens it. Provide one of its recipients, for example with the sops-setup action'],
    [51, 'it was changed without sops, so its MAC does not match. Restore it, and edit it with `sops edit`'],
]);
/**
 * The values that a sops file encrypts. `text` may come from any commit, and `file` gives its name and format.
 * Undefined when it is no sops file.
 */
async function decryptValues(sops, file, text, options) {
    const leaves = (0,_terragrunt_sops_js__WEBPACK_IMPORTED_MODULE_2__/* .readSops */ .m)(text, file);
    if (!leaves)
        return undefined;
    return (0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .inTemporaryFolder */ .PX)('sops', async (folder) => {
        const copy = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file));
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(copy, text);
        const { exitCode, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R3)(sops, ['--decrypt', '--output-type', 'json', copy], options);
        if (exitCode !== 0) {
            // For a MAC mismatch sops prints a hash of the clear values, which would let anyone test guesses.
            const details = exitCode === 51 ? '' : `\n${stderr.replaceAll(copy, file).trim()}`;
            return { failure: `Cannot decrypt ${file}: ${ADVICE.get(exitCode ?? 0) ?? 'sops failed'}.${details}` };
        }
        const clear = JSON.parse(stdout);
        const encrypted = leaves.filter(({ encrypted }) => encrypted);
        return { values: encrypted.flatMap(({ at }) => (0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .leavesOf */ .wf)(at.reduce(_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .memberAt */ .mz, clear))) };
    });
}


/***/ }),

/***/ 7173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Hf: () => (/* binding */ markAt),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   mP: () => (/* binding */ hasMark),
/* harmony export */   mz: () => (/* binding */ memberAt),
/* harmony export */   p: () => (/* binding */ markedLeaves),
/* harmony export */   wf: () => (/* binding */ leavesOf)
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The members of an object or a list, and none for anything else. */
function membersOf(value) {
    if (Array.isArray(value))
        return [...value.entries()];
    return isObject(value) ? Object.entries(value) : [];
}
function memberAt(value, key) {
    const holds = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
    return holds ? value[key] : undefined;
}
/** The strings and numbers in a value, as text. */
function leavesOf(value) {
    if (typeof value === 'string' || typeof value === 'number')
        return [String(value)];
    return membersOf(value).flatMap(([, member]) => leavesOf(member));
}
// The engines mark parts of a value with a second value of the same shape, which is `true` at those parts.
function markAt(mark, key) {
    return mark === true || memberAt(mark, key);
}
function hasMark(mark) {
    return mark === true || membersOf(mark).some(([, member]) => hasMark(member));
}
function markedLeaves(value, mark) {
    if (mark === true)
        return leavesOf(value);
    return membersOf(mark).flatMap(([key, member]) => markedLeaves(memberAt(value, key), member));
}


/***/ }),

/***/ 31762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ PublicWords),
/* harmony export */   Z: () => (/* binding */ wordsOf)
/* harmony export */ });
const WORD = /[\p{L}\p{N}]+/gu;
function wordsOf(text) {
    return text.match(WORD) ?? [];
}
/** Counts, sizes and the parts of an address are often computed, and too short to be a secret. */
const SMALL_NUMBER = /^\d{1,3}$/;
/**
 * The words that anyone who can read the repository already knows. A state or a tool's output does not say where
 * its text came from, but text made of these words alone tells a reader nothing new.
 */
class PublicWords {
    #words = new Set();
    #pending = [];
    #wider;
    /** `wider` is asked about the words that are not here. */
    constructor(wider) {
        this.#wider = wider;
    }
    /** A function is called only once a word is looked for that the texts before it lack. */
    add(text) {
        if (typeof text !== 'string')
            this.#pending.push(text);
        // In source text the `n` of `\n` is no part of the next word.
        else if (text.includes('\\'))
            this.#take(`${text} ${text.replace(/\\[nrt]/g, ' ')}`);
        else
            this.#take(text);
    }
    has(word) {
        if (SMALL_NUMBER.test(word))
            return true;
        const lower = word.toLowerCase();
        while (!this.#words.has(lower)) {
            const next = this.#pending.shift();
            if (!next)
                return this.#wider?.has(word) ?? false;
            this.add(next());
        }
        return true;
    }
    covers(text) {
        const words = wordsOf(text);
        // A password of many symbols falls into pieces so short that any large text has them all.
        const isScrambled = /(?:[!#$%&*?@^~][^\s!#$%&*?@^~]{0,3}){3}/.test(text) && !/\s/.test(text);
        return !isScrambled && words.every((word) => this.has(word));
    }
    #take(text) {
        for (const [word] of text.toLowerCase().matchAll(WORD))
            this.#words.add(word);
    }
}


/***/ })

};
