export const id = 1016;
export const ids = [1016];
export const modules = {

/***/ 63571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GT: () => (/* binding */ BrokenPolicies),
  hd: () => (/* binding */ loadPolicies),
  h9: () => (/* binding */ readPolicies)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
var promises_default = /*#__PURE__*/__webpack_require__.n(promises_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var paths = __webpack_require__(79122);
// EXTERNAL MODULE: ./src/shared/repo/settings.ts
var settings = __webpack_require__(91149);
// EXTERNAL MODULE: ./src/shared/runner/tool-output.ts
var tool_output = __webpack_require__(6096);
// EXTERNAL MODULE: ./src/shared/runner/process.ts
var process = __webpack_require__(35221);
;// CONCATENATED MODULE: ./src/shared/runner/conftest.ts



/** Evaluates every namespace against one JSON document. Throws when Conftest gives no verdict. */
async function runConftest({ folders, configFile }, json, options) {
    const args = [
        'test',
        '--config-file',
        configFile,
        '--all-namespaces',
        '--no-fail',
        '--no-color',
        '--parser',
        'json',
        '--output',
        'json',
        ...folders.flatMap((folder) => ['--policy', folder, '--data', folder]),
        '-',
    ];
    // Conftest takes any option from a variable, and some of them change the verdict.
    const env = (0,process/* withoutVariables */.KC)(options.env, /^CONFTEST_/);
    const outcome = await (0,process/* runProcess */.R3)('conftest', args, { ...options, env, input: json });
    if (outcome.exitCode !== 0)
        throw new errors/* TerraceError */.HR(`conftest failed: ${outcome.stderr.trim()}`);
    const results = (0,tool_output/* parseOutput */.Fw)('conftest', outcome) ?? [];
    const messages = results.flatMap(({ namespace, failures = [], warnings = [] }) => {
        const message = (kind, { msg, metadata }) => ({
            kind,
            rule: metadata?.query?.replace(/^data\./, '') ?? `${namespace}.${kind}`,
            text: msg,
        });
        return [...failures.map((one) => message('deny', one)), ...warnings.map((one) => message('warn', one))];
    });
    const quiet = results.reduce((sum, one) => sum + (one.successes ?? 0) + (one.exceptions?.length ?? 0), 0);
    return { rules: quiet + messages.length, messages };
}

;// CONCATENATED MODULE: ./src/shared/checks/policy-set.ts






const CONFTEST_SETTINGS = 'conftest.toml';
/** The fault is in the policies' own files, whatever the plan and the machine. */
class BrokenPolicies extends errors/* TerraceError */.HR {
}
const DATA_FILE = /\.(json|ya?ml)$/;
/** Plans kept as test input would be merged into `data`, where they clash. */
const FIXTURE = /(^|\/)(tests?|testdata|fixtures)\//;
const BOOLEAN_RULE = /^((?:deny|violation|warn)(?:_[A-Za-z0-9]+)*)\s+(?:if\b|\{)/m;
function readPolicies({ tree, settings }) {
    const named = [...new Set(settings.policies)];
    const files = [];
    for (const file of tree.paths()) {
        const folder = named.find((one) => (0,paths/* isWithin */.UO)(file, one));
        if (folder === undefined)
            continue;
        const isData = DATA_FILE.test(file) && !FIXTURE.test(external_node_path_default().posix.relative(folder, file));
        const text = isData || file.endsWith('.rego') ? tree.text(file) : undefined;
        if (text !== undefined)
            files.push([file, text.replace(/^\uFEFF/, '')]);
    }
    const regoVersion = /^\s*rego-version\s*=\s*["'](v\d)["']/m.exec(tree.text(CONFTEST_SETTINGS) ?? '')?.[1];
    return { folders: named, files, regoVersion: regoVersion ?? 'v1' };
}
/** Copies policies into the new folder `copy`, and proves that they compile and can deny or warn. */
async function loadPolicies({ git, env, signal }, { folders, files, regoVersion }, copy) {
    const empty = folders.find((folder) => !files.some(([file]) => (0,paths/* isWithin */.UO)(file, folder)));
    if (empty !== undefined) {
        throw new BrokenPolicies(`The policy folder ${empty} is missing or holds no policy. Commit its files (a submodule or a ` +
            `link to a folder is not read), or take it out of \`policies\` in ${settings/* SETTINGS_FILE */.tP}.`);
    }
    const root = external_node_path_default().join(copy, 'files');
    for (const [file, text] of files) {
        const rule = file.endsWith('.rego') && BOOLEAN_RULE.exec(text)?.[1];
        if (rule) {
            throw new BrokenPolicies(`${file}: Conftest ignores the rule ${rule}, because it gives no message. ` +
                `Write \`${rule} contains message if\`, or give it another name.`);
        }
        await promises_default().mkdir(external_node_path_default().dirname(external_node_path_default().join(root, file)), { recursive: true });
        await promises_default().writeFile(external_node_path_default().join(root, file), text);
    }
    const configFile = external_node_path_default().join(copy, CONFTEST_SETTINGS);
    await promises_default().writeFile(configFile, `rego-version = "${regoVersion}"\n`);
    const outermost = folders.filter((one) => !folders.some((other) => other !== one && (0,paths/* isWithin */.UO)(one, other)));
    const setup = { configFile, folders: outermost.map((folder) => external_node_path_default().join(root, folder)) };
    const evaluate = async (json, unit) => {
        const variables = { TERRACE_UNIT: unit?.path, TERRACE_ENVIRONMENT: unit?.environment };
        try {
            return await runConftest(setup, json, { cwd: git.root, env: { ...env, ...variables }, signal });
        }
        catch (error) {
            const message = (0,errors/* messageOf */.bD)(error).replaceAll(`${root}/`, '');
            throw message.includes('running test: load:') ? new BrokenPolicies(message) : new errors/* TerraceError */.HR(message);
        }
    };
    const { rules } = await evaluate('{}');
    if (rules === 0) {
        throw new BrokenPolicies(`The policies in ${folders.join(', ')} have no rule named deny, violation or warn, so they check nothing.`);
    }
    return evaluate;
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

/***/ 45456:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ findEngine),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   TR: () => (/* binding */ engineVersion),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   nY: () => (/* binding */ engineLabel),
/* harmony export */   qi: () => (/* binding */ requireProgram),
/* harmony export */   w: () => (/* binding */ locksPluginCache)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35221);




function isProgram(file) {
    const found = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false });
    return found !== undefined && found.isFile() && (found.mode & 0o111) !== 0;
}
/** The absolute path of a program. A name with a slash in it starts from `cwd`. */
function findProgram(name, env, cwd) {
    const folders = name.includes('/') ? ['.'] : (env.PATH ?? '').split((node_path__WEBPACK_IMPORTED_MODULE_1___default().delimiter)).filter(Boolean);
    return folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, folder, name)).find(isProgram);
}
function requireProgram(name, env, cwd) {
    const program = findProgram(name, env, cwd);
    if (program)
        return program;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`Cannot find the program ${name}. Install it and put it on the PATH.`);
}
/**
 * The absolute path of the engine that Terragrunt would choose: TG_TF_PATH, then the unit's
 * `terraform_binary`, then OpenTofu, then Terraform. `root` is the repository's.
 */
function findEngine(env, root, unit) {
    const all = { ...env, ...unit?.variables };
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, unit?.path ?? '.');
    const named = all.TG_TF_PATH || all.TERRAGRUNT_TFPATH || unit?.facts().engine;
    if (named)
        return requireProgram(named, all, cwd);
    const found = findProgram('tofu', all, cwd) ?? findProgram('terraform', all, cwd);
    if (found)
        return found;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR('Cannot find tofu or terraform. Put one on the PATH, or name it in TG_TF_PATH.');
}
/** As a bundle records it, such as `OpenTofu 1.10.0`. */
function engineLabel({ name, version }) {
    return `${name} ${version}`;
}
/** A version manager chooses by folder, so `cwd` matters. */
async function engineVersion(engine, env, cwd) {
    const { stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .runProcess */ .R3)(engine, ['-version'], {
        cwd,
        env: { ...env, CHECKPOINT_DISABLE: '1' },
    });
    const [, name, version] = /^(OpenTofu|Terraform) v(\S+)/m.exec(stdout) ?? [];
    if (version)
        return { name: name === 'OpenTofu' ? 'OpenTofu' : 'Terraform', version };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`${engine} does not print an OpenTofu or Terraform version. ${stderr.trim()}`);
}
function isAtLeast({ name, version }, engine, minor) {
    const [first = 0, second = 0] = version.split('.').map(Number);
    return name === engine && (first > 1 || (first === 1 && second >= minor));
}
/** Any other must install one provider at a time into a plugin cache. */
function locksPluginCache(version) {
    return isAtLeast(version, 'OpenTofu', 10);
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

/***/ 45763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ openSecrets)
});

;// CONCATENATED MODULE: ./src/shared/secrets/repository-text.ts
/** Where a repository keeps the values of its infrastructure. An application beside it is left out. */
const CONFIGURATION = [
    ...'hcl tf tofu tfvars json yaml yml toml ini env conf txt tpl tftpl tmpl sh sql'
        .split(' ')
        .map((type) => `*.${type}`),
    ':!*lock.json',
    ':!*lock.yaml',
];
/** A state is seldom further behind than this. */
const RECENT_COMMITS = 30;
/** From each command. Beyond this a repository holds data, not configuration. */
const MOST_BYTES = 32 * 2 ** 20;
/**
 * The text that any reader of the repository can see, cheapest first. It comes from git objects and never from
 * untracked files or a `textconv` driver, either of which may hold what was decrypted.
 */
function repositoryTexts(git, head, base) {
    const patch = ['--patch', '--unified=0', '--no-textconv', '--no-ext-diff', '--no-color'];
    const commit = head ?? 'HEAD';
    const commands = [
        ['diff', ...patch, base ?? commit, ...(head ? [head] : []), '--', ...CONFIGURATION],
        ['grep', '-I', '-h', '--no-textconv', '--no-color', '-e', '', commit, '--', ...CONFIGURATION],
        ['ls-tree', '-r', '-z', '--name-only', commit],
        [
            'log',
            ...patch,
            '--format=',
            '--diff-filter=MD',
            `--max-count=${RECENT_COMMITS}`,
            commit,
            '--',
            ...CONFIGURATION,
        ],
    ];
    const offline = git.withVariables({ GIT_NO_LAZY_FETCH: '1' });
    const read = (args) => () => {
        try {
            return offline.bytesSync(args).toString('utf8', 0, MOST_BYTES);
        }
        catch {
            // Such as a partial clone that lacks old files. With fewer public words, more is hidden.
            return '';
        }
    };
    return [() => git.root, ...commands.map(read)];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var detect_unit = __webpack_require__(38207);
// EXTERNAL MODULE: ./src/shared/repo/globs.ts
var globs = __webpack_require__(39309);
// EXTERNAL MODULE: ./src/shared/secrets/declared-secrets.ts
var declared_secrets = __webpack_require__(62665);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/shared/secrets/taint.ts
var secrets_taint = __webpack_require__(69055);
;// CONCATENATED MODULE: ./src/shared/secrets/entry-points.ts


function inputTaint(origins, isSecret) {
    return (0,secrets_taint/* join */.fj)(origins.filter(({ source }) => isSecret(source)).map(({ at }) => (0,secrets_taint/* secretAt */.QF)(at)));
}
const PLUMBING = /backend|provider|versions?\b|remote.?state/;
/** `jobVariables` are the names that secret `TF_VAR_` variables of the job set. */
function findEntryPoints(unit, isSecret, jobVariables) {
    const { origins } = unit.facts();
    const { inputs, generated, other } = origins;
    const holdsSecret = ({ source }) => isSecret(source);
    const variables = new Map([...(inputs ?? [])].map(([name, origins]) => [name, inputTaint(origins, isSecret)]));
    const files = [...generated].filter(([, origins]) => origins.some(holdsSecret)).map(([file]) => file);
    const others = other.filter(holdsSecret);
    const inUnnamedInputs = others.some(({ at: [kind] }) => kind === 'inputs');
    let inArguments = false;
    for (const { at } of others) {
        const [kind = 'arguments', name] = at;
        if (kind !== 'env_vars')
            inArguments ||= kind === 'arguments';
        else if (typeof name !== 'string' || name.startsWith('TF_CLI_ARGS'))
            inArguments = true;
        else if (name.startsWith('TF_VAR_'))
            variables.set(name.slice('TF_VAR_'.length), secrets_taint/* SECRET */.bB);
    }
    for (const name of jobVariables)
        variables.set(name, secrets_taint/* SECRET */.bB);
    const isPlumbing = (file) => (0,file_kinds/* isModuleCode */._)(file) && PLUMBING.test(file);
    const reachesModule = inUnnamedInputs || inArguments || (0,secrets_taint/* join */.fj)([...variables.values()]) !== secrets_taint/* CLEAR */.uJ || !files.every(isPlumbing);
    return {
        variable(name) {
            const merged = inUnnamedInputs ? inputTaint(origins.input(name), isSecret) : secrets_taint/* CLEAR */.uJ;
            return merged === secrets_taint/* CLEAR */.uJ ? variables.get(name) : (0,secrets_taint/* join */.fj)([merged, variables.get(name)]);
        },
        files,
        arguments: inArguments,
        reachesModule,
        any: reachesModule || files.length > 0 || others.length > 0,
    };
}

// EXTERNAL MODULE: ./src/shared/secrets/job-credentials.ts
var job_credentials = __webpack_require__(42075);
// EXTERNAL MODULE: ./src/shared/secrets/json-value.ts
var json_value = __webpack_require__(7173);
// EXTERNAL MODULE: ./src/shared/secrets/redactor.ts
var redactor = __webpack_require__(77267);
;// CONCATENATED MODULE: ./src/shared/secrets/known-values.ts

/** Anything shorter is in too much harmless text. */
const SHORTEST = 4;
/** A value shorter than this matches only where it is a whole word. */
const DISTINCTIVE = 8;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
/** Lower case with every position kept, which `toLowerCase` does not do for İ. */
function fold(text) {
    return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}
/** The part of a value's base64 that is the same whatever stands around it, for each of the three alignments. */
function base64Forms(bytes) {
    return [0, 1, 2].flatMap((shift) => {
        const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
        const stable = encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
        return [stable, stable.replaceAll('+', '-').replaceAll('/', '_')];
    });
}
function escaped(text, characters, escape) {
    return text.replace(characters, (character) => escape(character.charCodeAt(0).toString(16)));
}
function formsOf(value) {
    const bytes = Buffer.from(value);
    const json = JSON.stringify(value).slice(1, -1);
    const url = encodeURIComponent(bytes.toString());
    const strictUrl = escaped(url, /[!'()*]/g, (code) => `%${code}`);
    const lines = value.split('\n').map((line) => line.trim());
    return [
        value.trim(),
        value.trim().toUpperCase(),
        ...lines.filter((line) => line.length >= DISTINCTIVE && WORD_CHARACTER.test(line)),
        json,
        // As Go writes JSON.
        escaped(json, /[<>&]/g, (code) => `\\u00${code}`),
        url,
        strictUrl,
        strictUrl.replaceAll('%20', '+'),
        bytes.toString('hex'),
        bytes.toString('base64'),
        ...base64Forms(bytes).filter((form) => form.length >= DISTINCTIVE),
    ];
}
/** A small integer for the `SHORTEST` characters from `start`. */
function hashAt(text, start, seed = 0) {
    let hash = seed;
    for (let at = start; at < start + SHORTEST; at++)
        hash = (Math.imul(hash, 131) + text.charCodeAt(at)) | 0;
    return hash & 0x3fffffff;
}
/**
 * Finds secret values in text, in any letter case and the usual encodings. Each position costs one look-up,
 * however many values there are.
 */
class KnownValues {
    #values = new Set();
    /** Many runs never show any text, so values are indexed only when some is searched. */
    #pending = [];
    #forms = new Set();
    #lengthsByStart = new Map();
    /** Rules out most lengths without cutting a string. */
    #ends = new Set();
    add(value) {
        if (value.trim().length < SHORTEST || /^(true|false|null)$/i.test(value) || this.#values.has(value))
            return;
        this.#values.add(value);
        this.#pending.push(value);
    }
    /** The pieces of the text that hold a secret. */
    foundIn(text) {
        return this.#find(text).map(([start, end]) => text.slice(start, end));
    }
    redact(text) {
        let result = '';
        let done = 0;
        for (const [start, end] of this.#find(text)) {
            result += text.slice(done, start) + redactor/* HIDDEN */.R;
            done = end;
        }
        return result + text.slice(done);
    }
    #index() {
        for (const value of this.#pending) {
            for (const form of new Set(formsOf(value))) {
                const folded = fold(form);
                const { length } = folded;
                this.#forms.add(folded);
                this.#ends.add(hashAt(folded, length - SHORTEST, length));
                const lengths = this.#lengthsByStart.get(hashAt(folded, 0));
                if (!lengths)
                    this.#lengthsByStart.set(hashAt(folded, 0), [length]);
                else if (!lengths.includes(length))
                    lengths.push(length);
            }
        }
        this.#pending = [];
    }
    /** Ranges in order, with overlaps merged. Each takes in the rest of its word, such as the edges of base64. */
    #find(text) {
        if (this.#values.size === 0)
            return [];
        if (this.#pending.length > 0)
            this.#index();
        const folded = fold(text);
        const inWord = (at) => WORD_CHARACTER.test(folded.charAt(at));
        const ranges = [];
        for (let at = 0; at + SHORTEST <= folded.length; at++) {
            for (const length of this.#lengthsByStart.get(hashAt(folded, at)) ?? []) {
                const last = ranges.at(-1);
                let [start, end] = [at, at + length];
                if (end > folded.length || end <= (last?.[1] ?? 0))
                    continue;
                if (!this.#ends.has(hashAt(folded, end - SHORTEST, length)))
                    continue;
                if (length < DISTINCTIVE && (inWord(start - 1) || inWord(end)))
                    continue;
                if (!this.#forms.has(folded.slice(start, end)))
                    continue;
                while (start > (last?.[1] ?? 0) && inWord(start - 1))
                    start--;
                while (inWord(end))
                    end++;
                end += /^={1,2}(?![\w"'=])/.exec(folded.slice(end, end + 3))?.[0].length ?? 0;
                if (last && start <= last[1])
                    last[1] = end;
                else
                    ranges.push([start, end]);
            }
        }
        return ranges;
    }
}

// EXTERNAL MODULE: ./src/shared/secrets/public-words.ts
var public_words = __webpack_require__(31762);
;// CONCATENATED MODULE: ./src/shared/secrets/sieve.ts


/** What the tools print of their own accord, in quotes, paths and names that would not pass as prose. */
const TOOL_WORDS = `terragrunt terraform tofu opentofu hashicorp registry org io com github builtin cache
  stack stdout stderr info warn error debug hidden init plan apply destroy validate show output input json hcl
  tf tfvars tfstate tfplan lock false true null out no color detailed exitcode refresh only timeout tmp bin sh
  bash http https provider module local exec string number bool list map set object value path str a v
  with that this from have does must been when than then they were will into each line file name type more`;
/** `rate`, `Error`, `CreateDBInstance`. Each hump has a vowel, which few random strings manage. */
const WORDS = /^[A-Za-z][a-z]{0,15}(?:(?:[A-Z]{2,3})?(?=.?[a-z]{0,2}[aeiouy]|[AEIOU])[A-Z][a-z]{2,15})*$/;
/** `HTTP`, `x509`, `1m10s` */
const ABBREVIATION = /^(?:[A-Z]{2,5}|[A-Za-z]{1,3}\d{1,3}|(?:\d{1,3}[hms]){1,3})$/;
const TIMESTAMP = /^\d{4}-\d\d-\d\d(?:T[\d:.+-]{5,24}Z?)?$/;
const TOKEN = /[^\s"'`,;()[\]{}<>│]+/g;
const QUOTED_OR_TOKEN = new RegExp(String.raw `"(?:[^"\\]|\\.)*"|(?<!\w)'[^'\s]+'|${TOKEN.source}`, 'g');
/** In a line of progress: the key of an instance, and the id that a provider gave it. */
const KEY_OR_ID = /(?<=\[")(?:[^"\\\n]|\\.){1,1000}(?="\])|(?<=\[id=).*(?=\])/g;
/** A value spelt out as characters or bytes, each of which is a public word. Go prints bytes as `[104 105 ...]`. */
const SPELT_OUT = /\b(?:(?:[A-Za-z]\W{1,4}(?:\d\W{1,4}){0,4}){6,}\w\b|(?:(?:\d{1,3}|[\da-f]{2})[ ,:]{1,2}){7,}\w{1,3}\b)/g;
/** The words after which an engine quotes a name from a provider's schema or from the language, never a value. */
const BEFORE_NAME = /(?:The argument|Did you mean(?: to use)?|At least \d+|No more than \d+|Call to function|Invalid value for) $/;
const QUOTED_NAME = /^"[a-z][a-z\d]{0,15}(?:_[a-z\d]{1,15})*"$/;
const GRAM = 4;
function gramsOf(word) {
    return Array.from({ length: word.length - GRAM + 1 }, (_, at) => word.slice(at, at + GRAM));
}
/** Recognises a piece cut from a secret that is made of letters, and so looks like prose. */
class Fragments {
    #grams = new Set();
    #pending = [];
    add(secret) {
        this.#pending.push(secret);
    }
    has(word) {
        for (const secret of this.#pending) {
            for (const run of secret.toLowerCase().match(/[a-z]{4,}/g) ?? []) {
                for (const gram of gramsOf(run))
                    this.#grams.add(gram);
            }
        }
        this.#pending = [];
        const lower = word.toLowerCase();
        const holds = (text) => gramsOf(text).every((gram) => this.#grams.has(gram));
        return word.length >= GRAM && (holds(lower) || holds(lower.split('').reverse().join('')));
    }
}
function isProse(word, fragments) {
    return (WORDS.test(word) || ABBREVIATION.test(word)) && !fragments.has(word);
}
/** Instance keys and ids come from the state, where a secret outlives the configuration that put it there. */
function sieveStateText(text, words) {
    return text.replace(KEY_OR_ID, (value) => (words.covers(value) ? value : redactor/* HIDDEN */.R));
}
/**
 * Keeps only the tokens that are public or read as prose. Matching cannot find a secret that was hashed, cut or
 * never seen; this does not need to know it.
 */
function sieve(text, words, fragments) {
    function passes(token, asProse) {
        if (TIMESTAMP.test(token) || words.covers(token.replace(/\\[nrt]/g, '.')))
            return true;
        const unknown = (0,public_words/* wordsOf */.Z)(token).filter((word) => !words.has(word));
        // Three joined words are a passphrase sooner than a phrase.
        if (!asProse || unknown.length === 0 || unknown.length > 2)
            return false;
        return unknown.every((word) => isProse(word, fragments));
    }
    function sift(token, asProse) {
        if (passes(token, asProse))
            return token;
        // A path into a temporary folder still names its file.
        if (/^\.{0,2}\/.*\.(hcl|tf|tofu|json|ya?ml|sh)\b/.test(token)) {
            return token.replace(/[^/]+/g, (part) => (words.covers(part) ? part : redactor/* HIDDEN */.R));
        }
        return redactor/* HIDDEN */.R + (/[.:]$/.exec(token)?.[0] ?? '');
    }
    return text.replace(SPELT_OUT, redactor/* HIDDEN */.R).replace(/.+/g, (line) => {
        // What stands alone on a line, in quotes or after `=` is a value, not a sentence.
        const isAlone = !/\s/.test(line.trim());
        return line.replace(QUOTED_OR_TOKEN, (token, at) => {
            const isName = QUOTED_NAME.test(token) && BEFORE_NAME.test(line.slice(Math.max(0, at - 20), at));
            if (isName && !(0,public_words/* wordsOf */.Z)(token).some((word) => fragments.has(word)))
                return token;
            if (/^["']/.test(token))
                return token.replace(TOKEN, (inner) => sift(inner, false));
            const isValue = isAlone ? !/[.:]$/.test(token) : token.includes('=') || line.endsWith('= ', at);
            return sift(token, !isValue);
        });
    });
}

;// CONCATENATED MODULE: ./src/shared/secrets/knowledge.ts



/** Beyond this a value is a document, whose words would hide most prose. */
const LONGEST_PASSPHRASE = 200;
/** The texts that a run knows to be secret, and those that it knows to be public. Every unit shares them. */
class Knowledge {
    values = new KnownValues();
    fragments = new Fragments();
    words;
    #publicTexts = new Set();
    constructor(repositoryTexts) {
        const repository = new public_words/* PublicWords */.F();
        for (const text of repositoryTexts)
            repository.add(text);
        this.words = new public_words/* PublicWords */.F(repository);
        this.addPublic(TOOL_WORDS);
    }
    addSecret(value) {
        this.values.add(value);
        if (value.length <= LONGEST_PASSPHRASE)
            this.fragments.add(value);
    }
    addPublic(text) {
        if (this.#publicTexts.has(text))
            return;
        this.#publicTexts.add(text);
        this.words.add(() => text);
    }
    /** For what a provider gives a resource that has a secret: `0777` and `Opaque` are defaults, not digests. */
    looksLikeDefault(text) {
        return ((/^\d{0,4}$/.test(text) || isProse(text, this.fragments)) && this.values.foundIn(text).length === 0);
    }
    /**
     * For a value whose origin is clear, as a second line of defence. A match that the repository spells out, such
     * as a region, does not count: hiding it would blind the reviewer and point at the secret.
     */
    holdsSecret(text) {
        return this.values.foundIn(text).some((found) => !this.words.covers(found));
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: ./src/shared/group-by.ts
var group_by = __webpack_require__(72338);
// EXTERNAL MODULE: ./src/shared/hcl/parser.ts
var parser = __webpack_require__(81934);
// EXTERNAL MODULE: ./src/shared/remembered.ts
var remembered = __webpack_require__(82919);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var paths = __webpack_require__(79122);
;// CONCATENATED MODULE: ./src/shared/secrets/module-source.ts







const LOCAL_SOURCE = /^\.\.?(\/|$)/;
/** Reads modules for a whole run. Many units share one module, so each text is parsed once. */
class ModuleReader {
    #bodies = new Map();
    #listingOf = (0,remembered/* remembered */.H)((tree) => (0,group_by/* groupBy */.$)([...tree.paths()].filter(file_kinds/* isLoadedCode */.vh), paths/* parentOf */.gN));
    /** As the engine saw it: with the generated files, and the modules that `init` downloaded. */
    inFolder(root, dataFolder = '.terraform') {
        const installed = installedModules(external_node_path_default().resolve(root, dataFolder, 'modules/modules.json'));
        const open = (folder, key) => {
            const files = this.#read(() => external_node_fs_default().readdirSync(folder), (name) => external_node_fs_default().readFileSync(external_node_path_default().join(folder, name), 'utf8'));
            const call = (name, source = '') => {
                const downloaded = installed.get(key + name);
                if (LOCAL_SOURCE.test(source))
                    return open(external_node_path_default().join(folder, source), `${key}${name}.`);
                return downloaded === undefined ? undefined : open(external_node_path_default().resolve(root, downloaded), `${key}${name}.`);
            };
            return files && { files, call };
        };
        return open(root, '');
    }
    /** As the repository holds it. Terragrunt copies the unit's own files over the module's, hence several folders. */
    inTree(tree, folders) {
        const listing = this.#listingOf(tree);
        const files = this.#read(() => [...new Set(folders)].flatMap((folder) => listing.get(folder) ?? []), (file) => tree.text(file) ?? '');
        const call = (_name, source = '') => LOCAL_SOURCE.test(source) ? this.inTree(tree, [external_node_path_default().posix.join(folders[0], source, '.')]) : undefined;
        return files && listing.has(folders[0]) ? { files, call } : undefined;
    }
    #read(list, read) {
        try {
            return list()
                .filter(file_kinds/* isLoadedCode */.vh)
                .map((file) => {
                const text = read(file);
                const body = this.#bodies.get(text) ?? (0,parser/* parseHcl */.z4)(text, file);
                this.#bodies.set(text, body);
                return { name: external_node_path_default().basename(file), text, body };
            });
        }
        catch {
            // The engine reports what is wrong with it. Here it only means that nothing can be followed.
            return undefined;
        }
    }
}
/** Folders by call path, such as `network.subnets`. */
function installedModules(manifest) {
    try {
        const { Modules } = JSON.parse(external_node_fs_default().readFileSync(manifest, 'utf8'));
        return new Map(Modules.map(({ Key, Dir }) => [Key, Dir]));
    }
    catch {
        return new Map();
    }
}

;// CONCATENATED MODULE: ./src/shared/secrets/undeclared.ts



/** Those that reach a plan's values. A name that looks like a credential's is never put forward. */
function undeclaredSources(unit, plan, env, isSecret) {
    const { origins } = unit.facts();
    const given = Object.keys(plan.variables ?? {}).flatMap((name) => [
        ...(env[`TF_VAR_${name}`] ? [{ kind: 'env', name: `TF_VAR_${name}` }] : []),
        ...origins.input(name).map(({ source }) => source),
    ]);
    // A region that only a provider block reads is still hidden wherever the same text stands.
    let values;
    const isMatched = (source) => {
        const text = source.kind === 'env' && source.name !== undefined && env[source.name];
        if (!text)
            return false;
        values ??= (0,json_value/* leavesOf */.wf)(plan.resource_changes?.map(({ change }) => change.after));
        return values.some((value) => value.includes(text));
    };
    const secret = (0,detect_unit/* originsOf */.TZ)(unit)
        .map(({ source }) => source)
        .filter(isSecret);
    const variables = new Set();
    const commands = new Set();
    for (const source of [...given.filter(isSecret), ...secret.filter(isMatched)]) {
        if (source.kind === 'command' && source.program !== undefined)
            commands.add(source.program);
        if (source.kind !== 'env' || source.name === undefined)
            continue;
        if (!(0,job_credentials/* isCredentialName */.hN)(source.name.replace(/^TF_VAR_/, '')))
            variables.add(source.name);
    }
    if (variables.size + commands.size === 0)
        return undefined;
    return { variables: [...variables].sort(), commands: [...commands].sort() };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/shared/secrets/address.ts
var secrets_address = __webpack_require__(71775);
// EXTERNAL MODULE: ./src/shared/hcl/syntax.ts
var syntax = __webpack_require__(73746);
// EXTERNAL MODULE: ./src/shared/hcl/references.ts
var references = __webpack_require__(27987);
;// CONCATENATED MODULE: ./src/shared/secrets/expression-flow.ts



/** No variable can have this name. */
const SPLAT_ELEMENT = '*';
function binding(scope, names) {
    const bound = new Map(scope.bound);
    for (const [name, taint] of names)
        if (name !== undefined)
            bound.set(name, taint);
    return { ...scope, bound };
}
function follow(taint, steps) {
    return steps.reduce((outer, step) => typeof step === 'object' ? (0,secrets_taint/* join */.fj)([(0,secrets_taint/* anyPartOf */.Hb)(outer), (0,secrets_taint/* mixed */.gl)([step])]) : (0,secrets_taint/* partOf */.BU)(outer, step), taint);
}
/** Evaluates an expression on taints in place of values. */
function flowOf(expression, scope) {
    const of = (inner) => flowOf(inner, scope);
    switch (expression.kind) {
        case 'literal':
            return secrets_taint/* CLEAR */.uJ;
        case 'element':
            return scope.bound.get(SPLAT_ELEMENT) ?? secrets_taint/* CLEAR */.uJ;
        case 'variable':
        case 'index':
            return traversal(expression, scope);
        case 'splat': {
            const source = of(expression.source);
            // A value that is no list counts as a list of itself.
            const element = (0,secrets_taint/* join */.fj)([source.items, (0,secrets_taint/* shaped */.e9)({ ...source, items: undefined })]);
            const items = flowOf(expression.each, binding(scope, [[SPLAT_ELEMENT, element]]));
            return (0,secrets_taint/* shaped */.e9)({ level: source.level, items });
        }
        case 'tuple':
            return (0,secrets_taint/* shaped */.e9)({ items: (0,secrets_taint/* join */.fj)(expression.items.map(of)) });
        case 'object':
            return (0,secrets_taint/* join */.fj)(expression.entries.map(({ key, value }) => {
                const name = (0,syntax/* literalText */.bK)(key);
                if (name !== undefined)
                    return (0,secrets_taint/* shaped */.e9)({ parts: new Map([[name, of(value)]]) });
                return (0,secrets_taint/* shaped */.e9)({ level: of(key).most, rest: of(value) });
            }));
        case 'for':
            return comprehension(expression, scope);
        case 'conditional':
            return (0,secrets_taint/* join */.fj)([(0,secrets_taint/* mixed */.gl)([of(expression.condition)]), of(expression.whenTrue), of(expression.whenFalse)]);
        case 'call':
            return call(expression, scope);
        case 'binary':
            if (asksIfSet(expression))
                return secrets_taint/* CLEAR */.uJ;
            return (0,secrets_taint/* mixed */.gl)([of(expression.left), of(expression.right)]);
        default:
            return (0,secrets_taint/* mixed */.gl)((0,references/* childrenOf */.LU)(expression).map(of));
    }
}
/** Whether a secret is set at all is no secret, and modules branch on it everywhere. */
function asksIfSet({ operator, left, right }) {
    const isNothing = (side) => side.kind === 'literal' && (side.value === null || side.value === '');
    return (operator === '==' || operator === '!=') && (isNothing(left) || isNothing(right));
}
function traversal(expression, scope) {
    const steps = [];
    let start = expression;
    for (; start.kind === 'index'; start = start.object) {
        const key = start.key.kind === 'literal' ? start.key.value : undefined;
        steps.unshift(typeof key === 'string' || typeof key === 'number' ? key : flowOf(start.key, scope));
    }
    if (start.kind !== 'variable')
        return follow(flowOf(start, scope), steps);
    const bound = scope.bound.get(start.name);
    return bound ? follow(bound, steps) : scope.reference(start.name, steps);
}
function comprehension(expression, outer) {
    const collection = flowOf(expression.collection, outer);
    const scope = binding(outer, [
        [expression.keyName, (0,secrets_taint/* keysOf */.YD)(collection)],
        [expression.valueName, (0,secrets_taint/* anyPartOf */.Hb)(collection)],
    ]);
    const deciding = [expression.key, expression.condition].map((part) => (part ? flowOf(part, scope) : secrets_taint/* CLEAR */.uJ));
    const { level } = (0,secrets_taint/* mixed */.gl)(deciding);
    const value = flowOf(expression.value, scope);
    if (!expression.key)
        return (0,secrets_taint/* shaped */.e9)({ level, items: value });
    return (0,secrets_taint/* shaped */.e9)({ level, rest: expression.grouped ? (0,secrets_taint/* shaped */.e9)({ items: value }) : value });
}
function flattened(taint) {
    return taint.items ? (0,secrets_taint/* join */.fj)([flattened(taint.items), (0,secrets_taint/* shaped */.e9)({ ...taint, items: undefined })]) : taint;
}
const asSet = (...taints) => (0,secrets_taint/* shaped */.e9)({ ...(0,secrets_taint/* join */.fj)(taints), set: true });
const anyOf = (...taints) => (0,secrets_taint/* join */.fj)(taints);
/** Functions that keep members apart. Any other mixes all that it is given. */
const FUNCTIONS = new Map([
    ...'merge concat coalesce coalescelist try tomap tolist compact distinct reverse sort slice sensitive nonsensitive'
        .split(' ')
        .map((name) => [name, anyOf]),
    ['toset', asSet],
    ['setunion', asSet],
    ['keys', (map = secrets_taint/* CLEAR */.uJ) => (0,secrets_taint/* outline */.rj)(map)],
    ['length', (value = secrets_taint/* CLEAR */.uJ) => (0,secrets_taint/* outline */.rj)(value)],
    ['values', (map = secrets_taint/* CLEAR */.uJ) => (0,secrets_taint/* shaped */.e9)({ level: map.level, items: (0,secrets_taint/* anyPartOf */.Hb)(map) })],
    ['one', (list = secrets_taint/* CLEAR */.uJ) => follow(list, [0])],
    ['element', (list = secrets_taint/* CLEAR */.uJ, index = secrets_taint/* CLEAR */.uJ) => (0,secrets_taint/* join */.fj)([follow(list, [0]), (0,secrets_taint/* mixed */.gl)([index])])],
    ['flatten', (list = secrets_taint/* CLEAR */.uJ) => (0,secrets_taint/* shaped */.e9)({ level: list.level, items: flattened(list) })],
    ['zipmap', (keys = secrets_taint/* CLEAR */.uJ, values = secrets_taint/* CLEAR */.uJ) => (0,secrets_taint/* shaped */.e9)({ level: keys.most, rest: (0,secrets_taint/* anyPartOf */.Hb)(values) })],
]);
const READS_FILE = /^(templatefile|file(?!set|exists).*)$/;
function call({ name: fullName, args, spread }, scope) {
    const name = fullName.replace(/^core::/, '');
    const taints = args.map((argument) => flowOf(argument, scope));
    if (READS_FILE.test(name))
        return (0,secrets_taint/* mixed */.gl)([...taints, scope.file(fileNameIn(args[0]), /md5|sha/.test(name))]);
    const known = FUNCTIONS.get(name);
    if (spread)
        return known === anyOf
            ? (0,secrets_taint/* join */.fj)([...taints.slice(0, -1), follow(taints.at(-1) ?? secrets_taint/* CLEAR */.uJ, [0])])
            : (0,secrets_taint/* mixed */.gl)(taints);
    if (name !== 'lookup')
        return known ? known(...taints) : (0,secrets_taint/* mixed */.gl)(taints);
    const [map = secrets_taint/* CLEAR */.uJ, key = secrets_taint/* CLEAR */.uJ, fallback] = taints;
    return (0,secrets_taint/* join */.fj)([follow(map, [(0,syntax/* literalText */.bK)(args[1]) ?? key]), fallback]);
}
function fileNameIn(path) {
    const ending = path?.kind === 'template' ? (0,syntax/* literalText */.bK)(path.parts.at(-1)) : (0,syntax/* literalText */.bK)(path)?.replace(/^/, '/');
    return ending?.match(/\/([^/]+)$/)?.[1];
}

;// CONCATENATED MODULE: ./src/shared/secrets/block-flow.ts



/** These steer the engine, and reach neither a provider nor the plan. */
const META_ARGUMENTS = ['count', 'for_each', 'depends_on', 'provider'];
const META_BLOCKS = ['lifecycle', 'provisioner', 'connection'];
function attributeFlow(body, name, scope) {
    const attribute = body.attributes.get(name);
    return attribute ? flowOf(attribute.value, scope) : secrets_taint/* CLEAR */.uJ;
}
/** What `each` or a dynamic block's iterator stands for. */
function iteration(key, value) {
    return (0,secrets_taint/* shaped */.e9)({ parts: new Map(Object.entries({ key, value })) });
}
function withoutMeta({ attributes, blocks }) {
    return {
        attributes: new Map([...attributes].filter(([name]) => !META_ARGUMENTS.includes(name))),
        blocks: blocks.filter(({ type }) => !META_BLOCKS.includes(type)),
    };
}
/** The object that a provider makes of a block. `unset` goes to the attributes that the block leaves out. */
function bodyFlow(body, scope, unset = secrets_taint/* CLEAR */.uJ) {
    const parts = new Map();
    for (const [name, { value }] of body.attributes)
        parts.set(name, (0,secrets_taint/* withSets */.OU)(flowOf(value, scope)));
    for (const block of body.blocks) {
        const name = block.type === 'dynamic' ? (block.labels[0] ?? '') : block.type;
        parts.set(name, (0,secrets_taint/* join */.fj)([parts.get(name), nestedFlow(block, scope, unset)]));
    }
    // A null `name` beside a `name_prefix` is computed from the prefix.
    for (const [name, taint] of parts)
        parts.set(name, (0,secrets_taint/* join */.fj)([taint, parts.get(`${name}_prefix`)]));
    return (0,secrets_taint/* shaped */.e9)({ parts, rest: unset });
}
function nestedFlow({ type, labels, body }, scope, unset) {
    let content;
    if (type === 'dynamic') {
        const collection = attributeFlow(body, 'for_each', scope);
        const iterator = nameIn(body.attributes.get('iterator')?.value) ?? labels[0];
        const inner = binding(scope, [[iterator, iteration((0,secrets_taint/* keysOf */.YD)(collection), (0,secrets_taint/* anyPartOf */.Hb)(collection))]]);
        content = (0,secrets_taint/* join */.fj)((0,syntax/* blocksOf */.SH)(body, 'content').map((block) => bodyFlow(block.body, inner, unset)));
        if (body.attributes.has('labels'))
            return (0,secrets_taint/* shaped */.e9)({ level: attributeFlow(body, 'labels', inner).most, rest: content });
    }
    else {
        content = bodyFlow(body, scope, unset);
        if (labels.length > 0)
            return (0,secrets_taint/* shaped */.e9)({ rest: content });
    }
    // Only the provider's schema says whether this is one object or a list of them.
    return (0,secrets_taint/* shaped */.e9)({ ...content, items: content, set: true });
}
function nameIn(expression) {
    return expression?.kind === 'variable' ? expression.name : (0,syntax/* literalText */.bK)(expression);
}
/** The keys and values of a `for_each`, which takes a map or a set. */
function instancesOf(collection, key) {
    return {
        key: (0,secrets_taint/* keysOf */.YD)({ ...collection, set: true }),
        value: key === undefined ? (0,secrets_taint/* anyPartOf */.Hb)(collection) : (0,secrets_taint/* partOf */.BU)(collection, key),
    };
}

;// CONCATENATED MODULE: ./src/shared/secrets/definitions.ts


const definitionsByModule = new WeakMap();
/** By the name that refers to them, such as `local.tags` or `data.aws_ami.latest`. */
function definitionsOf(source) {
    const known = definitionsByModule.get(source);
    if (known)
        return known;
    const definitions = new Map();
    for (const { name: file, body } of source.files) {
        const add = (name, body) => {
            if (!definitions.get(name)?.push({ file, body }))
                definitions.set(name, [{ file, body }]);
        };
        for (const block of body.blocks) {
            if (block.type === 'locals') {
                for (const [name, value] of block.body.attributes) {
                    add(`local.${name}`, { attributes: new Map([['value', value]]), blocks: [] });
                }
            }
            else if (block.type === 'provider')
                add('provider', block.body);
            else if (block.type === 'import')
                add(`import.${definitions.size}`, block.body);
            else if (block.type === 'resource')
                add(block.labels.join('.'), block.body);
            else
                add([block.type === 'variable' ? 'var' : block.type, ...block.labels].join('.'), block.body);
        }
    }
    definitionsByModule.set(source, definitions);
    return definitions;
}
function importsOf(definitions) {
    return [...definitions]
        .filter(([name]) => name.startsWith('import.'))
        .map(([name, [first]]) => ({ name, steps: stepsOf(first?.body.attributes.get('to')?.value) }));
}
/** The JSON form writes an address as a string. */
function stepsOf(to) {
    if (to?.kind === 'index')
        return [...stepsOf(to.object), (0,syntax/* literalText */.bK)(to.key) ?? ''];
    return to?.kind === 'variable' ? [to.name] : ((0,syntax/* literalText */.bK)(to) ?? '').split(/[.[\]]/);
}
/** For a variable's type, which the JSON form writes as a string. */
function mentionsSet(type) {
    return (0,references/* walk */.GG)(type).some((node) => (node.kind === 'call' && node.name === 'set') || (0,syntax/* literalText */.bK)(node)?.includes('set'));
}
/** The expressions in a provider block that it adds to the tags of every resource. */
function defaultTagsOf({ attributes, blocks }) {
    const isDefaults = (name) => /^default_(tags|labels)$/.test(name);
    const inBlocks = blocks.filter(({ type, labels }) => isDefaults(labels[0] ?? type));
    return [
        ...[...attributes.values()].filter(({ name }) => isDefaults(name)),
        ...inBlocks.flatMap(({ body }) => (0,references/* attributesWithin */.dj)(body)),
    ].map(({ value }) => value);
}

;// CONCATENATED MODULE: ./src/shared/secrets/module-flow.ts
var _a;





/** Attributes into which a provider merges the default tags of its own configuration. */
const MERGED_TAGS = ['tags_all', 'effective_labels', 'terraform_labels'];
/** Follows taint through one module. Everything is worked out when first asked for, and once. */
class ModuleFlow {
    #source;
    #inputs;
    #sources;
    #parent;
    /** Such as `module.network.`; empty for the root module. */
    #prefix;
    #definitions;
    #imports;
    #taints = new Map();
    #calledSources = new Map();
    // Instances are told apart by the taint of `each.value`, so the many clear ones share one entry.
    #calls = new Map();
    #resources = new Map();
    constructor(source, inputs, sources, caller) {
        this.#source = source;
        this.#inputs = inputs;
        this.#sources = sources;
        this.#parent = caller?.parent;
        this.#prefix = caller?.prefix ?? '';
        this.#definitions = source ? definitionsOf(source) : new Map();
        if (!caller)
            this.#announce(source, true);
    }
    /** Undefined when the code has no such output. */
    output(name) {
        if (!this.#source)
            return this.#inputs.all();
        return this.#definitions.has(`output.${name}`) ? this.#named(`output.${name}`, 'value') : undefined;
    }
    /** Undefined when the code cannot be read. */
    outputNames() {
        const names = [...this.#definitions.keys()].filter((name) => name.startsWith('output.'));
        return this.#source && names.map((name) => name.slice('output.'.length));
    }
    /** Whether the code marks an output as sensitive. Undefined when it cannot be seen. */
    isSensitive(output) {
        return this.#definitions.get(`output.${output}`)?.some(({ body }) => {
            const mark = body.attributes.get('sensitive')?.value;
            return mark !== undefined && !(mark.kind === 'literal' && mark.value === false);
        });
    }
    instance(steps) {
        const [step, ...deeper] = steps;
        if (!this.#source)
            return { keys: steps.map(() => this.#inputs.all()), value: this.#inputs.all() };
        if (!step || !this.#definitions.has(step.name))
            return { keys: [], value: undefined };
        const each = this.#each(step.name, typeof step.key === 'string' ? step.key : undefined);
        if (deeper.length === 0)
            return { keys: [each.key], value: this.#resource(step.name, each) };
        const { keys, value } = this.#call(step.name, each).instance(deeper);
        return { keys: [each.key, ...keys], value };
    }
    /** Tells `read` of the files of every module that is called, followed or not. An error may quote any of them. */
    readAll() {
        for (const name of this.#definitions.keys()) {
            if (name.startsWith('module.'))
                this.#call(name, { key: secrets_taint/* CLEAR */.uJ, value: secrets_taint/* CLEAR */.uJ }).readAll();
        }
    }
    #announce(source, isRoot) {
        for (const file of source?.files ?? []) {
            if (this.#sources.code(file.name, isRoot).most === 0)
                this.#sources.read?.(file);
        }
    }
    #code(file) {
        return this.#sources.code(file, !this.#parent);
    }
    #scope = {
        bound: new Map(),
        reference: (root, steps) => this.#reference(root, steps),
        file: (name, isHashed) => this.#sources.file(name, isHashed),
    };
    #once(name, compute) {
        const known = this.#taints.get(name);
        if (known)
            return known;
        // Met again before it is worked out, it is part of a cycle.
        this.#taints.set(name, this.#sources.unknown);
        let taint;
        try {
            taint = compute();
        }
        finally {
            this.#taints.delete(name);
        }
        this.#taints.set(name, taint);
        return taint;
    }
    /** One attribute, over all the definitions of a name. */
    #attribute(name, attribute, scope = this.#scope) {
        const setting = this.#definitions.get(name)?.filter(({ body }) => body.attributes.has(attribute));
        if (!setting)
            return this.#sources.unknown;
        return (0,secrets_taint/* join */.fj)(setting.flatMap(({ file, body }) => [this.#code(file), attributeFlow(body, attribute, scope)]));
    }
    #named(name, attribute) {
        return this.#once(`${name} ${attribute}`, () => this.#attribute(name, attribute));
    }
    #has(name, attribute) {
        return this.#definitions.get(name)?.some(({ body }) => body.attributes.has(attribute)) ?? false;
    }
    #reference(root, steps) {
        if (['path', 'terraform', 'tofu', 'count'].includes(root))
            return secrets_taint/* CLEAR */.uJ;
        const labels = steps.slice(0, root === 'data' || root === 'ephemeral' ? 2 : 1);
        if (!labels.every((label) => typeof label === 'string'))
            return this.#sources.unknown;
        const name = [root, ...labels].join('.');
        const rest = steps.slice(labels.length);
        if (root === 'var')
            return follow(this.#variable(name), rest);
        if (!this.#definitions.has(name))
            return this.#sources.unknown;
        if (root === 'local')
            return follow(this.#named(name, 'value'), rest);
        const each = this.#each(name, undefined);
        const repeat = (value) => {
            if (this.#has(name, 'for_each'))
                return (0,secrets_taint/* shaped */.e9)({ level: each.key.level, rest: value });
            return this.#has(name, 'count') ? (0,secrets_taint/* shaped */.e9)({ items: value }) : value;
        };
        if (root !== 'module') {
            const instances = this.#once(name, () => repeat(this.#resource(name, each)));
            return follow(instances, rest);
        }
        // Two modules may feed each other, so only the output that is named gets worked out.
        const called = this.#call(name, each);
        const output = rest[this.#has(name, 'for_each') || this.#has(name, 'count') ? 1 : 0];
        if (typeof output !== 'string') {
            const outputs = this.#once(name, () => repeat(called.#outputs()));
            return follow(outputs, rest);
        }
        const parts = new Map([[output, called.output(output) ?? this.#sources.unknown]]);
        return follow(repeat((0,secrets_taint/* shaped */.e9)({ parts })), rest);
    }
    #outputs() {
        const parts = this.outputNames()?.map((name) => [name, this.#named(`output.${name}`, 'value')]);
        return parts ? (0,secrets_taint/* shaped */.e9)({ parts: new Map(parts) }) : this.#inputs.all();
    }
    #variable(name) {
        return this.#once(name, () => {
            const given = (0,secrets_taint/* join */.fj)([
                this.#inputs.variable(name.slice(4), !this.#has(name, 'default')),
                this.#named(name, 'default'),
            ]);
            const types = this.#definitions.get(name)?.flatMap(({ body }) => body.attributes.get('type') ?? []);
            return types?.some(({ value }) => mentionsSet(value)) ? (0,secrets_taint/* withSets */.OU)(given) : given;
        });
    }
    #each(name, key) {
        return instancesOf(this.#named(name, 'for_each'), key);
    }
    #instanceScope(each) {
        return binding(this.#scope, [['each', iteration(each.key, each.value)]]);
    }
    #call(name, each) {
        const instances = this.#calls.get(name) ?? new Map();
        this.#calls.set(name, instances);
        const known = instances.get(each.value);
        if (known)
            return known;
        const bodies = (this.#definitions.get(name) ?? []).map(({ body }) => body);
        if (!this.#calledSources.has(name)) {
            const addresses = new Set(bodies.flatMap((body) => body.attributes.get('source') ?? []));
            const [only] = addresses.size === 1 ? addresses : [];
            this.#calledSources.set(name, this.#source?.call(name.slice(7), (0,syntax/* literalText */.bK)(only?.value)));
            this.#announce(this.#calledSources.get(name), false);
        }
        const scope = this.#instanceScope(each);
        const variable = (input) => this.#attribute(name, input, scope);
        const given = bodies.flatMap((body) => [...withoutMeta(body).attributes.keys()]);
        const all = () => (0,secrets_taint/* mixed */.gl)(given.filter((input) => !['source', 'providers'].includes(input)).map(variable));
        const caller = { parent: this, prefix: `${this.#prefix}${name}.` };
        const flow = new _a(this.#calledSources.get(name), { variable, all }, this.#sources, caller);
        instances.set(each.value, flow);
        return flow;
    }
    #resource(name, each) {
        const instances = this.#resources.get(name) ?? new Map();
        this.#resources.set(name, instances);
        const known = instances.get(each.value);
        if (known)
            return known;
        const scope = this.#instanceScope(each);
        const flow = (unset) => (0,secrets_taint/* join */.fj)((this.#definitions.get(name) ?? []).flatMap(({ file, body }) => {
            const taint = bodyFlow(withoutMeta(body), scope, unset);
            // In the JSON form a nested block looks like an attribute, so its shape says nothing.
            const parts = new Map([...(taint.parts ?? [])].map(([key, part]) => [key, (0,secrets_taint/* mixed */.gl)([part])]));
            return [this.#code(file), file.endsWith('.json') ? (0,secrets_taint/* shaped */.e9)({ ...taint, parts }) : taint];
        }));
        const kind = name.slice(0, name.lastIndexOf('.'));
        const configured = flow(secrets_taint/* CLEAR */.uJ);
        // A provider may keep nothing of a write-only argument.
        const feedsProvider = [...(configured.parts ?? [])].some(([key, { most }]) => most > 0 && !key.endsWith('_wo')) ||
            this.#importId(this.#prefix + name).most > 0;
        let computed = secrets_taint/* CLEAR */.uJ;
        // Its id is random, and its output is its input.
        if (kind === 'terraform_data')
            computed = (0,secrets_taint/* shaped */.e9)({ parts: new Map([['output', (0,secrets_taint/* partOf */.BU)(configured, 'input')]]) });
        else if (feedsProvider)
            computed = flow(this.#sources.computed);
        const parts = new Map(MERGED_TAGS.map((attribute) => [attribute, this.#defaultTags()]));
        const own = this.#sources.resource(this.#prefix + name, kind);
        const taint = (0,secrets_taint/* join */.fj)([configured, computed, (0,secrets_taint/* shaped */.e9)({ parts }), own]);
        instances.set(each.value, taint);
        return taint;
    }
    /** Only the root module has import blocks. */
    #importId(address) {
        if (this.#parent)
            return this.#parent.#importId(address);
        const names = address.split('.');
        return (0,secrets_taint/* join */.fj)((this.#imports ??= importsOf(this.#definitions))
            .filter(({ steps }) => names.every((name) => steps.includes(name)))
            .map(({ name }) => this.#attribute(name, 'id', this.#instanceScope(this.#each(name, undefined)))));
    }
    #defaultTags() {
        return this.#once('provider', () => {
            // A provider may take its tags from a data source, whose own tags are not in question.
            this.#taints.set('provider', secrets_taint/* CLEAR */.uJ);
            const taints = (this.#definitions.get('provider') ?? []).flatMap(({ file, body }) => defaultTagsOf(body).flatMap((value) => [this.#code(file), flowOf(value, this.#scope)]));
            return (0,secrets_taint/* mixed */.gl)([...taints, this.#parent ? this.#parent.#defaultTags() : secrets_taint/* CLEAR */.uJ]);
        });
    }
}
_a = ModuleFlow;

;// CONCATENATED MODULE: ./src/shared/secrets/seen-plan.ts



/** A provider marks whole maps, so a short marked value is as likely to be a harmless word. */
const SHORTEST_MARKED = 8;
function markedValues(plan) {
    return (plan?.resource_changes ?? [])
        .flatMap(({ change }) => [
        ...(0,json_value/* markedLeaves */.p)(change.before, change.before_sensitive),
        ...(0,json_value/* markedLeaves */.p)(change.after, change.after_sensitive),
    ])
        .filter((leaf) => leaf.length >= SHORTEST_MARKED);
}
/** Each `terraform_data` whose input is marked sensitive, without instance keys. */
function unmarkingResources({ resource_changes: resources = [] }) {
    const marked = resources.filter(({ type, change }) => type === 'terraform_data' && (0,json_value/* hasMark */.mP)((0,json_value/* memberAt */.mz)(change.after_sensitive, 'input')));
    return new Set(marked.map(({ address }) => ((0,secrets_address/* parseAddress */.or)(address) ?? []).map(({ name }) => name).join('.')));
}
/** The texts in a plan's variables, by whether they can derive from a secret. */
function sortVariables(plan, taintOf) {
    const secret = [];
    const clear = [];
    function sort(value, taint) {
        if (typeof value === 'string' || typeof value === 'number')
            (taint.most > 0 ? secret : clear).push(String(value));
        for (const [key, member] of (0,json_value/* membersOf */.lS)(value)) {
            if (taint.level === 0 && typeof key === 'string')
                clear.push(key);
            sort(member, (0,secrets_taint/* partOf */.BU)(taint, key));
        }
    }
    for (const [name, { value }] of Object.entries(plan?.variables ?? {}))
        sort(value, taintOf(name));
    return { secret, clear };
}

;// CONCATENATED MODULE: ./src/shared/secrets/engine-variables.ts
// What the engine was really given for its variables, which a unit's configuration does not fully tell.






function filesOfCall({ env, variables }) {
    const fromJob = `${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_plan ?? ''}`.replace(/["']/g, '').split(/\s+/);
    return [...variables, ...fromJob].flatMap((word, at, words) => /^--?var-file$/.test(words[at - 1] ?? '') ? word : (/^--?var-file=(.+)/s.exec(word)?.[1] ?? []));
}
/** Those in the folder, and those that are `named`, wherever they are. */
function variableFiles(folder, named) {
    const present = external_node_fs_default().existsSync(folder) ? external_node_fs_default().readdirSync(folder) : [];
    const others = named.map((file) => external_node_path_default().relative(folder, external_node_path_default().resolve(folder, file)));
    return [...new Set([...present.filter(file_kinds/* isVariablesFile */.qk), ...others])].map((file) => {
        try {
            const text = external_node_fs_default().readFileSync(external_node_path_default().resolve(folder, file), 'utf8');
            const names = new Set((0,parser/* parseHcl */.z4)(text, file).attributes.keys());
            return { file, names, text: text.replace(/^# Generated by Terragrunt.*/, '') };
        }
        catch {
            return { file };
        }
    });
}
function textsOf(value) {
    const members = (0,json_value/* membersOf */.lS)(value);
    return members.length > 0
        ? members.flatMap(([key, part]) => [String(key), ...textsOf(part)])
        : (0,json_value/* leavesOf */.wf)(value);
}
/** The keys, strings and numbers of an input, as Terragrunt passes it. A variable's type decides if it is parsed. */
function textsOfInput(passed) {
    const text = passed.replaceAll('$${', '${');
    try {
        return new Set([passed, ...textsOf(JSON.parse(text))]);
    }
    catch {
        return new Set([passed]);
    }
}
/** For a value that may have come by a way that we cannot see: whatever is not explained is secret. */
function unexplainedIn(value, isExplained) {
    const within = (part) => unexplainedIn(part, isExplained);
    if (Array.isArray(value))
        return (0,secrets_taint/* shaped */.e9)({ items: (0,secrets_taint/* join */.fj)(value.map(within)) });
    if (!(0,json_value/* isObject */.Gv)(value))
        return (0,json_value/* leavesOf */.wf)(value).every(isExplained) ? secrets_taint/* CLEAR */.uJ : secrets_taint/* SECRET */.bB;
    if (!Object.keys(value).every(isExplained))
        return secrets_taint/* SECRET */.bB;
    return (0,secrets_taint/* shaped */.e9)({ parts: new Map(Object.entries(value).map(([key, part]) => [key, within(part)])) });
}
/** The files that the values of variables name, such as a key file. */
function filesNamedIn(values, folder, home = '') {
    return (0,json_value/* leavesOf */.wf)(values).filter((text) => {
        try {
            return external_node_fs_default().statSync(external_node_path_default().resolve(folder, text.replace(/^~(?=\/)/, home)), { throwIfNoEntry: false })
                ?.isFile();
        }
        catch {
            return false;
        }
    });
}

;// CONCATENATED MODULE: ./src/shared/secrets/unit-flow.ts






const holding = (attribute, taint) => (0,secrets_taint/* shaped */.e9)({ parts: new Map([[attribute, taint]]) });
/** What the providers that read files tell of their content. */
const FILE_CONTENT = (0,secrets_taint/* join */.fj)(['', '_base64', '_md5', '_sha', '_sha1', '_sha256', '_sha512', '_base64sha256', '_base64sha512', '_size']
    .flatMap((form) => ['id', `content${form}`, `output${form}`])
    .map((attribute) => holding(attribute, secrets_taint/* SECRET */.bB)));
/** Connects a unit's entry points to its module. */
function followUnit(unit, evidence) {
    const { entries, folder, call, variables, hasAuthProvider, words } = evidence;
    const { hookCommands, remoteModules, origins } = unit.facts();
    const unknown = entries.any ? secrets_taint/* SECRET */.bB : secrets_taint/* CLEAR */.uJ;
    const all = () => (entries.reachesModule || hasSecretVariable() ? secrets_taint/* SECRET */.bB : secrets_taint/* CLEAR */.uJ);
    const dataFiles = entries.files.filter((file) => !(0,file_kinds/* isModuleCode */._)(file));
    const isPrivate = ({ text }) => text === undefined || !words.covers(text);
    const generated = dataFiles.filter(file_kinds/* isVariablesFile */.qk);
    // Until the engine has run, the checkout has only those that were there before. An optional one may be missing.
    const settingFiles = folder === undefined
        ? [
            ...generated.map((file) => ({ file })),
            ...variableFiles(evidence.home, unit.facts().variableFiles).filter((file) => file.names && isPrivate(file)),
        ]
        : variableFiles(folder, [...generated, ...(call ? filesOfCall(call) : [])]);
    // A generated file whose path is computed goes by its block's label, so it may be any that is not committed.
    const hasUnnamed = entries.files.some((file) => !file.includes('.'));
    const mayBeUnnamed = (name) => hasUnnamed && !evidence.isCommitted(name);
    // Such as a key that git ignores, or that an earlier step has written. A downloaded module has files of its own.
    const isForeign = (name) => remoteModules.length === 0 &&
        !evidence.isCommitted(name) &&
        ![...origins.generated.keys()].some((file) => external_node_path_default().basename(file) === name);
    const mayBeFromHook = (name) => hookCommands.length > 0 && remoteModules.length === 0 && !evidence.isCommitted(name);
    let isGivenFile;
    const mayReadAnyFile = () => dataFiles.length > 0 ||
        (isGivenFile ??= filesNamedIn(variables, folder ?? '', call?.env.HOME).some((file) => !evidence.isCommitted(external_node_path_default().basename(file))));
    function variable(name, isRequired = false) {
        const given = entries.variable(name);
        const setBy = settingFiles.filter(({ names }) => names?.has(name) ?? true);
        if (setBy.some(({ file }) => dataFiles.includes(file)))
            return secrets_taint/* SECRET */.bB;
        const passed = given && !hasAuthProvider ? call?.env[`TF_VAR_${name}`] : undefined;
        if (variables && passed !== undefined) {
            // An argument or a variable file beats an input, and an apply is no longer given either.
            const input = textsOfInput(passed);
            return (0,secrets_taint/* join */.fj)([
                given,
                unexplainedIn(variables[name]?.value, (text) => input.has(text) || words.covers(text)),
            ]);
        }
        if (given && setBy.length === 0 && !entries.arguments && !hasAuthProvider)
            return given;
        // An argument, an auth provider or a variable file may have set it, and a hook may have decrypted that file.
        if (variables)
            return (0,secrets_taint/* join */.fj)([given, unexplainedIn(variables[name]?.value, (text) => words.covers(text))]);
        // All of a plain root's variable files are known, so what they leave out comes from the job.
        const isUnexplained = setBy.length > 0
            ? setBy.some(isPrivate)
            : isRequired && !given && (hookCommands.length > 0 || hasAuthProvider || unit.root !== undefined);
        return entries.arguments || isUnexplained ? secrets_taint/* SECRET */.bB : (given ?? secrets_taint/* CLEAR */.uJ);
    }
    let isSecretSet;
    function hasSecretVariable() {
        return (isSecretSet ??=
            settingFiles.some(isPrivate) || Object.keys(variables ?? {}).some((name) => variable(name).most > 0));
    }
    const sources = {
        unknown,
        computed: secrets_taint/* COMPUTED */.g0,
        code(name, isInRoot) {
            const isNamed = (file) => external_node_path_default().basename(file) === name && (external_node_path_default().dirname(file) === '.') === isInRoot;
            return entries.files.some(isNamed) || (isInRoot && mayBeUnnamed(name)) ? secrets_taint/* SECRET */.bB : secrets_taint/* CLEAR */.uJ;
        },
        file(name, isHashed) {
            if (name === undefined)
                return (isHashed ? dataFiles.length > 0 : mayReadAnyFile()) ? secrets_taint/* SECRET */.bB : secrets_taint/* CLEAR */.uJ;
            const isGenerated = entries.files.some((file) => external_node_path_default().basename(file) === name) || mayBeUnnamed(name);
            // The hash of a package that the job has built would hide all that comes of deploying it.
            return mayBeFromHook(name) || isGenerated || (!isHashed && isForeign(name)) ? secrets_taint/* SECRET */.bB : secrets_taint/* CLEAR */.uJ;
        },
        resource(address, kind) {
            if (kind === 'data.terraform_remote_state')
                return holding('outputs', evidence.remoteOutputs());
            // The program inherits every input as a TF_VAR_ variable.
            if (kind === 'data.external')
                return holding('result', all());
            if (kind.startsWith('data.local_') && mayReadAnyFile())
                return FILE_CONTENT;
            if (kind.endsWith('archive_file') && dataFiles.length > 0)
                return FILE_CONTENT;
            return evidence.unmarking?.has(address) ? holding('output', secrets_taint/* SECRET */.bB) : secrets_taint/* CLEAR */.uJ;
        },
        read(file) {
            if (!mayBeFromHook(file.name))
                evidence.read(file);
        },
    };
    return {
        module: new ModuleFlow(evidence.source(), { variable, all }, sources),
        variable,
        unknown,
        hasSecretVariable,
    };
}

;// CONCATENATED MODULE: ./src/shared/secrets/unit-secrets.ts











/** The JSON does not tell a provider's attribute names from a map's keys. */
const SCHEMA_NAME = /^[a-z]{1,14}\d{0,3}(_[a-z]{1,14}\d{0,3})*$/;
const readsState = ({ text }) => text.includes('terraform_remote_state');
/** Decides what may be shown of one unit. */
class UnitSecrets {
    /** Why the unit must not be planned: Terragrunt's `try` would hide that a sops file does not decrypt. */
    undecryptable;
    showValues;
    #options;
    #knowledge;
    #words;
    #evidence;
    #flow;
    #pastEvidence;
    #pastFlow;
    #outputChanges;
    constructor(options) {
        this.#options = options;
        this.undecryptable = options.undecryptable;
        this.showValues = options.showValues;
        this.#knowledge = options.knowledge;
        this.#words = new public_words/* PublicWords */.F(options.knowledge.words);
        this.addPublic(() => Object.values(options.present.unit.variables).join(' '));
        this.addPublic(() => options.present.unit.id);
        this.#evidence = { ...options.present.evidence(), words: this.#words };
    }
    /** Takes what the engine has left: its working folder, and its call and plan if it got that far. */
    learn({ folder, call = this.#evidence.call, plan, }) {
        const unmarking = plan ? unmarkingResources(plan) : this.#evidence.unmarking;
        for (const value of markedValues(plan))
            this.#knowledge.values.add(value);
        const variables = plan?.variables ?? this.#evidence.variables;
        let source;
        const read = () => (source ??= this.#options.readFolder(folder));
        // Terragrunt has by now asked for the upstreams' outputs, which say more than their code did.
        const { entries } = this.#options.present.evidence();
        for (const { value, isSecret } of this.#options.upstreamValues()) {
            if (isSecret)
                for (const leaf of (0,json_value/* leavesOf */.wf)(value))
                    this.#knowledge.addSecret(leaf);
            else
                this.addPublic(() => JSON.stringify(value ?? null));
        }
        this.#evidence = { ...this.#evidence, entries, folder, call, variables, unmarking, source: read };
        this.#flow = this.#pastFlow = this.#pastEvidence = undefined;
        this.#outputChanges = plan?.output_changes ?? this.#outputChanges;
        const { secret, clear } = sortVariables(plan, (name) => this.variable(name));
        for (const leaf of secret)
            this.#knowledge.addSecret(leaf);
        this.addPublic(() => clear.filter((leaf) => !this.holdsSecret(leaf)).join(' '));
    }
    /** For anything that a tool has printed. */
    redact(text) {
        const { fragments } = this.#knowledge;
        const matched = sieveStateText(this.redactKnown((0,external_node_util_.stripVTControlCharacters)(text)), this.#words);
        const { hookCommands } = this.#options.present.unit.facts();
        // A hook or an auth provider may fetch a secret of its own, and another state may hold one.
        const isOpen = hookCommands.length > 0 ||
            this.#evidence.hasAuthProvider ||
            this.#present().hasSecretVariable() ||
            this.#evidence.source()?.files.some(readsState);
        const hasSecrets = this.#evidence.entries.any || this.#past().entries.any || isOpen || !this.showValues;
        if (!hasSecrets)
            return matched;
        // A module that calls itself has no end.
        orOnOverflow(() => this.#present().module.readAll(), undefined);
        return sieve(matched, this.#words, fragments);
    }
    /** For text in which a secret could stand only as it is, such as a lock's id and holder. */
    redactKnown(text) {
        return this.#knowledge.values.redact(text);
    }
    /** With each secret instance key hidden. A `planned` address is one that the present configuration gives. */
    address(address, from = 'stored') {
        const steps = (0,secrets_address/* parseAddress */.or)(address);
        if (!steps)
            return this.redact(address);
        const flows = from === 'planned' ? [this.#present()] : this.#bothFlows();
        const instances = steps.some(({ key }) => typeof key === 'string')
            ? flows.map((flow) => instanceIn(flow, steps))
            : [];
        const isLost = from === 'planned' && instances.some(({ value }) => !value) && this.#present().unknown.most > 0;
        const shown = steps.map(({ name, key, suffix }, at) => {
            const label = this.holdsSecret(name) ? this.redactKnown(name) : name;
            if (typeof key !== 'string')
                return label + suffix;
            const isClear = !isLost && instances.every(({ keys }) => (keys[at]?.most ?? 0) === 0) && !this.holdsSecret(key);
            return label + (isClear && (from === 'planned' || this.isPublic(key)) ? suffix : `[${redactor/* HIDDEN */.R}]`);
        });
        return shown.join('.');
    }
    resource(address) {
        const steps = (0,secrets_address/* parseAddress */.or)(address);
        if (!steps)
            return { planned: secrets_taint/* SECRET */.bB, stored: secrets_taint/* SECRET */.bB };
        const [present, past] = this.#bothFlows().map((flow) => instanceIn(flow, steps).value);
        return { planned: present ?? this.#present().unknown, stored: (0,secrets_taint/* join */.fj)([present, past]) };
    }
    output(name) {
        const [present, past] = this.#bothFlows().map((flow) => outputIn(flow, name));
        return { planned: present ?? this.#present().unknown, stored: (0,secrets_taint/* join */.fj)([present, past]) };
    }
    variable(name) {
        return this.#present().variable(name);
    }
    /** Whether a string or number may be shown. A state does not say where a value came from, so its words must. */
    shows(leaf, taint, from) {
        if (!this.showValues)
            return false;
        if (typeof leaf !== 'string' && typeof leaf !== 'number')
            return taint.most < secrets_taint/* SECRET */.bB.level;
        const text = String(leaf);
        const isClear = taint.most === 0 || (taint.most === secrets_taint/* COMPUTED */.g0.level && this.#knowledge.looksLikeDefault(text));
        return isClear && !this.holdsSecret(text) && (from === 'planned' || this.isPublic(text));
    }
    /** For a key of a value whose outline is clear. */
    showsKey(key, from) {
        return !this.holdsSecret(key) && (from === 'planned' || SCHEMA_NAME.test(key) || this.isPublic(key));
    }
    holdsSecret(text) {
        return this.#knowledge.holdsSecret(text);
    }
    isPublic(text) {
        return this.#words.covers(text);
    }
    addPublic(text) {
        this.#words.add(text);
    }
    /** It changes when one of the unit's sops values does, and is public. */
    ciphertext() {
        return this.#options.ciphertext();
    }
    outputNames() {
        return this.#present().module.outputNames();
    }
    /** `seen` holds the outputs as the engine gave them, if the run has asked for them. */
    isSecretOutput(name, seen) {
        const { module } = this.#present();
        const output = seen && Object.hasOwn(seen, name) ? seen[name] : undefined;
        const marked = output?.sensitive ?? module.isSensitive(name) ?? (!seen && !module.outputNames());
        const { planned, stored } = this.output(name);
        if (marked || planned.most > 0)
            return true;
        if (!output)
            return stored.most > 0;
        // A real output is as old as the state, so it may come from a secret that the configuration no longer has.
        const change = (0,json_value/* memberAt */.mz)(this.#outputChanges, name);
        const isOld = stored.most > 0 || (change && !(0,external_node_util_.isDeepStrictEqual)((0,json_value/* memberAt */.mz)(change, 'after'), output.value));
        return (0,json_value/* leavesOf */.wf)(output.value).some((leaf) => this.holdsSecret(leaf) || (isOld && !this.isPublic(leaf)));
    }
    /** Follows upstream outputs as if they were the only secrets. What cannot be followed counts as untouched. */
    follow(outputs) {
        const { origins } = this.#options.present.unit.facts();
        const variable = (name) => inputTaint(origins.input(name), (source) => source.kind === 'output' &&
            outputs.some(({ unit, output }) => unit === source.unit && output === source.output));
        const none = () => secrets_taint/* CLEAR */.uJ;
        const sources = { unknown: secrets_taint/* CLEAR */.uJ, computed: secrets_taint/* CLEAR */.uJ, code: none, file: none, resource: none };
        return new ModuleFlow(this.#evidence.source(), { variable, all: none }, sources);
    }
    #present() {
        return (this.#flow ??= followUnit(this.#options.present.unit, this.#evidence));
    }
    #past() {
        return (this.#pastEvidence ??= this.#options.past.evidence());
    }
    #bothFlows() {
        const { unit } = this.#options.past;
        const past = this.#past();
        if (!past.entries.any)
            return [this.#present()];
        // The repository holds no copy of a downloaded module, and the present one is the closest thing to it.
        const source = () => (unit.facts().remoteModules.length === 0 && past.source()) || this.#evidence.source();
        return [this.#present(), (this.#pastFlow ??= followUnit(unit, { ...past, source }))];
    }
}
/** A chain of thousands of references overflows the stack, and then we cannot tell. */
function orOnOverflow(work, fallback) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof RangeError)
            return fallback;
        throw error;
    }
}
function instanceIn({ module }, steps) {
    return orOnOverflow(() => module.instance(steps), { keys: steps.map(() => secrets_taint/* SECRET */.bB), value: secrets_taint/* SECRET */.bB });
}
function outputIn({ module }, name) {
    return orOnOverflow(() => module.output(name), secrets_taint/* SECRET */.bB);
}

;// CONCATENATED MODULE: ./src/shared/secrets/run-secrets.ts












/** What one run knows about secrets, and the maker of each unit's view of them. */
class RunSecrets {
    #options;
    #knowledge;
    #modules = new ModuleReader();
    #isPublicVariable;
    #outputs = new Map();
    #units = new Map();
    #decryptions = new Map();
    #fileNames;
    constructor(options) {
        const { env, head, publicTexts } = options;
        this.#options = options;
        this.#knowledge = new Knowledge(publicTexts);
        this.#isPublicVariable = (0,globs/* pathMatcher */.k)(head.settings.public_variables);
        for (const value of (0,job_credentials/* jobCredentials */.KF)(env, this.#isPublicVariable))
            this.#knowledge.addSecret(value);
        for (const [name, value] of (0,declared_secrets/* declaredSecrets */.u)(env)) {
            if (!this.#isPublicVariable(name))
                this.#knowledge.addSecret(value);
        }
        for (const [name, value = ''] of Object.entries(env)) {
            if (this.#isPublicVariable(name))
                this.#knowledge.addPublic(value);
        }
    }
    /** For text that belongs to no unit. */
    redact(text) {
        return this.#knowledge.values.redact(text);
    }
    /** Takes an upstream's real or planned outputs. Call it before a dependent's `learn`. */
    learnOutputs(id, outputs) {
        this.#outputs.set(id, outputs);
        for (const { sensitive, value } of Object.values(outputs)) {
            if (sensitive)
                for (const leaf of (0,json_value/* leavesOf */.wf)(value))
                    this.#knowledge.addSecret(leaf);
        }
    }
    /** `catalog` holds the unit: for a removed one, that of its last commit. */
    async forUnit(unit, catalog = this.#options.head) {
        const undecryptable = await this.#decryptFor(unit, catalog);
        this.#openUpstreams(unit, catalog);
        const secrets = this.#open(unit, catalog, undecryptable);
        this.#learnVariables(unit, this.#options.env);
        return secrets;
    }
    /** Takes the environment that Terragrunt gave the engine, with what `iam_role` or an auth provider has added. */
    learnEnvironment(unit, env) {
        const given = { ...this.#options.env, ...unit.variables };
        // Inputs arrive as `TF_VAR_` variables, and are judged by their origins.
        const added = Object.fromEntries(Object.entries(env).filter(([name, value]) => value !== given[name] && !name.startsWith('TF_VAR_')));
        for (const value of (0,job_credentials/* jobCredentials */.KF)(added, this.#isPublicVariable))
            this.#knowledge.addSecret(value);
        if (this.#hasAuthProvider(unit))
            this.#learnVariables(unit, added);
    }
    /** What could be declared public to show more of the unit's plan. */
    undeclared(unit, plan) {
        return undeclaredSources(unit, plan, this.#options.env, (source) => this.#isSecret(source, unit));
    }
    #hasAuthProvider(unit) {
        return (0,job_credentials/* hasAuthProvider */.M5)(this.#options.env) || (0,job_credentials/* hasAuthProvider */.M5)(unit.variables);
    }
    #learnVariables(unit, env) {
        for (const { source } of (0,detect_unit/* originsOf */.TZ)(unit)) {
            if (source.kind !== 'env' || source.name === undefined || !this.#isSecret(source, unit))
                continue;
            this.#knowledge.addSecret(env[source.name] ?? '');
        }
    }
    /** Reads, from the repository alone, the upstreams that this run has not planned. Chains are too long to recurse. */
    #openUpstreams(unit, catalog) {
        const { head } = this.#options;
        const entered = new Set([unit.id]);
        const stack = [{ unit, catalog, waiting: [...unit.dependencies] }];
        for (let top = stack.at(-1); top; top = stack.at(-1)) {
            const next = top.waiting.pop();
            if (!next) {
                if (stack.pop() && stack.length > 0)
                    this.#open(top.unit, top.catalog);
            }
            else if (next.outputs.length > 0 && !this.#units.has(next.id) && !entered.has(next.id)) {
                entered.add(next.id);
                const holder = head.unit(next.id) ? head : catalog;
                const upstream = holder.unit(next.id);
                if (upstream)
                    stack.push({ unit: upstream, catalog: holder, waiting: [...upstream.dependencies] });
            }
        }
    }
    #open(unit, catalog, undecryptable) {
        const { head, base, env } = this.#options;
        const earlier = base?.unit(unit.id);
        const sopsFiles = new Set((0,detect_unit/* originsOf */.TZ)(unit).flatMap(({ source }) => (source.kind === 'sops' ? (source.file ?? []) : [])));
        const secrets = new UnitSecrets({
            knowledge: this.#knowledge,
            showValues: head.settings.show_values && (base?.settings.show_values ?? true),
            undecryptable,
            upstreamValues: () => this.#upstreamValues(unit),
            ciphertext: () => [...sopsFiles].sort().map((file) => catalog.tree.text(file) ?? ''),
            readFolder: (folder) => this.#modules.inFolder(folder, unit.variables.TF_DATA_DIR ?? env.TF_DATA_DIR),
            present: { unit, evidence: () => this.#evidence(unit, catalog, 'now') },
            past: {
                unit: earlier ?? unit,
                evidence: () => base && earlier ? this.#evidence(earlier, base, 'then') : this.#evidence(unit, catalog, 'then'),
            },
        });
        this.#units.set(unit.id, secrets);
        return secrets;
    }
    #evidence(unit, { tree }, when) {
        const { env, head } = this.#options;
        const isSecret = (source) => this.#isSecret(source, unit, when);
        const jobVariables = Object.keys(env)
            .filter((name) => name.startsWith('TF_VAR_') && isSecret({ kind: 'env', name }))
            .map((name) => name.slice('TF_VAR_'.length));
        const root = unit.facts().rootModule;
        return {
            entries: findEntryPoints(unit, isSecret, jobVariables),
            hasAuthProvider: this.#hasAuthProvider(unit),
            home: external_node_path_default().join(this.#options.root, unit.path),
            source: () => (root === undefined ? undefined : this.#modules.inTree(tree, [root, unit.path])),
            // A state that is no dependency's may hold anything, and marks are lost on the way here too.
            remoteOutputs: () => {
                const outputs = unit.dependencies.flatMap(({ id }) => (this.#outputNames(id) ?? []).map((name) => [name, this.#isSecretOutput(id, name) ? secrets_taint/* SECRET */.bB : secrets_taint/* CLEAR */.uJ]));
                return (0,secrets_taint/* shaped */.e9)({
                    parts: new Map(outputs.sort(([, one], [, other]) => one.level - other.level)),
                    rest: secrets_taint/* SECRET */.bB,
                });
            },
            isCommitted: (name) => {
                this.#fileNames ??= new Set([...head.tree.paths()].map((file) => external_node_path_default().posix.basename(file)));
                return this.#fileNames.has(name);
            },
            words: this.#knowledge.words,
            read: ({ text }) => this.#knowledge.addPublic(text),
        };
    }
    #isSecret(source, unit, when = 'now') {
        const { env, head } = this.#options;
        switch (source.kind) {
            case 'env':
                if (source.name === undefined)
                    return true;
                if (this.#isPublicVariable(source.name) || Object.hasOwn(unit.variables, source.name))
                    return false;
                // With no variable, get_env gives a default from the repository. An earlier job may have had one.
                return when === 'then' || Boolean(env[source.name]) || this.#hasAuthProvider(unit);
            case 'command':
                return !head.settings.public_commands.some((name) => source.program !== undefined && [source.program, external_node_path_default().basename(source.program)].includes(name));
            case 'output': {
                const seen = when === 'now' ? this.#outputs.get(source.unit) : undefined;
                // Merged outputs may set any input, but only those that the upstream has do.
                if (seen && source.output !== undefined && !Object.hasOwn(seen, source.output))
                    return false;
                const names = source.output === undefined ? this.#outputNames(source.unit) : [source.output];
                return names?.some((name) => this.#isSecretOutput(source.unit, name)) ?? true;
            }
            default:
                return true;
        }
    }
    #upstreamValues({ dependencies }) {
        return dependencies.flatMap(({ id }) => Object.entries(this.#outputs.get(id) ?? {}).map(([name, { value }]) => ({
            value,
            isSecret: this.#isSecretOutput(id, name),
        })));
    }
    #outputNames(id) {
        const seen = this.#outputs.get(id);
        return seen ? Object.keys(seen) : this.#units.get(id)?.outputNames();
    }
    #isSecretOutput(id, name) {
        return this.#units.get(id)?.isSecretOutput(name, this.#outputs.get(id)) ?? true;
    }
    /** Returns why the unit must not be planned, if there is a value for which no file decrypts. */
    async #decryptFor(unit, { tree }) {
        const failures = new Map();
        const { inputs, generated, other } = unit.facts().origins;
        const groups = [...(inputs?.values() ?? []), ...generated.values(), other].map((origins) => [
            ...new Set(origins.flatMap(({ source }) => (source.kind === 'sops' ? (source.file ?? []) : []))),
        ]);
        for (const file of new Set(groups.flat())) {
            const key = JSON.stringify([tree.commit, file, unit.variables]);
            if (!this.#decryptions.has(key))
                this.#decryptions.set(key, this.#decrypt(file, tree.text(file), unit));
            const decryption = await this.#decryptions.get(key);
            if (decryption && 'failure' in decryption)
                failures.set(file, decryption.failure);
        }
        // A condition that only Terragrunt can decide may choose between files, of which this job opens one.
        const [file] = groups.find((files) => files.length > 0 && files.every((one) => failures.has(one))) ?? [];
        return file === undefined ? undefined : this.redact(failures.get(file) ?? '');
    }
    async #decrypt(file, text, unit) {
        const decryption = text === undefined ? undefined : await this.#options.decrypt(file, text, unit.variables);
        if (decryption && 'values' in decryption)
            for (const value of decryption.values)
                this.#knowledge.addSecret(value);
        return decryption;
    }
}

// EXTERNAL MODULE: ./src/shared/runner/engine.ts
var engine = __webpack_require__(45456);
// EXTERNAL MODULE: ./src/shared/runner/sops.ts
var runner_sops = __webpack_require__(60105);
;// CONCATENATED MODULE: ./src/shared/runner/open-secrets.ts




/** The secrets of one plan, apply or check. */
function openSecrets({ git, env, signal }, { head, base }) {
    return new RunSecrets({
        head,
        base,
        env,
        root: git.root,
        publicTexts: repositoryTexts(git, head.tree.commit, base?.tree.commit),
        async decrypt(file, text, variables) {
            // Terragrunt has sops built in, so a machine may lack the program. Values are then learnt from the plans.
            const sops = (0,engine/* findProgram */.Kp)('sops', env, git.root);
            if (!sops)
                return undefined;
            const decryption = await (0,runner_sops/* decryptValues */.w)(sops, file, text, {
                cwd: git.root,
                env: { ...env, ...variables },
                signal,
            });
            return signal.aborted ? undefined : decryption;
        },
    });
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

/***/ 6096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fw: () => (/* binding */ parseOutput),
/* harmony export */   Lu: () => (/* binding */ toolFailure),
/* harmony export */   e_: () => (/* binding */ printedBy)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58382);


/** All that a tool printed, without colours. */
function printedBy({ stdout, stderr }) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(`${stdout.trim()}\n${stderr.trim()}`).trim();
}
function toolFailure(command, outcome) {
    const how = outcome.exitCode === null ? 'was interrupted' : `failed with exit code ${outcome.exitCode}`;
    return new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .TerraceError */ .HR(`${command} ${how}.\n${printedBy(outcome)}`.trim());
}
/** The JSON document on a tool's stdout. Anything else there means that the tool did not do its work. */
function parseOutput(command, outcome) {
    try {
        return JSON.parse(outcome.stdout);
    }
    catch {
        if (outcome.exitCode !== 0)
            throw toolFailure(command, outcome);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .TerraceError */ .HR(`${command} printed no JSON.\n${printedBy(outcome)}`.trim());
    }
}


/***/ }),

/***/ 62665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ declareSecrets),
/* harmony export */   u: () => (/* binding */ declaredSecrets)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


// The runner's masks reach only the log and the summary. So actions/credentials also lists its secrets in a
// file, from which later steps learn to keep them out of comments, issues and artifacts, whatever their names.
const POINTER = 'TERRACE_SECRETS_FILE';
function declaredSecrets(env) {
    const file = env[POINTER];
    return file ? JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file, 'utf8')) : [];
}
/** Adds to the job's list, in a file in `folder`. Returns the variable that leads later steps to it. */
function declareSecrets(secrets, folder, env) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'secrets.json');
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(file, JSON.stringify([...declaredSecrets(env), ...secrets]), { mode: 0o600 });
    return [POINTER, file];
}


/***/ }),

/***/ 42075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KF: () => (/* binding */ jobCredentials),
/* harmony export */   M5: () => (/* binding */ hasAuthProvider),
/* harmony export */   hN: () => (/* binding */ isCredentialName)
/* harmony export */ });
const CREDENTIAL_NAME = /TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|PRIVATE|IDENTITY|AUTH(?!OR_)|(KEY|KEY_ID|KEY_DATA|PASS|PAT|DSN)$|^TF_(VAR_|ENCRYPTION)|^GIT_CONFIG_VALUE_/i;
const URL_PASSWORD = /:\/\/[^/@:\s]*:([^/@\s]+)@/g;
function isCredentialName(name) {
    return CREDENTIAL_NAME.test(name);
}
/** The values in a job's environment that look like credentials. Providers read them with no `get_env`. */
function jobCredentials(env, isPublic) {
    return Object.entries(env).flatMap(([name, value = '']) => {
        if (isPublic(name))
            return [];
        const passwords = [...value.matchAll(URL_PASSWORD)].map(([, password = '']) => password);
        const namesPlace = /_(FILE|PATH|DIR|SOCK|URL)$/.test(name) || /^\/.*\.\w+$/.test(value);
        return isCredentialName(name) && value.length >= 8 && !namesPlace ? [value, ...passwords] : passwords;
    });
}
/** Such a command gives Terragrunt variables that the job does not have, and its `TF_VAR_` ones beat inputs. */
function hasAuthProvider(env) {
    return Boolean(env.TG_AUTH_PROVIDER_CMD || env.TERRAGRUNT_AUTH_PROVIDER_CMD);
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


/***/ }),

/***/ 69055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   Hb: () => (/* binding */ anyPartOf),
/* harmony export */   OU: () => (/* binding */ withSets),
/* harmony export */   QF: () => (/* binding */ secretAt),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   bB: () => (/* binding */ SECRET),
/* harmony export */   e9: () => (/* binding */ shaped),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   g0: () => (/* binding */ COMPUTED),
/* harmony export */   gl: () => (/* binding */ mixed),
/* harmony export */   rj: () => (/* binding */ outline),
/* harmony export */   uJ: () => (/* binding */ CLEAR)
/* harmony export */ });
const CLEAR = { level: 0, most: 0 };
const COMPUTED = { level: 1, most: 1 };
const SECRET = { level: 2, most: 2 };
const UNIFORM = [CLEAR, COMPUTED, SECRET];
function higher(one, other) {
    return one > other ? one : other;
}
function shaped({ level = 0, parts, rest = CLEAR, items = CLEAR, set }) {
    let most = higher(level, higher(rest.most, items.most));
    for (const part of parts?.values() ?? [])
        most = higher(most, part.most);
    if (most === level)
        return UNIFORM[level];
    return {
        level,
        most,
        parts,
        rest: rest.most > 0 ? rest : undefined,
        items: items.most > 0 ? items : undefined,
        set,
    };
}
/** For a result that mixes its arguments beyond recognition, such as a template or a hash. */
function mixed(taints) {
    return UNIFORM[taints.reduce((level, { most }) => higher(level, most), 0)];
}
/** For what shows a value's keys or length, and none of its members. */
function outline(taint) {
    return UNIFORM[taint.level];
}
/** For a value that may be any one of these. */
function join(taints) {
    const distinct = [...new Set(taints)].filter((taint) => (taint?.most ?? 0) > 0);
    if (distinct.length < 2)
        return distinct[0] ?? CLEAR;
    if (distinct.includes(SECRET))
        return SECRET;
    const byKey = new Map();
    for (const { parts } of distinct) {
        for (const [key, part] of parts ?? []) {
            if (!byKey.get(key)?.push(part))
                byKey.set(key, [part]);
        }
    }
    const open = distinct.filter(({ rest }) => rest);
    const parts = new Map();
    for (const [key, named] of byKey) {
        parts.set(key, join([...named, ...open.map((taint) => (taint.parts?.has(key) ? CLEAR : taint.rest))]));
    }
    return shaped({
        level: mixed(distinct.map(outline)).level,
        parts: parts.size > 0 ? parts : undefined,
        rest: join(open.map(({ rest }) => rest)),
        items: join(distinct.map(({ items }) => items)),
        set: distinct.some(({ set }) => set),
    });
}
/** A key of the wrong kind means that a conversion has changed the shape, so no part can be told from another. */
function partOf(taint, key) {
    if (taint.most === taint.level)
        return taint;
    const { parts, rest, items } = taint;
    const part = typeof key === 'number' ? items : (parts?.get(key) ?? rest ?? (parts && CLEAR));
    if (!part)
        return mixed([taint]);
    return taint.level === 0 ? part : join([outline(taint), part]);
}
const anyParts = new WeakMap();
/** For a member whose key is not known. */
function anyPartOf(taint) {
    const known = anyParts.get(taint) ?? join([outline(taint), taint.rest, taint.items, ...(taint.parts?.values() ?? [])]);
    anyParts.set(taint, known);
    return known;
}
function keysOf(taint) {
    return taint.set ? mixed([outline(taint), taint.items ?? CLEAR]) : outline(taint);
}
/** After a conversion that may turn any list in the value into a set. */
function withSets(taint) {
    if (taint.most === taint.level)
        return taint;
    const { level, parts, rest, items } = taint;
    return shaped({
        level,
        parts: parts && new Map([...parts].map(([key, part]) => [key, withSets(part)])),
        rest: rest && withSets(rest),
        items: items && withSets(items),
        set: true,
    });
}
/** A value that is secret at one path. */
function secretAt(path) {
    return path.reduceRight((inner, key) => shaped(typeof key === 'number' ? { items: inner } : { parts: new Map([[key, inner]]) }), SECRET);
}


/***/ })

};
