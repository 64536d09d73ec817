export const id = 4203;
export const ids = [4203];
export const modules = {

/***/ 54203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ check)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/runner/open-secrets.ts + 16 modules
var open_secrets = __webpack_require__(45763);
// EXTERNAL MODULE: ./src/shared/runner/process.ts
var runner_process = __webpack_require__(35221);
// EXTERNAL MODULE: ./src/shared/runner/scheduler.ts
var scheduler = __webpack_require__(86573);
// EXTERNAL MODULE: ./src/shared/first-few.ts
var first_few = __webpack_require__(64092);
;// CONCATENATED MODULE: ./src/shared/checks/listed.ts

/** The distinct names, in short. A fourth takes no more room than its count would. */
function listed(names) {
    const all = [...new Set(names)];
    return (0,first_few/* firstFew */.D)(all, all.length > 4 ? 3 : 4);
}

// EXTERNAL MODULE: ./src/shared/hcl/syntax.ts
var syntax = __webpack_require__(73746);
;// CONCATENATED MODULE: ./src/shared/checks/advice/place.ts
/** A generated file is not in the repository, so its stack or its unit stands in. */
function placeIn({ paths }, unit, { file, line }) {
    return paths.has(file) ? { path: file, line } : { path: unit.stack ?? unit.path };
}

;// CONCATENATED MODULE: ./src/shared/checks/advice/module-pins.ts


const GIT_SOURCE = /^(git::|git@|github\.com\/|bitbucket\.org\/|gitlab\.com\/)/;
const REGISTRY_SOURCE = /^([\w-]+(\.[\w-]+)+(:\d+)?\/)?[\w-]+\/[\w-]+\/[a-z0-9]+(\/\/.*)?$/;
/** Only the remote knows a branch from a tag, so this goes by the name, and takes a doubtful one for a tag. */
function looksLikeBranch(ref) {
    if (/^[0-9a-f]{7,64}$/.test(ref) || ref.startsWith('refs/tags/'))
        return false;
    return !/\d/.test(ref) || /^(refs\/heads|feat|feature|fix|bugfix|hotfix|chore)\//.test(ref);
}
/** What is wrong with how a remote source is pinned. `*` in it stands for a part that is not known. */
function pinFault(source, hasVersionArgument) {
    const [address = '', query = ''] = source.split('?');
    if (query.includes('*') || address.endsWith('*'))
        return undefined;
    const parameters = new URLSearchParams(query);
    if (GIT_SOURCE.test(address)) {
        const ref = parameters.get('ref');
        if (!ref)
            return 'has no ref, so it follows the default branch. Add `?ref=` with a tag or a commit';
        return looksLikeBranch(ref) ? `follows the branch ${ref}. Pin a tag or a commit` : undefined;
    }
    const isPinned = address.startsWith('tfr://')
        ? parameters.has('version')
        : hasVersionArgument || !REGISTRY_SOURCE.test(address);
    return isPinned ? undefined : 'has no version, so it follows the latest release. Pin one';
}
/** A module that moves changes a plan with no change in this repository, which detection cannot see. */
function modulePinAdvice(index, { modules, units }) {
    const ofCalls = modules.flatMap((folder) => index.module(folder).calls.flatMap(({ block: { body, labels, file, line }, folder: local }) => {
        const source = body.attributes.get('source');
        const fault = local
            ? undefined
            : pinFault((0,syntax/* literalText */.bK)(source?.value) ?? '', body.attributes.has('version'));
        const message = `The module "${labels.join()}" ${fault ?? ''}.`;
        return fault ? [{ message, path: file, line: source?.line ?? line }] : [];
    }));
    const ofUnits = units.flatMap((unit) => {
        const { source, rootModule } = unit.facts();
        // Terragrunt reads a bare `a/b/c` as a folder, not as a registry's module.
        const fault = source && rootModule === undefined ? pinFault(source.text, true) : undefined;
        return source && fault ? [{ message: `The source ${fault}.`, ...placeIn(index, unit, source) }] : [];
    });
    return [...ofCalls, ...ofUnits].map((one) => ({ severity: 'warning', ...one }));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/shared/hcl/parser.ts
var parser = __webpack_require__(81934);
;// CONCATENATED MODULE: ./src/shared/checks/lock-file.ts



/** Empty when the text does not parse, which the plan reports. */
function parseLockFile(text) {
    const body = (0,parser/* tryParse */.x6)(text, file_kinds/* LOCK_FILE */.FI);
    if (body instanceof parser/* HclSyntaxError */.j)
        return [];
    return (0,syntax/* blocksOf */.SH)(body, 'provider').map(({ labels: [address = ''], body: { attributes }, line }) => {
        const hashes = attributes.get('hashes')?.value;
        return {
            address,
            version: (0,syntax/* literalText */.bK)(attributes.get('version')?.value) ?? '',
            hashes: hashes?.kind === 'tuple' ? hashes.items.flatMap((item) => (0,syntax/* literalText */.bK)(item) ?? []) : [],
            line,
        };
    });
}
/** A lock file that pins the same versions and no checksums. */
function versionsOnly(providers) {
    const block = ({ address, version }) => `provider ${JSON.stringify(address)} {\n  version = ${JSON.stringify(version)}\n}\n`;
    return providers.map(block).join('');
}
function releaseOf({ address, version }) {
    return `${address} ${version}`;
}

// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var repo_paths = __webpack_require__(79122);
// EXTERNAL MODULE: ./src/shared/repo/working-folders.ts
var working_folders = __webpack_require__(12253);
;// CONCATENATED MODULE: ./src/shared/checks/module-index.ts






const TEST_FILE = /\.(tf|tofu)test\.(hcl|json)$/;
function moduleCall(block, from) {
    const source = (0,syntax/* literalText */.bK)(block.body.attributes.get('source')?.value);
    const isLocal = source !== undefined && /^\.\.?\//.test(source);
    return { source, block, folder: isLocal ? external_node_path_default().posix.join(from, source, '.') : undefined };
}
/** The folders of a tree, read as modules. Each is parsed once, when first asked for. */
class ModuleIndex {
    tree;
    /** The tree's paths, less the tools' working folders, which not every repository ignores. */
    paths;
    #list;
    #modules = new Map();
    constructor(tree) {
        this.tree = tree;
        this.paths = new Set([...tree.paths()].filter((file) => !(0,working_folders/* isInWorkingFolder */.X)(file)));
        this.#list = new repo_paths/* PathList */.i1(this.paths);
    }
    filesIn(folder) {
        return this.#list.in(folder);
    }
    /** The files in a folder and in those below it, but for the folders that `enters` refuses. */
    filesUnder(folder, enters = () => true) {
        const entered = new Map([[folder, true]]);
        const isEntered = (one) => {
            const answer = entered.get(one) ?? (isEntered((0,repo_paths/* parentOf */.gN)(one)) && enters(one));
            entered.set(one, answer);
            return answer;
        };
        return this.#list.below(folder).filter((file) => isEntered((0,repo_paths/* parentOf */.gN)(file)));
    }
    isModule(folder) {
        return this.filesIn(folder).some(file_kinds/* isLoadedCode */.vh);
    }
    isTerragruntUnit(folder) {
        return this.filesIn(folder).some(file_kinds/* isTerragruntFile */.lx);
    }
    /** Where the engines look for them: in the module's folder and in its `tests`. */
    testFiles(folder) {
        const files = [...this.filesIn(folder), ...this.filesIn(external_node_path_default().posix.join(folder, 'tests'))];
        return files.filter((file) => TEST_FILE.test(file));
    }
    foldersWithTests() {
        const folders = this.#list.all.filter((file) => TEST_FILE.test(file)).map(repo_paths/* parentOf */.gN);
        const owners = folders.map((folder) => ((0,repo_paths/* nameOf */.Vb)(folder) === 'tests' ? (0,repo_paths/* parentOf */.gN)(folder) : folder));
        return [...new Set(owners)].filter((folder) => this.isModule(folder));
    }
    module(folder) {
        const known = this.#modules.get(folder);
        if (known)
            return known;
        const files = this.filesIn(folder).filter(file_kinds/* isLoadedCode */.vh);
        let readable = files.length > 0;
        const blocks = files.flatMap((file) => {
            const text = this.tree.text(file);
            const body = text === undefined ? undefined : (0,parser/* tryParse */.x6)(text, file);
            if (body && !(body instanceof parser/* HclSyntaxError */.j))
                return body.blocks.map((block) => ({ ...block, file }));
            readable = false;
            return [];
        });
        const calls = blocks.filter(({ type }) => type === 'module').map((block) => moduleCall(block, folder));
        const module = { folder, blocks, calls, readable };
        this.#modules.set(folder, module);
        return module;
    }
    /** The modules that call one of `folders`, which need not exist any more. */
    callersOf(folders) {
        if (folders.size === 0)
            return [];
        const mayCall = (file) => (0,file_kinds/* isLoadedCode */.vh)(file) && /"\.\.?\//.test(this.tree.text(file) ?? '');
        return [...new Set(this.#list.all.filter(mayCall).map(repo_paths/* parentOf */.gN))].filter((caller) => this.module(caller).calls.some(({ folder }) => folder !== undefined && folders.has(folder)));
    }
    /** The modules in `folders`, then the local modules that they call, to any depth. */
    closure(folders) {
        const all = new Set(folders);
        for (const one of all)
            for (const { folder } of this.module(one).calls)
                if (folder)
                    all.add(folder);
        return [...all].map((folder) => this.module(folder));
    }
}

// EXTERNAL MODULE: ./src/shared/hcl/references.ts
var references = __webpack_require__(27987);
;// CONCATENATED MODULE: ./src/shared/checks/module-providers.ts


/** The provider of `terraform_data`, which is part of the engine. */
const BUILT_IN_PROVIDER = 'terraform';
/** The name in a keyword, or in a reference such as `aws.east`. The JSON form writes both as strings. */
function nameIn(expression) {
    return (0,syntax/* literalText */.bK)(expression) ?? (expression && (0,references/* referencesOf */.CL)(expression)[0]?.join('.'));
}
function entriesOf(expression) {
    const entries = expression?.kind === 'object' ? expression.entries : [];
    return new Map(entries.map(({ key, value }) => [nameIn(key), value]));
}
/** `name` or `name.alias`, for a `provider` or `mock_provider` block. */
function configurationName({ labels: [name = ''], body }) {
    const alias = (0,syntax/* literalText */.bK)(body.attributes.get('alias')?.value);
    return alias === undefined ? name : `${name}.${alias}`;
}
/** The name of the provider that a resource or a data source belongs to. */
function providerNameOf({ labels: [type = ''], body }) {
    const named = nameIn(body.attributes.get('provider')?.value);
    return (named === undefined ? type.split('_')[0] : named.split('.')[0]) ?? '';
}
/** What the blocks of one module declare or imply, by local name. */
function providersOf(blocks) {
    const needs = new Map();
    for (const { type, body, file } of blocks) {
        if (type !== 'terraform')
            continue;
        for (const { name, value, line } of (0,syntax/* blocksOf */.SH)(body, 'required_providers').flatMap((one) => [
            ...one.body.attributes.values(),
        ])) {
            const entries = entriesOf(value);
            const source = (0,syntax/* literalText */.bK)(entries.get('source')) ?? name;
            const constraint = (0,syntax/* literalText */.bK)(value) ?? (0,syntax/* literalText */.bK)(entries.get('version'));
            const aliases = entries.get('configuration_aliases');
            needs.set(name, {
                name,
                source: ['hashicorp', ...source.toLowerCase().split('/')].slice(-2).join('/'),
                constraints: [...(needs.get(name)?.constraints ?? []), ...(constraint ? [constraint] : [])],
                aliases: (aliases?.kind === 'tuple' ? aliases.items : []).flatMap((item) => nameIn(item)?.split('.')[1] ?? []),
                file,
                line,
            });
        }
    }
    for (const block of blocks) {
        const { type, labels, body, file, line } = block;
        if (!['provider', 'resource', 'data', 'ephemeral'].includes(type))
            continue;
        const name = type === 'provider' ? (labels[0] ?? '') : providerNameOf(block);
        const need = needs.get(name) ?? {
            name,
            source: `hashicorp/${name}`,
            constraints: [],
            aliases: [],
            file,
            line,
        };
        const version = type === 'provider' && (0,syntax/* literalText */.bK)(body.attributes.get('version')?.value);
        if (version)
            need.constraints.push(version);
        needs.set(name, need);
    }
    needs.delete(BUILT_IN_PROVIDER);
    return needs;
}

;// CONCATENATED MODULE: ./src/shared/checks/unit-files.ts




/** The unit's own module files and its generated ones, as far as they bear on whether `root` is valid. */
function filesAddedBy(unit, root, index) {
    const files = new Map();
    let complete = true;
    const own = unit.path === root ? [] : index.filesIn(unit.path).filter(file_kinds/* isLoadedCode */.vh);
    for (const source of own) {
        const text = index.tree.text(source) ?? '';
        const blocks = index.module(unit.path).blocks.filter(({ file }) => file === source);
        const name = external_node_path_default().posix.basename(source);
        files.set(name, { name, text, source, exact: true, blocks });
    }
    for (const { path: written, ifExists, isOptional, text: spelled, exact } of unit.facts().generatedFiles) {
        const name = external_node_path_default().posix.normalize(written);
        if (ifExists === 'skip' && (files.has(name) || index.paths.has(external_node_path_default().posix.join(root, name))))
            continue;
        // Values play no part in validation, and a guessed one could only get in the way.
        if ((0,file_kinds/* isVariablesFile */.qk)(name))
            continue;
        // It may be the alternative to another, which declares the same.
        if (isOptional && (0,file_kinds/* isLoadedCode */.vh)(name)) {
            complete = false;
            continue;
        }
        // An unknown part at the start of a line stands for whole blocks or attributes.
        const text = exact ? spelled : spelled.replace(/^(?:[ \t]*null)+(?![\w-]*[ \t]*=)/gm, '');
        if (text !== spelled && (0,file_kinds/* isLoadedCode */.vh)(name))
            complete = false;
        const body = (0,file_kinds/* isLoadedCode */.vh)(name) ? (0,parser/* tryParse */.x6)(text, name) : undefined;
        if (!body || body instanceof parser/* HclSyntaxError */.j) {
            if (body && !exact)
                complete = false;
            else
                files.set(name, { name, text, exact, blocks: [] });
        }
        else {
            // An override file can declare nothing new.
            const hidesGuesses = !exact && !/(^|_)override\.\w+$/.test(name);
            const kept = name.endsWith('.json') ? text : withoutSettings(text, body.blocks, hidesGuesses);
            if (!exact && body.blocks.some((one) => aliasOf(one)?.includes('null')))
                complete = false;
            files.set(name, { name, text: kept, exact, blocks: body.blocks });
        }
    }
    return { files: [...files.values()], complete };
}
/** The blocks that the engine sees in the root module of a unit. */
function rootBlocks(root, { files }, index) {
    const replaced = new Set(files.map(({ name }) => external_node_path_default().posix.join(root, name)));
    return [
        ...index.module(root).blocks.filter(({ file }) => !replaced.has(file)),
        ...files.flatMap(({ name, source, blocks }) => blocks.map((one) => ({ ...one, file: source ?? name }))),
    ];
}
function emptyProvider(name, alias) {
    const body = alias === undefined ? '' : ` alias = ${JSON.stringify(alias)} `;
    return `provider ${JSON.stringify(name)} {${body}}`;
}
function aliasOf({ type, body }) {
    return type === 'provider' ? (0,syntax/* literalText */.bK)(body.attributes.get('alias')?.value) : undefined;
}
/** Sets each local with a guess in it aside for a variable, which to `validate` may have any type and value. */
function withUnknownLocals(lines, { body, line: first }) {
    const locals = [...body.attributes.values()];
    const result = [...lines];
    for (const [at, { name, line }] of locals.entries()) {
        const own = lines.slice(line - first, (locals[at + 1]?.line ?? Infinity) - first);
        if (!own.join().includes('null'))
            continue;
        result[line - first] = own[0]?.replace(/[^\s{]+(?=\s*=)/, 'terrace_guessed_$&') ?? '';
        result.push(`variable "terrace_${name}" {}`, `locals { ${name} = var.terrace_${name} }`);
    }
    return result;
}
/** Whether the module names a generated data file whose text is partly guessed. */
function readsGuessedData(root, { files }, index) {
    const guessed = files.filter(({ name, exact }) => !exact && !(0,file_kinds/* isLoadedCode */.vh)(name));
    const code = () => index.filesIn(root).filter(file_kinds/* isLoadedCode */.vh);
    return guessed.some(({ name }) => code().some((file) => index.tree.text(file)?.includes(name)));
}
/** Provider and backend settings differ for each unit and hold most of what we cannot know. The plan checks them. */
function withoutSettings(text, blocks, hidesGuesses) {
    const lines = text.split('\n');
    const parts = blocks.map((block, at) => {
        const { type, labels, body, line } = block;
        if (type === 'provider' && !body.attributes.has('for_each'))
            return emptyProvider(labels[0] ?? '', aliasOf(block));
        if (type === 'terraform' && (0,syntax/* blocksOf */.SH)(body, 'required_providers').length === 0)
            return '';
        const own = lines.slice(line - 1, (blocks[at + 1]?.line ?? Infinity) - 1);
        return (type === 'locals' && hidesGuesses ? withUnknownLocals(own, block) : own).join('\n');
    });
    return `${parts.join('\n')}\n`;
}
/** Equal for two units that declare the same things, whatever values they give them. */
function shapeOf({ files, complete }) {
    const declared = (block) => {
        const { type, labels, body } = block;
        if (type === 'locals')
            return [...body.attributes.keys()];
        if (type === 'provider')
            return [labels, aliasOf(block)];
        if (type !== 'terraform')
            return [type, labels];
        return (0,syntax/* blocksOf */.SH)(body, 'required_providers').map((one) => [...one.body.attributes.values()]);
    };
    const shapes = files.map(({ name, text, source, blocks }) => [
        name,
        // A unit's own file is code that nothing else validates, and so is one that does not parse.
        source !== undefined || ((0,file_kinds/* isLoadedCode */.vh)(name) && blocks.length === 0) ? text : blocks.map(declared),
    ]);
    return JSON.stringify([complete, shapes], (_, value) => typeof value === 'bigint' ? String(value) : value);
}

;// CONCATENATED MODULE: ./src/shared/checks/advice/provider-pins.ts







function hasUpperBound(constraint) {
    return constraint.split(',').some((part) => /^\s*(~>|<|=|v?\d)/.test(part));
}
/** Warns of providers with no upper bound, and of lock files that are missing or unfit for this platform. */
function providerAdvice(index, units, local) {
    const observations = [];
    const unlocked = [];
    for (const unit of units) {
        const needs = needsOf(unit, index);
        if (needs.complete)
            observations.push(...unbounded(needs.providers, unit, index));
        // A generated unit's folder is not in the repository.
        if (unit.stack !== undefined)
            continue;
        const folders = [unit.path, unit.facts().rootModule ?? unit.path];
        const file = folders.map((one) => external_node_path_default().posix.join(one, file_kinds/* LOCK_FILE */.FI)).find((one) => index.paths.has(one));
        if (file)
            observations.push(...foreignChecksums(file, parseLockFile(index.tree.text(file) ?? ''), local));
        else if (needs.providers.length > 0 || unit.facts().remoteModules.length > 0)
            unlocked.push(unit);
    }
    const [first] = unlocked;
    if (first) {
        const message = `No ${file_kinds/* LOCK_FILE */.FI} is committed in ${listed(unlocked.map((unit) => unit.path))}, so a plan may pick ` +
            'other providers than the last one did. Run init and commit the file.';
        observations.push({ severity: 'warning', message, path: first.path });
    }
    return observations;
}
function needsOf(unit, index) {
    const { rootModule: root, remoteModules } = unit.facts();
    if (root === undefined)
        return { providers: [], complete: false };
    const added = filesAddedBy(unit, root, index);
    const modules = index.closure([root]);
    const blocks = [rootBlocks(root, added, index), ...modules.slice(1).map((module) => module.blocks)];
    const guessesVersions = added.files.some(({ exact, text }) => !exact && text.includes('required_providers'));
    return {
        providers: blocks.flatMap((some) => [...providersOf(some).values()]),
        complete: added.complete &&
            !guessesVersions &&
            remoteModules.length === 0 &&
            modules.every((one) => one.readable),
    };
}
/** A child module rightly gives only a lower bound, so one upper bound anywhere in the unit is enough. */
function unbounded(providers, unit, index) {
    const settled = new Set(providers.filter((one) => one.constraints.some(hasUpperBound)).map((one) => one.source));
    return providers.flatMap(({ source, file, line }) => {
        if (settled.has(source))
            return [];
        settled.add(source);
        const message = `The provider ${source} has no upper bound, so an upgrade can bring in a new major version. Constrain it with \`~>\`.`;
        const at = index.paths.has(file) ? { path: file, line } : { path: unit.facts().rootModule ?? unit.path };
        return [{ severity: 'warning', message, ...at }];
    });
}
/** A lock file does not say which platform a checksum is for. `zh:` ones are the registry's, for all of them. */
function foreignChecksums(file, locked, local) {
    return locked.flatMap((provider) => {
        const { address, hashes, line } = provider;
        if (hashes.some((hash) => hash.startsWith('zh:')))
            return [];
        const here = local.get(releaseOf(provider));
        if (here ? here.some((hash) => hashes.includes(hash)) : hashes.length > 1)
            return [];
        const platform = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`;
        const fault = here || hashes.length === 0 ? `no checksum for ${platform}` : 'a checksum for only one platform';
        const message = `${address} has ${fault}. Run \`providers lock -platform=${platform}\`, with each other platform in use.`;
        return [{ severity: 'warning', message, path: file, line }];
    });
}

;// CONCATENATED MODULE: ./src/shared/checks/advice/state.ts

/** The backends that lock only when told to, and the settings that tell them. */
const LOCK_SETTINGS = {
    s3: ['use_lockfile', 'dynamodb_table', 'lock_table'],
    http: ['lock_address'],
    oss: ['tablestore_table'],
};
function missingLock({ type, config, }) {
    const isOff = (name) => [false, 'false', ''].includes(config[name]);
    if (type === 'consul')
        return isOff('lock') ? 'lock' : undefined;
    const settings = Object.hasOwn(LOCK_SETTINGS, type) ? LOCK_SETTINGS[type] : undefined;
    // With no place for the state either, the rest comes from -backend-config or from variables.
    if (!settings || !('bucket' in config || 'address' in config))
        return undefined;
    return settings.every((name) => !(name in config) || isOff(name)) ? settings[0] : undefined;
}
function backendAdvice(index, units) {
    return units.flatMap((unit) => {
        const { backend } = unit.facts();
        const setting = backend && !unit.root?.backendConfig.length ? missingLock(backend) : undefined;
        if (!backend || !setting)
            return [];
        const message = `The ${backend.type} backend does not lock, so two applies at once can corrupt the state. Set \`${setting}\`.`;
        return [{ severity: 'warning', message, ...placeIn(index, unit, backend) }];
    });
}
function stateFileAdvice(files) {
    const message = 'A state file holds secrets in clear. Take it out of git, add it to .gitignore, and change its secrets if it was pushed.';
    return files
        .filter((file) => /\.tfstate(\.\d+)?(\.backup)?$/.test(file))
        .map((file) => ({ severity: 'warning', message, path: file }));
}

;// CONCATENATED MODULE: ./src/shared/checks/advice/advice.ts




/** Past this many places, one warning names the others. */
const MOST_REPEATS = 5;
/** Terrace's own warnings. They need no tool. */
function advise(index, targets, checksums) {
    const observations = [
        ...modulePinAdvice(index, targets),
        ...providerAdvice(index, targets.units, checksums),
        ...backendAdvice(index, targets.units),
        ...stateFileAdvice(targets.files),
    ];
    return {
        targets: targets.units.length + targets.modules.length,
        observations: withoutRepeats(observations),
    };
}
function withoutRepeats(observations) {
    const byMessage = new Map();
    for (const one of observations) {
        const places = byMessage.get(one.message) ?? new Map();
        byMessage.set(one.message, places.set(`${one.path}:${one.line ?? ''}`, one));
    }
    return [...byMessage.values()].flatMap((places) => {
        const [first, ...others] = places.values();
        if (!first || places.size <= MOST_REPEATS)
            return [...places.values()];
        return [
            { ...first, message: `${first.message} The same goes for ${listed(others.map((one) => one.path))}.` },
        ];
    });
}

;// CONCATENATED MODULE: ./src/shared/checks/check-run.ts


/** A tool that cannot do its work fails the check at `path`, and the other targets still get theirs. */
function asFailure(error, path) {
    if (!(error instanceof errors/* TerraceError */.HR))
        throw error;
    return { severity: 'error', message: (0,errors/* messageOf */.bD)(error), path };
}
async function forEachTarget({ limited, options }, targets, pathOf, work) {
    const results = targets.map((target) => limited(async () => (options.signal?.aborted ? [] : work(target))).catch((error) => [
        asFailure(error, pathOf(target)),
    ]));
    return (await (0,scheduler/* settleAll */.j3)(results)).flat();
}
/** Puts a diagnostic on its file if that is one of the repository's, and otherwise on `folder`. */
function place(index, { severity, message, file, line }, path, folder) {
    if (path !== undefined && index.paths.has(path))
        return { severity, message, path, ...(line ? { line } : {}) };
    const where = file === undefined || path === folder ? '' : `${path ?? file}${line ? `:${line}` : ''}: `;
    return { severity, message: where + message, path: folder };
}

// EXTERNAL MODULE: ./src/shared/hcl/yaml.ts
var yaml = __webpack_require__(4710);
// EXTERNAL MODULE: ./src/shared/remembered.ts
var remembered = __webpack_require__(82919);
// EXTERNAL MODULE: ./src/shared/terragrunt/sops.ts
var sops = __webpack_require__(435);
;// CONCATENATED MODULE: ./src/shared/checks/clear-secrets.ts






const SOPS_SETTINGS = '.sops.yaml';
/** Data and keys. A rule for a whole folder does not mean the code and the README in it. */
const DATA_FILE = /\.(ya?ml|json|env|ini|tfvars|toml|properties|pem|key|p12|pfx|jks|enc|sops)$|(^|\/)(\.env[^/]*|id_(rsa|ecdsa|ed25519))$/;
/** GitHub and Kustomize cannot read these encrypted. */
const ALWAYS_CLEAR = /^\.github\/workflows\/|(^|\/)kustomization\.ya?ml$/;
const SAMPLE = /[._-](example|sample|template|schema)\b/;
/** A rule such as `.*\.yaml$` says which key to use, not that every such file is a secret. */
const ABOUT_SECRETS = /secret|sops|crypt|(?<![a-z])enc(?![a-z])|credential|password|private|vault/i;
/** The entry of sops's metadata that says which values are encrypted, in YAML, JSON, INI or dotenv. */
const SELECTOR = /^(?:[ \t]*"?|sops_)(un|)encrypted_(suffix|regex|comment_regex)"?[ \t]*[:=][ \t]*(\S.*?),?\r?$/gm;
/** Finds files that should be encrypted with sops and are not. It never shows a value. */
function checkClearSecrets({ base, head, changedPaths }, index, units) {
    // Ignored paths count too: a secret there has leaked all the same.
    const changed = (base ? changedPaths : [...index.paths]).filter((file) => index.paths.has(file));
    const decrypted = new Set(units.flatMap((unit) => unit.facts().decryptedFiles).filter((file) => index.paths.has(file)));
    const matchesRule = ruleMatcher(index);
    const whySecret = (file) => {
        if (decrypted.has(file))
            return 'a unit reads it with sops_decrypt_file';
        if (external_node_path_default().posix.basename(file) === SOPS_SETTINGS)
            return undefined;
        const mayHaveBeen = base && (DATA_FILE.test(file) || ABOUT_SECRETS.test(file));
        if (mayHaveBeen && sopsLeaves(textOf(base.tree, file), file))
            return 'it was encrypted before';
        return matchesRule(file)
            ? `a rule in ${SOPS_SETTINGS} covers it (narrow its path_regex if that is not meant)`
            : undefined;
    };
    const observations = [];
    let targets = 0;
    for (const file of new Set([...changed, ...decrypted])) {
        const reason = whySecret(file);
        const text = reason || DATA_FILE.test(file) ? textOf(head.tree, file) : '';
        const leaves = sopsLeaves(text, file);
        if (!leaves && !(reason && text.trim()))
            continue;
        targets++;
        const clear = leaves && wronglyClear(leaves, text);
        if (clear?.length === 0)
            continue;
        const fault = clear
            ? `This encrypted file holds ${listed(clear)} in clear. Take that out, and add it with \`sops edit\`.`
            : `This file is not encrypted, though ${reason ?? ''}. Encrypt it with \`sops encrypt --in-place\`.`;
        const message = `${fault} If it was pushed, change the secret too, since git keeps the history.`;
        observations.push({ severity: 'error', message, path: file });
    }
    return { targets, observations };
}
/** A file past the limit on size is a data set, and no reason to stop the checks. */
function textOf(tree, file) {
    try {
        return tree.text(file) ?? '';
    }
    catch (error) {
        if (error instanceof RangeError)
            return '';
        throw error;
    }
}
/** With `--input-type`, a file such as .env.production has another format than its name gives. */
function sopsLeaves(text, file) {
    if (!text.includes('ENC['))
        return undefined;
    for (const name of [file, '.env', '.ini', '.yaml']) {
        const leaves = (0,sops/* readSops */.m)(text, name);
        if (leaves)
            return leaves;
    }
    return undefined;
}
/** The keys of the values that the file's own selector would have encrypted. */
function wronglyClear(leaves, text) {
    const [, negation = 'un', kind = 'suffix', written = '_unencrypted'] = [...text.matchAll(SELECTOR)].at(-1) ?? [];
    const value = /^["']/.test(written) ? (0,yaml/* decodeYaml */.S)(written) : written;
    if (typeof value !== 'string')
        return [];
    const pattern = kind === 'regex' ? goPattern(value) : undefined;
    // Comments choose the values, or the pattern is beyond us.
    if (kind !== 'suffix' && !pattern)
        return [];
    const matches = (key) => typeof key === 'string' && (pattern?.test(key) ?? key.endsWith(value));
    return leaves
        .filter(({ at, encrypted }) => !encrypted && at.some(matches) === (negation === ''))
        .map(({ at }) => at.join('.'));
}
/** As in sops, the nearest .sops.yaml holds, and its patterns see the path from its own folder. */
function ruleMatcher({ paths, tree }) {
    const rulesIn = (0,remembered/* remembered */.H)((folder) => {
        const settings = (0,yaml/* decodeYaml */.S)(tree.text(external_node_path_default().posix.join(folder, SOPS_SETTINGS)) ?? '{}');
        const rules = settings instanceof Map ? settings.get('creation_rules') : undefined;
        return (Array.isArray(rules) ? rules : []).flatMap((rule) => {
            if (!(rule instanceof Map))
                return [];
            const [source, keys] = [rule.get('path_regex'), rule.get('encrypted_regex')];
            const pattern = typeof source === 'string' && ABOUT_SECRETS.test(source) && goPattern(source);
            return pattern ? { paths: pattern, keys: typeof keys === 'string' ? goPattern(keys) : undefined } : [];
        });
    });
    return (file) => {
        if (!DATA_FILE.test(file) || ALWAYS_CLEAR.test(file) || SAMPLE.test(external_node_path_default().posix.basename(file)))
            return false;
        const folder = (0,repo_paths/* foldersUpFrom */.tD)((0,repo_paths/* parentOf */.gN)(file)).find((one) => paths.has((0,repo_paths/* childOf */.GG)(one, SOPS_SETTINGS))) ?? '.';
        const rule = rulesIn(folder).find((one) => one.paths.test(external_node_path_default().posix.relative(folder, file)));
        // A file with none of the keys that the rule encrypts holds no secret.
        return rule?.keys ? mayHaveKey(textOf(tree, file), rule.keys) : rule !== undefined;
    };
}
/** Takes every word before a colon or an equals sign for a key, which holds in each format. */
function mayHaveKey(text, pattern) {
    return [...text.matchAll(/(?<![\w./-])([\w./-]+)["']?[ \t]*[:=]/g)].some(([, key = '']) => pattern.test(key));
}
/** Undefined for the little of Go's syntax that ours lacks. */
function goPattern(source) {
    try {
        return new RegExp(source.replaceAll('(?i)', '').replaceAll('(?P<', '(?<'), source.includes('(?i)') ? 'i' : '');
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/shared/runner/engine.ts
var runner_engine = __webpack_require__(45456);
// EXTERNAL MODULE: ./src/shared/runner/tool-output.ts
var tool_output = __webpack_require__(6096);
;// CONCATENATED MODULE: ./src/shared/checks/commands.ts






/** Runs a command of the user's own in the checkout, where it finds git and its own settings. */
async function checkWithCommand(run, command, targets) {
    const { cwd: root, env, signal } = run.options;
    const places = placesFor(command, targets);
    if (places.length === 0)
        return { targets: 0, observations: [] };
    const [name = '', ...args] = command.run;
    if (run.index.paths.has(external_node_path_default().posix.normalize(name)) && name.includes('/') && !(0,runner_engine/* findProgram */.Kp)(name, env, root))
        throw new errors/* TerraceError */.HR(`${name} is not executable. Run \`git add --chmod=+x\` and \`chmod +x\` on it.`);
    const program = (0,runner_engine/* requireProgram */.qi)(name, env, root);
    const observations = await forEachTarget(run, places, ({ folder }) => folder, async ({ folder, variables }) => {
        const options = {
            cwd: external_node_path_default().join(root, folder),
            env: { ...env, ...variables, TERRACE_ROOT: root },
            signal,
        };
        const outcome = await (0,runner_process/* runProcess */.R3)(program, args, options);
        if (outcome.exitCode !== 0)
            throw (0,tool_output/* toolFailure */.Lu)(name, outcome);
        return [];
    });
    return { targets: places.length, observations };
}
function placesFor(command, { files, deletes, units, modules }) {
    switch (command.in) {
        case 'repository':
            return deletes || files.length + units.length + modules.length > 0 ? [{ folder: '.' }] : [];
        case 'module':
            return modules.map((folder) => ({ folder }));
        case 'unit': {
            // A generated unit has no folder in the checkout, so its stack's stands in.
            const places = units.map(({ path: own, stack, environment, variables }) => [
                `${environment}:${stack ?? own}`,
                { folder: stack ?? own, variables: { ...variables, TERRACE_ENVIRONMENT: environment } },
            ]);
            return [...new Map(places).values()];
        }
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
;// CONCATENATED MODULE: ./src/shared/runner/formatters.ts


// Both rewrite the files directly in `folder`.
async function formatWithEngine(engine, folder, options) {
    const outcome = await (0,runner_process/* runProcess */.R3)(engine, ['fmt', '-no-color', '-list=false', '-write=true', folder], options);
    if (outcome.exitCode !== 0)
        throw (0,tool_output/* toolFailure */.Lu)('fmt', outcome);
}
async function formatWithTerragrunt(terragrunt, folder, options) {
    // Any option can come from a variable, and TG_CHECK, TG_FILE or TG_FILTER would leave files untouched.
    const env = (0,runner_process/* withoutVariables */.KC)(options.env, /^(TG|TERRAGRUNT)_(?!VERSION$)/);
    const args = ['hcl', 'fmt', '--no-color', '--log-level', 'error', '--working-dir', folder];
    const outcome = await (0,runner_process/* runProcess */.R3)(terragrunt, args, { ...options, env });
    if (outcome.exitCode !== 0)
        throw (0,tool_output/* toolFailure */.Lu)('terragrunt hcl fmt', outcome);
}

;// CONCATENATED MODULE: ./src/shared/checks/files-read.ts



const CALL = /(template)?file\(\s*[^\n]*?["/}]((?:[\w-][\w.-]*\/)?[\w-][\w.-]*\.(?:tf|tofu|tfvars|hcl))"/g;
/** Whether a Terragrunt configuration names a file in `file` or `templatefile`. */
function readByTerragrunt(index) {
    return namedIn(index, isConfiguration, false);
}
/** Whether a configuration or a module names a file in `templatefile`. */
function readAsTemplate(index) {
    return namedIn(index, (file) => isConfiguration(file) || (0,file_kinds/* isLoadedCode */.vh)(file), true);
}
function isConfiguration(file) {
    return file.endsWith('.hcl') && !TEST_FILE.test(file);
}
/** A file is known by its last folder, or as its reader's neighbour. */
function namedIn({ paths, tree }, isReader, onlyTemplates) {
    const names = new Set();
    for (const reader of [...paths].filter(isReader)) {
        for (const [, template, name = ''] of (tree.text(reader) ?? '').matchAll(CALL))
            if (template || !onlyTemplates)
                names.add(name.includes('/') ? name : (0,repo_paths/* childOf */.GG)((0,repo_paths/* parentOf */.gN)(reader), name));
    }
    return (file) => names.has(file) || names.has(file.split('/').slice(-2).join('/'));
}

;// CONCATENATED MODULE: ./src/shared/checks/formatting.ts








const ENGINE_FILE = /\.(tf|tofu|tfvars|(tftest|tofutest|tfmock)\.hcl)$/;
/** Hidden files are other tools' settings, and these endings are other programs' languages. */
const OTHER_HCL = /(^|\/)\.[^/]*$|\.(pkr|pkrvars|nomad)\.hcl$/;
/** One process for each formatter, however many files there are. */
async function checkFormatting(run, files) {
    const { index, options } = run;
    const { env, cwd } = options;
    // A link is formatted where it leads.
    const isFile = (file) => external_node_fs_default().lstatSync(external_node_path_default().join(cwd, file), { throwIfNoEntry: false })?.isFile();
    const hclFiles = files.filter((one) => one.endsWith('.hcl') && !ENGINE_FILE.test(one) && !OTHER_HCL.test(one));
    const usesTerragrunt = () => [...index.paths].some(file_kinds/* isTerragruntFile */.lx);
    const formatters = [
        {
            files: files.filter((file) => ENGINE_FILE.test(file) && isFile(file)),
            extension: '.tf',
            async format(folder) {
                const engine = (0,runner_engine/* findEngine */.GO)(env, cwd);
                await formatWithEngine(engine, folder, options);
                return `${external_node_path_default().basename(engine)} fmt`;
            },
        },
        {
            files: hclFiles.length > 0 && usesTerragrunt() ? hclFiles.filter(isFile) : [],
            extension: '.hcl',
            async format(folder) {
                await formatWithTerragrunt((0,runner_engine/* requireProgram */.qi)('terragrunt', env, cwd), folder, options);
                return 'terragrunt hcl fmt';
            },
        },
    ].filter((formatter) => formatter.files.length > 0);
    const observations = await forEachTarget(run, formatters, () => '.', (formatter) => compareWithFormatted(run, formatter));
    // A template need not parse, and formatting would turn its "${name}" into a bare name.
    const isTemplate = observations.length > 0 ? readAsTemplate(index) : undefined;
    return {
        targets: formatters.reduce((sum, one) => sum + one.files.length, 0),
        observations: observations.filter((one) => !isTemplate?.(one.path)),
    };
}
/** Formats copies and compares, as the tools' own reports differ between versions and give no line. */
async function compareWithFormatted({ scratch, options }, { files, extension, format }) {
    const folder = scratch.emptyFolder();
    const observations = [];
    const copies = files.flatMap((file, number) => {
        const text = external_node_fs_default().readFileSync(external_node_path_default().join(options.cwd, file), 'utf8');
        const body = (0,parser/* tryParse */.x6)(text, file);
        // A formatter stops at the first file that does not parse.
        if (body instanceof parser/* HclSyntaxError */.j) {
            observations.push({
                severity: 'error',
                message: `Syntax error: ${body.reason}`,
                path: file,
                line: body.line,
            });
            return [];
        }
        const copy = external_node_path_default().join(folder, `${number}${extension}`);
        external_node_fs_default().writeFileSync(copy, text);
        return [{ file, text, copy }];
    });
    const command = await format(folder);
    for (const { file, text, copy } of copies) {
        const formatted = external_node_fs_default().readFileSync(copy, 'utf8');
        if (formatted === text)
            continue;
        const wanted = formatted.split('\n');
        const lines = text.split('\n');
        const differing = lines.findIndex((line, at) => line !== wanted[at]);
        const cause = text.startsWith('\uFEFF') ? 'starts with a byte-order mark' : 'is not formatted';
        const message = `The file ${cause}. Run \`${command}\`.`;
        observations.push({ severity: 'error', message, path: file, line: differing + 1 || lines.length });
    }
    return observations;
}

;// CONCATENATED MODULE: ./src/shared/runner/module-commands.ts


function toDiagnostic({ severity, summary, detail, range, snippet }) {
    const values = snippet?.values?.map(({ traversal, statement }) => `${traversal} ${statement}`) ?? [];
    const message = [detail ? `${summary}: ${detail}` : summary, ...values].join('\n');
    return { severity, message, file: range?.filename, line: range?.start.line };
}
/** Installs providers and modules. Returns the errors. */
async function initModule(engine, options) {
    const outcome = await (0,runner_process/* runProcess */.R3)(engine, ['init', '-backend=false', '-input=false', '-no-color'], options);
    if (outcome.exitCode === 0)
        return [];
    // Older engines have no `init -json`, and Terraform's leaves errors in the configuration as text.
    const [, ...all] = outcome.stderr.split(/^Error: /m);
    const errors = all.filter((text) => !text.startsWith('Terraform encountered problems during initiali'));
    if (errors.length === 0)
        throw (0,tool_output/* toolFailure */.Lu)('init', outcome);
    return errors.map((text) => {
        const [, file, line] = /^ {2}on (.+) line (\d+)(?:, in .*)?:$/m.exec(text) ?? [];
        const prose = text.replace(/^ {2}on .+ line \d+.*:\n(?: .*\n)*/m, '').split(/^Warning: /m)[0] ?? '';
        const message = prose
            .trim()
            .replace(/\n{2,}/, ': ')
            .replace(/(?<=\S)\n(?=\S)/g, ' ');
        return { severity: 'error', message, file, line: line === undefined ? undefined : Number(line) };
    });
}
/** Downloads the modules that a module calls into TF_DATA_DIR, and writes nothing else. */
async function getModules(engine, options) {
    const outcome = await (0,runner_process/* runProcess */.R3)(engine, ['get', '-no-color'], options);
    if (outcome.exitCode !== 0)
        throw (0,tool_output/* toolFailure */.Lu)('get', outcome);
}
async function validateModule(engine, options) {
    const outcome = await (0,runner_process/* runProcess */.R3)(engine, ['validate', '-json'], options);
    const { diagnostics = [] } = (0,tool_output/* parseOutput */.Fw)('validate', outcome);
    if (outcome.exitCode !== 0 && !diagnostics.some(({ severity }) => severity === 'error'))
        throw (0,tool_output/* toolFailure */.Lu)('validate', outcome);
    return diagnostics.map(toDiagnostic);
}
/** Runs every test file in the folder. */
async function testModule(engine, options) {
    const outcome = await (0,runner_process/* runProcess */.R3)(engine, ['test', '-json'], options);
    const events = outcome.stdout
        .split('\n')
        .filter((line) => line.startsWith('{') && line.endsWith('}'))
        .map((line) => JSON.parse(line));
    const diagnostics = events.flatMap((event) => {
        const { diagnostic, test_cleanup, '@testfile': file, '@testrun': run } = event;
        if (event.type === 'test_cleanup' || event.type === 'test_interrupt') {
            const left = test_cleanup?.failed_resources?.map(({ instance }) => instance) ?? [];
            return [{ severity: 'error', message: [event['@message'], ...left].join('\n'), file }];
        }
        // Warnings repeat those of validate, once for each run.
        if (diagnostic?.severity !== 'error')
            return [];
        const found = toDiagnostic(diagnostic);
        return [{ ...found, file: found.file ?? file, message: (run ? `run "${run}": ` : '') + found.message }];
    });
    if (outcome.exitCode !== 0 && diagnostics.length === 0)
        throw (0,tool_output/* toolFailure */.Lu)('test', outcome);
    return diagnostics;
}

;// CONCATENATED MODULE: ./src/shared/runner/tflint.ts


/** Installs the plugins that `config` names. */
async function installTflintPlugins(config, options) {
    const outcome = await (0,runner_process/* runProcess */.R3)('tflint', ['--init', '--no-color', `--config=${config}`], options);
    if (outcome.exitCode !== 0)
        throw (0,tool_output/* toolFailure */.Lu)('tflint --init', outcome);
}
/** Lints the module in `folder`. Paths, given and returned, start from `options.cwd`. */
async function runTflint(folder, config, options) {
    const args = ['--format=json', `--chdir=${folder}`, ...(config ? [`--config=${config}`] : [])];
    const outcome = await (0,runner_process/* runProcess */.R3)('tflint', args, options);
    const { issues, errors } = (0,tool_output/* parseOutput */.Fw)('tflint', outcome);
    if (outcome.exitCode !== 0 && issues.length + errors.length === 0)
        throw (0,tool_output/* toolFailure */.Lu)('tflint', outcome);
    const at = (range) => ({ file: range?.filename, line: range?.start.line });
    // With `force = true` in its configuration, tflint reports issues and still passes.
    const fails = outcome.exitCode !== 0;
    return [
        ...errors.map(({ summary, message, range }) => ({
            severity: 'error',
            message: summary ? `${summary}: ${message}` : message,
            ...at(range),
        })),
        ...issues.map(({ rule, message, range }) => ({
            severity: fails && rule.severity !== 'info' ? 'error' : 'warning',
            message: `${message} (${rule.name})`,
            ...at(range),
        })),
    ];
}

;// CONCATENATED MODULE: ./src/shared/checks/linting.ts









const TFLINT_SETTINGS = /(^|\/)\.tflint\.hcl$/;
async function checkWithTflint(run, modules) {
    const { index, scratch, options } = run;
    if (modules.length === 0)
        return { targets: 0, observations: [] };
    (0,runner_engine/* requireProgram */.qi)('tflint', options.env, options.cwd);
    const { TFLINT_CONFIG_FILE: named, TFLINT_PLUGIN_DIR: pluginFolder } = options.env;
    // tflint would take a relative folder from each module's folder.
    const plugins = pluginFolder ? { TFLINT_PLUGIN_DIR: external_node_path_default().resolve(options.cwd, pluginFolder) } : {};
    const atRoot = { ...options, env: { ...options.env, ...plugins } };
    const configs = new Map(modules.map((folder) => [folder, named || nearestSettings(index, folder)]));
    // One at a time, since they install into one folder.
    for (const config of new Set(configs.values()))
        if (config)
            await installTflintPlugins(external_node_path_default().resolve(options.cwd, config), atRoot);
    const observations = await forEachTarget(run, modules, (folder) => folder, async (folder) => {
        const config = configs.get(folder);
        let { env } = atRoot;
        if (config && followsRemoteModules(index, config) && index.module(folder).calls.length > 0) {
            env = { ...env, TF_DATA_DIR: scratch.emptyFolder() };
            await getModules((0,runner_engine/* findEngine */.GO)(env, options.cwd), {
                ...options,
                env,
                cwd: external_node_path_default().join(options.cwd, folder),
            });
        }
        const diagnostics = await runTflint(folder, config && external_node_path_default().resolve(options.cwd, config), {
            ...atRoot,
            env,
        });
        return diagnostics.map((one) => place(index, one, one.file && external_node_path_default().relative(options.cwd, external_node_path_default().resolve(options.cwd, one.file)), folder));
    });
    return { targets: modules.length, observations };
}
/** tflint itself looks only in the module's own folder, and so would miss the repository's file. */
function nearestSettings(index, start) {
    return (0,repo_paths/* foldersUpFrom */.tD)(start)
        .map((folder) => (0,repo_paths/* childOf */.GG)(folder, '.tflint.hcl'))
        .find((file) => index.paths.has(file));
}
function followsRemoteModules({ tree }, config) {
    const body = (0,parser/* tryParse */.x6)(tree.text(config) ?? '', config);
    if (body instanceof parser/* HclSyntaxError */.j)
        return false;
    return (0,syntax/* blocksOf */.SH)(body, 'config').some((block) => (0,syntax/* literalText */.bK)(block.body.attributes.get('call_module_type')?.value) === 'all');
}

;// CONCATENATED MODULE: ./src/shared/checks/test-safety.ts




const testBlocks = {
    run: { labels: 1, blocks: { module: { labels: 0 } } },
    provider: { labels: 1 },
    mock_provider: { labels: 1 },
};
/** Decides from the HCL alone. Whatever cannot be shown to be harmless counts as applying. */
function readTestFile(index, folder, file) {
    const text = index.tree.text(file);
    if (text === undefined)
        return { file, folders: [folder], applies: 'it is outside the repository' };
    const body = (0,parser/* tryParse */.x6)(text, file, testBlocks);
    if (body instanceof parser/* HclSyntaxError */.j)
        return { file, folders: [folder], applies: 'it does not parse', syntaxError: body };
    const runs = (0,syntax/* blocksOf */.SH)(body, 'run').map((run) => {
        const [other] = (0,syntax/* blocksOf */.SH)(run.body, 'module');
        return { run, root: other ? moduleCall({ ...other, file }, folder).folder : folder };
    });
    const folders = [...new Set([folder, ...runs.flatMap(({ root }) => root ?? [])])];
    for (const { run, root } of runs) {
        if (nameIn(run.body.attributes.get('command')?.value) === 'plan')
            continue;
        const reason = root === undefined ? 'loads a remote module' : whyReal(index, root, mocksOf(body, run));
        if (reason)
            return { file, folders, applies: `run "${run.labels.join()}" applies and ${reason}` };
    }
    return { file, folders, applies: undefined };
}
/** For each provider configuration that the test gives a run: whether it is a mock. */
function mocksOf(test, run) {
    const given = new Map([
        ...(0,syntax/* blocksOf */.SH)(test, 'mock_provider').map((block) => [configurationName(block), true]),
        ...(0,syntax/* blocksOf */.SH)(test, 'provider').map((block) => [configurationName(block), false]),
    ]);
    const passed = run.body.attributes.get('providers');
    if (!passed)
        return given;
    const entries = [...entriesOf(passed.value)];
    return new Map(entries.map(([name, value]) => [name ?? '', given.get(nameIn(value) ?? '') === true]));
}
function whyReal(index, folder, mocks) {
    const root = index.module(folder);
    const rootProviders = providersOf(root.blocks);
    const sourceOf = (name) => rootProviders.get(name)?.source ?? `hashicorp/${name}`;
    const configurations = [
        ...mocks.keys(),
        ...root.blocks.filter(({ type }) => type === 'provider').map(configurationName),
    ];
    /** A provider counts as mocked only if all its configurations are, as any of them may be passed down. */
    const isMocked = (source) => {
        const own = configurations.filter((one) => sourceOf(one.split('.')[0] ?? '') === source);
        return own.some((one) => !one.includes('.')) && own.every((one) => mocks.get(one) === true);
    };
    for (const module of index.closure([folder])) {
        const reason = whyModuleIsReal(module, module === root, isMocked);
        if (reason)
            return reason;
    }
    return undefined;
}
function whyModuleIsReal({ folder, blocks, calls, readable }, isRoot, isMocked) {
    if (!readable)
        return `${folder} cannot be read`;
    if (calls.some((call) => call.folder === undefined))
        return `${folder} calls a remote module`;
    const providers = providersOf(blocks);
    for (const block of blocks) {
        if (block.type === 'provider' && !isRoot)
            return `${folder} configures a provider of its own`;
        if (block.type === 'action')
            return `${folder} has an action`;
        if (block.type !== 'resource')
            continue;
        if ((0,syntax/* blocksOf */.SH)(block.body, 'provisioner').length > 0)
            return `${block.labels.join('.')} has a provisioner`;
        const name = providerNameOf(block);
        if (name !== BUILT_IN_PROVIDER && !isMocked(providers.get(name)?.source ?? ''))
            return `the provider ${name} is not mocked`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/shared/checks/module-tests.ts










/** Runs the tests of each module that has changed, or that loads one that has. */
async function checkTests(run, { changedModules, leavesOut }, applyingTests) {
    const { index, options } = run;
    const changed = new Set(changedModules);
    const linking = changedModules.filter((folder) => linkedTests(run, folder).length > 0);
    const affected = [...new Set(changed.size > 0 ? [...index.foldersWithTests(), ...linking] : [])]
        .filter((folder) => !leavesOut(folder))
        .map((folder) => ({
        folder,
        tests: [...index.testFiles(folder), ...linkedTests(run, folder)]
            .filter((file) => TEST_FILE.test(file))
            .map((file) => readTestFile(index, folder, file)),
    }))
        .filter(({ tests }) => index.closure(tests.flatMap(({ folders }) => folders)).some(({ folder }) => changed.has(folder)));
    if (affected.length === 0)
        return { targets: 0, observations: [] };
    const engine = (0,runner_engine/* findEngine */.GO)(options.env, options.cwd);
    const { name } = await run.providers.versionOf(engine, options);
    const whyLeftOut = ({ file, applies }) => {
        if (name === 'Terraform' && file.includes('.tofutest.'))
            return 'it is for OpenTofu';
        return applyingTests ? undefined : applies;
    };
    const tests = affected.flatMap((one) => one.tests);
    const broken = tests.flatMap(({ file, syntaxError: error }) => error ? [{ severity: 'error', message: error.reason, path: file, line: error.line }] : []);
    const leftOut = tests.flatMap((test) => {
        const reason = test.syntaxError ? undefined : whyLeftOut(test);
        return reason ? [`${test.file} (${reason})`] : [];
    });
    const suites = affected
        .map(({ folder, tests }) => ({
        folder,
        files: tests.filter((test) => !test.syntaxError && !whyLeftOut(test)).map(({ file }) => file),
    }))
        .filter(({ files }) => files.length > 0);
    const observations = await forEachTarget(run, suites, ({ folder }) => folder, (suite) => runSuite(run, engine, suite));
    return {
        targets: suites.length,
        observations: [...broken, ...observations],
        notes: leftOut.length > 0 ? [`These tests were not run: ${listed(leftOut)}.`] : [],
    };
}
/** The entries of a module's `tests` when it is a link or a submodule. The engine follows it, and git does not. */
function linkedTests({ index, options }, folder) {
    const tests = (0,repo_paths/* childOf */.GG)(folder, 'tests');
    const onDisk = external_node_path_default().join(options.cwd, tests);
    if (!index.paths.has(tests) || !external_node_fs_default().statSync(onDisk, { throwIfNoEntry: false })?.isDirectory())
        return [];
    return external_node_fs_default().readdirSync(onDisk).map((name) => (0,repo_paths/* childOf */.GG)(tests, name));
}
async function runSuite(run, engine, { folder, files }) {
    const { index, scratch, providers } = run;
    const cwd = scratch.standInFor(folder);
    // The other test files are not even there, so no option or variable can make the engine run one.
    const others = [...index.filesUnder(folder), ...linkedTests(run, folder)].filter((file) => !TEST_FILE.test(file) && file !== (0,repo_paths/* childOf */.GG)(folder, 'tests'));
    scratch.copy([...others, ...files], folder, cwd, { keepsLinks: true });
    const options = { ...run.options, cwd };
    // Tests may hold credentials, so a lock file's checksums stay in force. They rule out the shared cache.
    let diagnostics = index.paths.has(external_node_path_default().posix.join(folder, file_kinds/* LOCK_FILE */.FI))
        ? await initModule(engine, {
            ...options,
            env: { ...options.env, TF_PLUGIN_CACHE_DIR: scratch.emptyFolder() },
        })
        : await providers.init(engine, options);
    if (diagnostics.length === 0)
        diagnostics = await testModule(engine, options);
    await external_node_fs_default().promises.rm(cwd, { recursive: true, force: true });
    return diagnostics.map((one) => place(index, one, one.file && scratch.repositoryPath(folder, cwd, one.file), folder));
}

// EXTERNAL MODULE: ./src/shared/checks/policy-set.ts + 1 modules
var policy_set = __webpack_require__(63571);
;// CONCATENATED MODULE: ./src/shared/checks/policy-check.ts



/** A change to the policies alone plans nothing, so the plan gate would meet a broken one only after the merge. */
async function checkPoliciesLoad(context, { base, head }, scratch) {
    const sources = head.settings.policies.length > 0 ? (0,policy_set/* readPolicies */.h9)(head) : undefined;
    if (!sources || (base && (0,external_node_util_.isDeepStrictEqual)(sources, (0,policy_set/* readPolicies */.h9)(base))))
        return { targets: 0, observations: [] };
    (0,runner_engine/* requireProgram */.qi)('conftest', context.env, context.git.root);
    await (0,policy_set/* loadPolicies */.hd)(context, sources, scratch.emptyFolder());
    return { targets: sources.folders.length, observations: [] };
}

;// CONCATENATED MODULE: ./src/shared/checks/provider-cache.ts



/** Lets the modules of a run share one download of each provider, which the engines do not make safe. */
class ProviderCache {
    #scratch;
    #oneAtATime = (0,scheduler/* limiter */.TA)(1);
    #versions = new Map();
    #ownFolder;
    constructor(scratch) {
        this.#scratch = scratch;
    }
    versionOf(engine, { env, cwd }) {
        const version = this.#versions.get(engine) ?? (0,runner_engine/* engineVersion */.TR)(engine, env, cwd);
        this.#versions.set(engine, version);
        return version;
    }
    /** For a throwaway copy whose lock file, if it has one, holds no checksums. */
    async init(engine, options) {
        const env = {
            ...options.env,
            TF_PLUGIN_CACHE_DIR: options.env.TF_PLUGIN_CACHE_DIR || (this.#ownFolder ??= this.#scratch.emptyFolder()),
            // Otherwise a provider with no checksum is downloaded again, over the copy that another module is running.
            TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true',
        };
        const init = () => initModule(engine, { ...options, env });
        return (0,runner_engine/* locksPluginCache */.w)(await this.versionOf(engine, options)) ? init() : this.#oneAtATime(init);
    }
}

;// CONCATENATED MODULE: ./src/shared/runner/trivy.ts


/** Scans every module under `folder`, from which paths start. trivy.yaml and .trivyignore are `options.cwd`'s. */
async function runTrivy(folder, options) {
    const args = [
        'config',
        '--misconfig-scanners',
        'terraform',
        '--skip-version-check',
        '--disable-telemetry',
        // These three override a trivy.yaml that was written for another use.
        '--format',
        'json',
        '--output',
        '',
        '--exit-code',
        '0',
        folder,
    ];
    const outcome = await (0,runner_process/* runProcess */.R3)('trivy', args, options);
    if (outcome.exitCode !== 0)
        throw (0,tool_output/* toolFailure */.Lu)('trivy', outcome);
    const { Results = [] } = (0,tool_output/* parseOutput */.Fw)('trivy', outcome);
    const found = Results.flatMap(({ Target, Misconfigurations = [] }) => Misconfigurations.filter(({ Status }) => Status === 'FAIL').map(({ ID, Message, Resolution, Severity, CauseMetadata }) => ({
        severity: Severity === 'HIGH' || Severity === 'CRITICAL' ? 'error' : 'warning',
        message: `${[Message, Resolution].join(' ').trim()} (${ID}, ${Severity.toLowerCase()})`,
        file: Target,
        line: CauseMetadata?.StartLine,
    })));
    // Trivy logs a file or module that it cannot read, and passes without it.
    const unread = [...outcome.stderr.matchAll(/\tERROR\t\[terraform [^\]]*\] (.*)/g)].map(([, text = '']) => ({
        severity: 'error',
        message: `Trivy left out part of a module. ${text.replace('\t', ': ')}`,
        file: /\bfile_path="([^"]+)"/.exec(text)?.[1],
    }));
    return [...found, ...unread];
}

;// CONCATENATED MODULE: ./src/shared/checks/scanning.ts




const TRIVY_SETTINGS = /^(trivy\.yaml|\.trivyignore(\.ya?ml)?)$/;
/** One scan of a copy that holds just these modules, since Trivy takes seconds to load its checks. */
async function checkWithTrivy(run, modules) {
    const { index, scratch, options, limited } = run;
    if (modules.length === 0)
        return { targets: 0, observations: [] };
    (0,runner_engine/* requireProgram */.qi)('trivy', options.env, options.cwd);
    const copy = scratch.emptyFolder();
    for (const { folder } of index.closure(modules)) {
        const files = index.filesUnder(folder, (below) => !index.isModule(below));
        scratch.copy(files, '.', copy);
        // Trivy follows no links, and a linked versions.tf or variables.tf is common.
        for (const file of new Set(index.module(folder).blocks.map((block) => block.file)))
            scratch.write(copy, file, index.tree.text(file) ?? '');
    }
    const diagnostics = await limited(() => runTrivy(copy, options));
    const observations = diagnostics.map((one) => {
        const folder = [one.file ?? '.', external_node_path_default().posix.dirname(one.file ?? '.')].find((at) => index.isModule(at));
        return place(index, one, one.file, folder ?? '.');
    });
    return { targets: modules.length, observations };
}

// EXTERNAL MODULE: ./src/shared/runner/folders.ts
var folders = __webpack_require__(44801);
;// CONCATENATED MODULE: ./src/shared/checks/scratch.ts



/**
 * A temporary stand-in for the checkout, since init and tests write into the module's folder. A module is
 * copied beside where it belongs, among links to the rest of the checkout, so `../` leads where it did and
 * nothing else is copied.
 */
class Scratch {
    #checkout;
    #folder;
    #copies = 0;
    /** The folders that hold copies, by their path in the repository. */
    #opened = new Set();
    constructor(checkout) {
        this.#checkout = checkout;
    }
    get #top() {
        return (this.#folder ??= (0,folders/* temporaryFolder */.yy)('check'));
    }
    emptyFolder() {
        return external_node_fs_default().mkdtempSync(external_node_path_default().join(this.#top, 'folder-'));
    }
    /** A new, empty folder from which the rest of the repository looks as it does from `folder`. */
    standInFor(folder) {
        const parent = folder === '.' ? this.#top : this.#open(external_node_path_default().posix.dirname(folder));
        const standIn = external_node_path_default().join(parent, `terrace-copy-${++this.#copies}`);
        external_node_fs_default().mkdirSync(standIn);
        return standIn;
    }
    /**
     * A real folder with a link to each entry of `folder`. It has another name than the link to `folder` itself,
     * which a running tool may be following: only its depth and its neighbours matter.
     */
    #open(folder) {
        const names = folder === '.' ? [] : folder.split('/');
        const opened = external_node_path_default().join(this.#top, 'repository', ...names.map((name) => `${name}.terrace`));
        if (this.#opened.has(folder))
            return opened;
        if (folder !== '.')
            this.#open(external_node_path_default().posix.dirname(folder));
        external_node_fs_default().mkdirSync(opened);
        for (const name of external_node_fs_default().readdirSync(external_node_path_default().join(this.#checkout, folder))) {
            if (name !== '.git')
                external_node_fs_default().symlinkSync(external_node_path_default().join(this.#checkout, folder, name), external_node_path_default().join(opened, name));
        }
        this.#opened.add(folder);
        return opened;
    }
    /** Copies files that are under `from` in the checkout. A link stays a link only if `keepsLinks`. */
    copy(files, from, to, { keepsLinks = false } = {}) {
        for (const file of files) {
            const source = external_node_path_default().join(this.#checkout, file);
            const target = external_node_path_default().join(to, external_node_path_default().posix.relative(from, file));
            const stats = external_node_fs_default().lstatSync(source, { throwIfNoEntry: false });
            if (!stats || !(keepsLinks || stats.isFile()))
                continue;
            if (!makeRoom(to, target))
                continue;
            if (stats.isFile()) {
                external_node_fs_default().copyFileSync(source, target, (external_node_fs_default()).constants.COPYFILE_FICLONE);
                external_node_fs_default().chmodSync(target, stats.mode | 0o200);
            }
            else {
                external_node_fs_default().symlinkSync(source, target);
            }
        }
    }
    /** Replaces `name` inside `folder`. Nothing is written outside it, whatever the name or the links there. */
    write(folder, name, text) {
        const target = external_node_path_default().resolve(folder, name);
        if (makeRoom(folder, target))
            external_node_fs_default().writeFileSync(target, text);
    }
    /** The repository's path for `file`, which a tool named from `standIn`. Undefined if it is outside. */
    repositoryPath(folder, standIn, file) {
        const absolute = external_node_path_default().resolve(standIn, file);
        const found = absolute.startsWith(`${this.#top}/`)
            ? external_node_path_default().posix.join(folder, external_node_path_default().relative(standIn, absolute))
            : external_node_path_default().relative(this.#checkout, absolute);
        return found.startsWith('../') ? undefined : found;
    }
    remove() {
        if (this.#folder)
            external_node_fs_default().rmSync(this.#folder, { recursive: true, force: true });
    }
}
/** Makes the folders above `target` and removes what is there. False if the way to it leaves `folder`. */
function makeRoom(folder, target) {
    if (!target.startsWith(`${folder}/`))
        return false;
    let parent = folder;
    for (const name of external_node_path_default().relative(folder, target).split('/').slice(0, -1)) {
        parent = external_node_path_default().join(parent, name);
        const stats = external_node_fs_default().lstatSync(parent, { throwIfNoEntry: false });
        if (!stats)
            external_node_fs_default().mkdirSync(parent);
        else if (!stats.isDirectory())
            return false;
    }
    external_node_fs_default().rmSync(target, { recursive: true, force: true });
    return true;
}

// EXTERNAL MODULE: ./src/shared/repo/globs.ts
var globs = __webpack_require__(39309);
;// CONCATENATED MODULE: ./src/shared/checks/targets.ts




/** The templates of `terragrunt scaffold`, which are named like code and are none. */
const SCAFFOLD = /(^|\/)\.boilerplate(\/|$)/;
/** Works out targets. What takes a pass over the whole repository is done only if needed, and once. */
class TargetFinder {
    #detection;
    #index;
    #environments;
    #affected;
    #all;
    #users;
    #isFragment;
    constructor(detection, index, environments) {
        this.#detection = detection;
        this.#index = index;
        this.#environments = environments?.length ? environments : undefined;
    }
    get affected() {
        const { base, selected, changedPaths } = this.#detection;
        return (this.#affected ??= this.#targetsOf(base ? changedPaths : this.#index.paths, selected.filter(({ status }) => status === 'changed' || status === 'added').map(({ unit }) => unit)));
    }
    /** For a check whose own settings have changed. */
    get all() {
        return (this.#all ??= this.#targetsOf(this.#index.paths, this.#detection.head.units().filter((unit) => this.#environments?.includes(unit.environment) ?? true)));
    }
    #targetsOf(paths, units) {
        const index = this.#index;
        const isListed = (0,globs/* pathMatcher */.k)(this.#detection.head.settings.ignore);
        const isIgnored = (one) => isListed(one) || SCAFFOLD.test(one);
        const changed = [...paths].filter((file) => !isIgnored(file));
        const folders = new Set(changed.filter((file) => !/\.md$/i.test(file)).map(repo_paths/* parentOf */.gN));
        const owners = new Set([...folders].flatMap((folder) => moduleOwning(index, folder) ?? []));
        const used = new Set(units.flatMap((unit) => unit.facts().moduleFolders));
        const leavesOut = (folder) => isIgnored(folder) || this.#servesOnlyOthers(folder);
        const counts = (folder) => used.has(folder) || (!leavesOut(folder) && (this.#standsAlone(folder) || this.#usersOf(folder)));
        const changedModules = [...owners].filter(counts);
        const recoded = new Set(changed.filter(file_kinds/* isLoadedCode */.vh).map(repo_paths/* parentOf */.gN));
        const modules = new Set([...changedModules, ...[...used].filter((folder) => index.isModule(folder))]);
        return {
            files: changed.filter((file) => index.paths.has(file)),
            deletes: changed.some((file) => !index.paths.has(file)),
            units,
            changedModules: changedModules.sort(),
            modules: [...modules].sort(),
            callers: () => index.callersOf(recoded).filter((one) => moduleOwning(index, one) === one && counts(one)),
            leavesOut,
        };
    }
    /** The environments whose units use a module. */
    #usersOf(folder) {
        if (!this.#users) {
            this.#users = new Map();
            for (const unit of this.#detection.head.units()) {
                for (const one of unit.facts().moduleFolders)
                    this.#users.set(one, (this.#users.get(one) ?? new Set()).add(unit.environment));
            }
        }
        return this.#users.get(folder);
    }
    #servesOnlyOthers(folder) {
        return this.#environments?.every((name) => this.#usersOf(folder)?.has(name) === false) ?? false;
    }
    /** False for fragments that Terragrunt copies into a module, such as a shared provider.tf. */
    #standsAlone(folder) {
        if (this.#index.isTerragruntUnit(folder))
            return false;
        const { blocks, readable } = this.#index.module(folder);
        if (readable && !blocks.some(({ type }) => ['resource', 'module', 'output'].includes(type)))
            return false;
        const isFragment = (this.#isFragment ??= readByTerragrunt(this.#index));
        return !this.#index.filesIn(folder).filter(file_kinds/* isLoadedCode */.vh).some(isFragment);
    }
}
/** The nearest module at or above a folder. The helper modules of a test belong to the module under test. */
function moduleOwning(index, start) {
    const tested = /^(?:(.*?)\/)?tests(?:\/|$)/.exec(start);
    if (tested && index.isModule(tested[1] ?? '.'))
        return tested[1] ?? '.';
    const nearest = (0,repo_paths/* foldersUpFrom */.tD)(start).find((one) => index.isModule(one) || index.isTerragruntUnit(one));
    return nearest !== undefined && index.isModule(nearest) ? nearest : undefined;
}

// EXTERNAL MODULE: ./src/shared/if-present.ts
var if_present = __webpack_require__(24768);
;// CONCATENATED MODULE: ./src/shared/checks/validate.ts












const BEFORE_PLAN = ['terragrunt-read-config', 'init-from-module', 'init', 'plan'];
/** Fills `checksums` with what init finds on this platform. */
async function checkValidity(run, head, targets, checksums) {
    const variants = variantsOf(run.index, head, targets);
    const observations = await forEachTarget(run, variants, ({ folder }) => folder, (variant) => validate(run, variant, checksums));
    const remote = targets.units.filter((unit) => localRoot(unit, run.index) === undefined);
    const notes = remote.length > 0
        ? [
            `Only the plan validates units with no module in this repository: ${listed(remote.map((one) => one.path))}.`,
        ]
        : [];
    return { targets: variants.length, observations, notes };
}
function localRoot(unit, index) {
    const folder = unit.facts().rootModule;
    return folder !== undefined && index.isModule(folder) ? folder : undefined;
}
function variantsOf(index, head, { units, changedModules, callers }) {
    const variants = new Map();
    const covered = new Set();
    const add = (folder, unit) => {
        const added = unit ? filesAddedBy(unit, folder, index) : { files: [], complete: true };
        const lockIn = (one) => index.tree.text(external_node_path_default().posix.join(one, file_kinds/* LOCK_FILE */.FI));
        const lock = versionsOnly(parseLockFile((unit && lockIn(unit.path)) ?? lockIn(folder) ?? ''));
        const engine = unit?.variables.TG_TF_PATH ?? unit?.facts().engine;
        const hooked = unit?.facts().hookCommands.some((command) => BEFORE_PLAN.includes(command)) ?? false;
        const key = JSON.stringify([folder, engine, lock, hooked, shapeOf(added)]);
        if (variants.has(key))
            return;
        variants.set(key, { folder, unit, added, lock, hooked });
        // The engine validates a module together with all that it calls.
        if (!covered.has(folder))
            for (const module of index.closure([folder]))
                covered.add(module.folder);
    };
    const addUnits = (some, wanted) => {
        for (const unit of some) {
            const folder = localRoot(unit, index);
            if (folder !== undefined && wanted(folder))
                add(folder, unit);
        }
    };
    addUnits(units, () => true);
    // A change can select none of a module's units, and the module may still need their generated files.
    const left = new Set([...changedModules, ...callers()].filter((folder) => !covered.has(folder)));
    if (left.size > 0)
        addUnits(head.units(), (folder) => left.has(folder));
    for (const folder of left)
        if (!covered.has(folder))
            add(folder);
    return [...variants.values()];
}
async function validate(run, variant, checksums) {
    const { folder, unit, added } = variant;
    const { index, scratch, providers, options: atRoot } = run;
    const engine = (0,runner_engine/* findEngine */.GO)(atRoot.env, atRoot.cwd, unit);
    const cwd = assemble(run, variant);
    const options = { ...atRoot, cwd, env: { ...atRoot.env, ...unit?.variables } };
    const modules = index.closure([folder]);
    const blocks = [rootBlocks(folder, added, index), ...modules.slice(1).map((one) => one.blocks)];
    const mayNeedProviders = blocks.some((some) => providersOf(some).size > 0) ||
        modules.some(({ readable, calls }) => !readable || calls.some((call) => call.folder === undefined));
    let diagnostics = await (mayNeedProviders ? providers.init(engine, options) : initModule(engine, options));
    if (diagnostics.length === 0) {
        const lock = (0,if_present/* textIfPresent */.W)(external_node_path_default().join(cwd, file_kinds/* LOCK_FILE */.FI)) ?? '';
        for (const provider of parseLockFile(lock))
            checksums.set(releaseOf(provider), provider.hashes);
        diagnostics = await validateModule(engine, options);
    }
    const hasExactData = !readsGuessedData(folder, added, index);
    const observations = diagnostics.map((diagnostic) => {
        const file = added.files.find(({ name }) => name === diagnostic.file);
        const isExact = hasExactData && file?.exact !== false;
        const judged = dependsOnUnknowns(diagnostic, variant, isExact) ? softened(diagnostic) : diagnostic;
        if (file && file.source === undefined) {
            const message = `In the generated file ${file.name}: ${judged.message}`;
            return { severity: judged.severity, message, path: unit?.path ?? folder };
        }
        const at = file?.source ?? (diagnostic.file && scratch.repositoryPath(folder, cwd, diagnostic.file));
        return place(index, judged, at, folder);
    });
    await external_node_fs_default().promises.rm(cwd, { recursive: true, force: true });
    return observations;
}
/** Lays the module out as Terragrunt would, in a folder of its own. */
function assemble({ index, scratch }, { folder, unit, added, lock }) {
    const copy = scratch.standInFor(folder);
    const filesOf = (one) => index.filesUnder(one, (below) => !index.isTerragruntUnit(below));
    const moduleFiles = filesOf(folder).filter((file) => !TEST_FILE.test(file));
    scratch.copy(moduleFiles, folder, copy, { keepsLinks: true });
    if (unit && unit.path !== folder) {
        const others = filesOf(unit.path).filter((file) => !TEST_FILE.test(file));
        scratch.copy(others, unit.path, copy);
    }
    for (const { name, text } of added.files)
        scratch.write(copy, name, text);
    scratch.write(copy, file_kinds/* LOCK_FILE */.FI, lock);
    // A child module expects these from its caller, and the engines refuse it without them.
    const blocks = rootBlocks(folder, added, index);
    const configured = new Set(blocks.filter(({ type }) => type === 'provider').map(configurationName));
    const expected = [...providersOf(blocks).values()].flatMap(({ name, aliases }) => aliases.filter((alias) => !configured.has(`${name}.${alias}`)).map((alias) => emptyProvider(name, alias)));
    if (!unit && expected.length > 0)
        scratch.write(copy, 'terrace_providers.tf', `${expected.join('\n')}\n`);
    return copy;
}
/** What the engines say when a block is missing, the `required_providers` entry of a provider included. */
const NOT_DECLARED = /undeclared|configuration not present|missing required provider|does not have a provider named|was not found in any/i;
const NO_SUCH_FILE = /no file exists at|no such file or directory|^Unreadable module directory/i;
/** Whether the error may come from something that only the plan knows, and not from the module. */
function dependsOnUnknowns({ message }, { added, hooked }, isExact) {
    return (!isExact ||
        ((hooked || !added.complete) && NOT_DECLARED.test(message)) ||
        (hooked && NO_SUCH_FILE.test(message)) ||
        // A variable in a module's source or version needs its value as early as init.
        /^(Unable to compute static value|No value for required variable|Failed to request input)/.test(message));
}
function softened(diagnostic) {
    const message = `${diagnostic.message}\nThis may depend on a value or a file that only the plan knows, so the plan decides.`;
    return { ...diagnostic, severity: 'warning', message };
}

;// CONCATENATED MODULE: ./src/shared/checks/check.ts



















/** GitHub cuts an annotation at 4,096 characters. */
const LONGEST_MESSAGE = 4000;
/** Runs the checks that need no plan, on what a change affects. */
async function check(context, request) {
    const { git, signal, parallelism, progress } = context;
    const { head, base } = request.detection;
    const scratch = new Scratch(git.root);
    const run = {
        options: { cwd: git.root, env: toolEnvironment(context.env), signal },
        index: new ModuleIndex(head.tree),
        scratch,
        providers: new ProviderCache(scratch),
        limited: (0,scheduler/* limiter */.TA)(parallelism),
    };
    const secrets = (0,open_secrets/* openSecrets */.c)(context, { head, base });
    try {
        const results = await (0,scheduler/* settleAll */.j3)(checksFor(context, run, request).map(async ([name, work]) => {
            const result = await Promise.resolve()
                .then(work)
                .catch((error) => ({
                targets: 0,
                observations: [asFailure(error, '.')],
            }));
            if (result.targets > 0 && !signal.aborted)
                progress({ kind: 'note', text: `Checked: ${name}` });
            return { name, ...result };
        }));
        if (signal.aborted)
            throw new errors/* TerraceError */.HR('The checks were cancelled before they finished.');
        const findings = results.flatMap(({ name, observations }) => 
        // Redaction comes first, since it would not know a secret that was cut in two.
        observations.map((one) => ({ check: name, ...one, message: shortened(secrets.redact(one.message)) })));
        return {
            ran: results
                .filter(({ targets }) => targets > 0)
                .map(({ name, targets }) => ({ check: name, targets })),
            findings: sorted(findings),
            notes: results.flatMap(({ notes = [] }) => notes),
        };
    }
    finally {
        scratch.remove();
    }
}
function checksFor(context, run, request) {
    const { detection, environments, applyingTests = false } = request;
    const { head, base, changedPaths } = detection;
    const { checks } = head.settings;
    const finder = new TargetFinder(detection, run.index, environments);
    const { affected } = finder;
    /** A check that is new or set up anew sees everything once, so that its findings do not wait for others. */
    const targetsOf = (isNew) => base && isNew(base.settings.checks) ? finder.all : affected;
    const targetsFor = (name, settingsFile) => targetsOf((before) => !before[name] || changedPaths.some((file) => settingsFile?.test(file)));
    const checksums = new Map();
    let validated = Promise.resolve();
    const list = [
        checks.fmt && ['fmt', () => checkFormatting(run, targetsFor('fmt').files)],
        checks.validate && [
            'validate',
            () => (validated = checkValidity(run, head, targetsFor('validate'), checksums)),
        ],
        checks.tflint && ['tflint', () => checkWithTflint(run, targetsFor('tflint', TFLINT_SETTINGS).modules)],
        checks.trivy && ['trivy', () => checkWithTrivy(run, targetsFor('trivy', TRIVY_SETTINGS).modules)],
        checks.test && ['test', () => checkTests(run, targetsFor('test'), applyingTests)],
        ...checks.commands.map((command) => {
            const isNew = (was) => !was.commands.some((one) => (0,external_node_util_.isDeepStrictEqual)(one, command));
            return [command.name, () => checkWithCommand(run, command, targetsOf(isNew))];
        }),
        ['policy', () => checkPoliciesLoad(context, detection, run.scratch)],
        ['sops', () => checkClearSecrets(detection, run.index, affected.units)],
        // Validation finds out this platform's checksums.
        ['advice', () => Promise.allSettled([validated]).then(() => advise(run.index, affected, checksums))],
    ];
    return list.filter((one) => one !== false);
}
/** No check needs a sops key, and the engine's data folder and workspace belong to a plan. */
function toolEnvironment(env) {
    const kept = (0,runner_process/* withoutVariables */.KC)(env, /^(SOPS_AGE_.*|TF_DATA_DIR|TF_WORKSPACE)$/);
    return { ...kept, TF_IN_AUTOMATION: '1', CHECKPOINT_DISABLE: '1' };
}
/** Keeps both ends, since some tools sum up first and others last. */
function shortened(message) {
    if (message.length <= LONGEST_MESSAGE)
        return message;
    const half = LONGEST_MESSAGE / 2 - 2;
    return `${message.slice(0, half)}\n…\n${message.slice(-half)}`.replace(/\p{Cs}/gu, '');
}
/** Errors first, then by place. What several modules, or both validate and test, ran into is reported once. */
function sorted(findings) {
    const keyOf = ({ severity, path, line = 0, check, message }) => [severity, path, String(line).padStart(9), check === 'test' ? 'validate' : check, message].join('\0');
    const distinct = new Map(findings.toReversed().map((finding) => [keyOf(finding), finding]));
    return [...distinct].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, finding]) => finding);
}


/***/ })

};
