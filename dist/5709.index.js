export const id = 5709;
export const ids = [5709];
export const modules = {

/***/ 32274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ui: () => (/* binding */ SurveyCatalog),
  Z9: () => (/* binding */ expandUnit),
  ZC: () => (/* binding */ isConfiguration),
  uM: () => (/* binding */ readCatalog)
});

// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var paths = __webpack_require__(79122);
// EXTERNAL MODULE: ./src/shared/repo/read-trees.ts
var read_trees = __webpack_require__(94252);
// EXTERNAL MODULE: ./src/shared/repo/settings.ts
var settings = __webpack_require__(91149);
// EXTERNAL MODULE: ./src/shared/group-by.ts
var group_by = __webpack_require__(72338);
// EXTERNAL MODULE: ./src/shared/hcl/partial.ts
var partial = __webpack_require__(17056);
// EXTERNAL MODULE: ./src/shared/terragrunt/reader.ts
var reader = __webpack_require__(40935);
// EXTERNAL MODULE: ./src/shared/terragrunt/state.ts
var terragrunt_state = __webpack_require__(5911);
// EXTERNAL MODULE: ./src/shared/terragrunt/unknown-paths.ts
var unknown_paths = __webpack_require__(10401);
// EXTERNAL MODULE: ./src/shared/detect/graph.ts
var graph = __webpack_require__(76269);
// EXTERNAL MODULE: ./src/shared/detect/states.ts
var states = __webpack_require__(88483);
// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var detect_unit = __webpack_require__(38207);
;// CONCATENATED MODULE: ./src/shared/detect/edges.ts









/** Turns the folders that units name into the units that are there. */
class EdgeResolver {
    problems = [];
    #survey;
    #byPath;
    #units;
    /** Edges that may not be there at plan time. */
    #guesses = new Set();
    #paths;
    #states;
    constructor(survey, units) {
        this.#survey = survey;
        this.#units = units;
        this.#byPath = (0,group_by/* groupBy */.$)(units, ({ path }) => path);
    }
    exactlyAt(folder) {
        return this.#byPath.get(folder) ?? [];
    }
    /** A folder that is in several environments is taken in the unit's own, if it is in that one. */
    unitsAt(folder, from) {
        const exact = this.#byPath.get(folder);
        if (exact?.length === 1)
            return exact;
        const paths = exact ? [folder] : this.#pathsFor(folder, from);
        if (paths.length === 0 && !folder.includes(partial/* WILDCARD */.bs)) {
            const names = this.#survey.environments.of(folder);
            return [
                { path: folder, environment: names.includes(from.environment) ? from.environment : (names[0] ?? '') },
            ];
        }
        return paths.flatMap((path) => {
            const all = this.#byPath.get(path) ?? [];
            const near = all.filter(({ environment }) => environment === from.environment);
            return near.length > 0 || (0,unknown_paths/* isWhollyUnknown */.I9)(folder) ? near : all;
        });
    }
    #pathsFor(folder, from) {
        this.#paths ??= new paths/* PathList */.i1(this.#byPath.keys());
        if (folder.includes(partial/* WILDCARD */.bs))
            return this.#paths.all.filter((0,unknown_paths/* matcherOf */.Ke)(folder)).filter((path) => path !== from.path);
        const holder = (0,paths/* foldersUpFrom */.tD)(folder).find((above) => this.#byPath.get(above)?.[0]?.generated?.unexpanded);
        if (holder !== undefined)
            return holder === from.path ? [] : [holder];
        return this.#survey.reader.locate(`${folder}/${reader/* STACK_NAME */.bm}`).kind === 'file'
            ? this.#paths.below(folder)
            : [];
    }
    dependenciesOf(unit) {
        const dependencies = new Map();
        const add = (target, { certain, outputs }) => {
            const id = (0,detect_unit/* unitId */.KF)(target);
            const before = dependencies.get(id);
            const dependency = before ?? { id, path: target.path, environment: target.environment, outputs };
            if (before)
                before.outputs =
                    outputs === 'all' || before.outputs === 'all'
                        ? 'all'
                        : [...new Set([...before.outputs, ...outputs])];
            dependencies.set(id, dependency);
            if (certain)
                this.#guesses.delete(dependency);
            else if (!before)
                this.#guesses.add(dependency);
        };
        const { edges } = this.#survey.outline(unit);
        const missing = [];
        for (const edge of edges) {
            if (edge.path.includes(partial/* WILDCARD */.bs) && (0,unknown_paths/* isWhollyUnknown */.I9)(edge.path)) {
                this.problems.push({
                    path: unit.path,
                    message: 'A dependency path is not known until plan time, so it may be any unit of its environment. Set the variable that it uses in .terrace.yml.',
                });
            }
            for (const target of this.unitsAt(edge.path, unit)) {
                const exists = this.#byPath.has(target.path);
                // A stack's outputs are by unit, and an unexpanded unit may be many.
                if (exists || edge.certain)
                    add(target, target.path === edge.path || edge.path.includes(partial/* WILDCARD */.bs) ? edge : { ...edge, outputs: 'all' });
                if (!exists && edge.certain)
                    missing.push(edge.path);
            }
        }
        if (missing.length > 0)
            this.problems.push({
                path: unit.path,
                message: `It depends on what is not a unit: ${missing.join(', ')}.`,
            });
        for (const read of unit.root
            ? (0,states/* rootModules */.gm)(this.#survey, unit).flatMap(({ stateReads }) => stateReads)
            : []) {
            const location = (0,terragrunt_state/* locationOf */.hD)(this.#survey.reader, unit.path, read, read.workspace);
            const others = this.#allStates().filter(({ candidate }) => candidate !== unit);
            const key = (0,terragrunt_state/* keyOf */.TN)(location);
            const exact = others.filter((state) => state.key === key);
            const targets = exact.length > 0 ? exact : others.filter((state) => (0,terragrunt_state/* mayBeSame */.Lx)(state.location, location));
            for (const { candidate } of targets)
                add(candidate, { certain: exact.length > 0, outputs: read.outputs });
        }
        return [...dependencies.values()];
    }
    #allStates() {
        return (this.#states ??= this.#units.flatMap((candidate) => {
            const state = (0,states/* stateOf */.L4)(this.#survey, candidate, this.#survey.evaluate(candidate));
            return state ? [{ candidate, location: state.location, key: (0,terragrunt_state/* keyOf */.TN)(state.location) }] : [];
        }));
    }
    /** A guess that would close a cycle cannot be right together with the rest, so it is dropped. */
    dropCyclicGuesses(nodes) {
        if (this.#guesses.size === 0 || (0,graph/* sortWithCycles */.KD)(nodes).cycles.length === 0)
            return;
        const guesses = nodes.map((node) => node.dependencies.filter((edge) => this.#guesses.has(edge)));
        for (const node of nodes)
            node.dependencies = node.dependencies.filter((edge) => !this.#guesses.has(edge));
        const dependents = (0,graph/* dependentsById */.BM)(nodes);
        for (const [index, node] of nodes.entries()) {
            if (!guesses[index]?.length)
                continue;
            const downstream = new Set([node.id]);
            for (const id of downstream)
                for (const dependent of dependents.get(id) ?? [])
                    downstream.add(dependent.id);
            for (const edge of guesses[index].filter(({ id }) => !downstream.has(id))) {
                node.dependencies.push(edge);
                dependents.set(edge.id, [...(dependents.get(edge.id) ?? []), node]);
            }
        }
    }
}

// EXTERNAL MODULE: ./src/shared/hcl/holes.ts
var holes = __webpack_require__(33778);
// EXTERNAL MODULE: ./src/shared/hcl/limits.ts
var limits = __webpack_require__(69889);
// EXTERNAL MODULE: ./src/shared/hcl/values.ts
var values = __webpack_require__(2927);
// EXTERNAL MODULE: ./src/shared/terragrunt/dependencies.ts
var dependencies = __webpack_require__(61961);
// EXTERNAL MODULE: ./src/shared/terragrunt/generated.ts
var terragrunt_generated = __webpack_require__(60483);
// EXTERNAL MODULE: ./src/shared/terragrunt/hooks.ts
var hooks = __webpack_require__(66074);
// EXTERNAL MODULE: ./src/shared/terragrunt/source.ts
var terragrunt_source = __webpack_require__(34449);
// EXTERNAL MODULE: ./src/shared/terragrunt/unit-code.ts
var unit_code = __webpack_require__(16306);
// EXTERNAL MODULE: ./src/shared/detect/sources.ts
var detect_sources = __webpack_require__(29363);
// EXTERNAL MODULE: ./src/shared/detect/variable-files.ts
var variable_files = __webpack_require__(55471);
;// CONCATENATED MODULE: ./src/shared/detect/facts.ts















function factsOf(candidate, sources) {
    try {
        return (0,limits/* withBudget */.Y$)(() => gatherFacts(candidate, sources));
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        throw new errors/* TerraceError */.HR(`${candidate.path} is past what Terrace evaluates (${error.message}). Simplify or split it.`);
    }
}
function gatherFacts(candidate, sources) {
    const { survey, checkout } = sources;
    const { reader } = survey;
    const config = survey.evaluate(candidate);
    const { settings } = config;
    const state = (0,states/* stateOf */.L4)(survey, candidate, config);
    const code = (0,unit_code/* codeOf */.$)(reader, candidate.path, settings, 'all');
    const modules = [...code.modules, ...code.added];
    const source = (0,terragrunt_source/* sourceOf */.v)(settings);
    const isOpaque = config.abandoned || candidate.generated?.unexpanded === true || config.faults.length > 0;
    const commands = (0,hooks/* hooksOf */.uj)(settings).flatMap((hook) => (0,values/* toTexts */.OS)((0,partial/* elementOf */.MC)(hook, 'commands')) ?? ['*']);
    const mocked = [...((0,partial/* entriesOf */.Mc)(settings.get('dependency'))?.values() ?? [])]
        .filter((block) => (0,partial/* elementOf */.MC)(block, 'mock_outputs') !== null)
        .flatMap((block) => (0,dependencies/* foldersNamedBy */.eV)(reader, candidate.path, (0,partial/* elementOf */.MC)(block, 'config_path') ?? null)
        .flatMap((folder) => sources.unitsAt(folder))
        .map((id) => [id, block]));
    return {
        stateKey: state && (0,terragrunt_state/* keyOf */.TN)(state.location),
        backend: state && {
            type: (0,values/* toText */.fE)(state.backend.type) ?? '*',
            config: knownParts(state.backend.config),
            file: state.backend.file,
            line: state.backend.line,
        },
        variableFiles: (0,variable_files/* variableFilesOf */.P$)(candidate, config).flatMap((file) => (0,values/* toText */.fE)(file) ?? []),
        decryptedFiles: [...(config.file?.run.decrypted ?? [])],
        rootModule: code.sources.local[0],
        source: source === undefined
            ? undefined
            : {
                text: ((0,partial/* spellingsOf */.Hz)(source).at(-1) ?? partial/* WILDCARD */.bs).replaceAll(partial/* WILDCARD */.bs, '*'),
                ...(config.file?.placeOf('terraform', 'source') ?? { file: candidate.path, line: 1 }),
            },
        moduleFolders: [...new Set(code.modules.map(({ folder }) => folder))].filter((folder) => reader.locate(folder).kind === 'folder'),
        remoteModules: [
            ...new Set([...code.sources.remote, ...modules.flatMap(({ remoteCalls }) => remoteCalls)]),
        ],
        hasDataSources: isOpaque ||
            code.incomplete ||
            modules.some((module) => module.hasDataSources || module.faults.length > 0),
        hookCommands: [...new Set(isOpaque ? [...commands, '*'] : commands)],
        engine: (0,values/* toText */.fE)(settings.get('terraform_binary')) || undefined,
        excluded: isExcluded(settings),
        generatedFiles: (0,terragrunt_generated/* generatedFiles */.Ro)(settings).map(({ contents, ...file }) => ({
            ...file,
            text: (0,holes/* spellOut */.tr)(contents, () => 'null'),
            exact: (0,values/* isKnown */.qE)(contents),
        })),
        mockOutputs: new Map(mocked.flatMap(([id, block]) => {
            const mocks = (0,partial/* elementOf */.MC)(block, 'mock_outputs') ?? null;
            return (0,partial/* entriesOf */.Mc)(mocks) ? [[id, knownParts(mocks)]] : [];
        })),
        mockMerges: new Map(mocked.flatMap(([id, block]) => mergeOf(block).map((merge) => [id, merge]))),
        engineIsComputed: !(0,values/* isKnown */.qE)(settings.get('terraform_binary') ?? null),
        hasRemoteState: (0,partial/* entriesOf */.Mc)(settings.get('remote_state'))?.has('backend') === true &&
            (0,values/* toBoolean */.G4)((0,partial/* elementOf */.MC)(settings.get('remote_state') ?? null, 'disable_dependency_optimization') ?? false) === false &&
            !(0,limits/* withBudget */.Y$)(() => (0,detect_sources/* placedSources */.K)(settings.get('remote_state') ?? null, [])).some(({ source }) => source.kind === 'output'),
        origins: originsOf(candidate, checkout.evaluate(checkout.candidates.get(candidate.id) ?? candidate), sources),
    };
}
/** A strategy that is not known is taken to be the one that reaches furthest. */
function mergeOf(block) {
    const strategy = (0,partial/* elementOf */.MC)(block, 'mock_outputs_merge_strategy_with_state') ?? null;
    if (strategy !== null)
        return strategy === 'no_merge' ? [] : [strategy === 'shallow' ? 'shallow' : 'deep'];
    return (0,values/* toBoolean */.G4)((0,partial/* elementOf */.MC)(block, 'mock_outputs_merge_with_state') ?? false) === false ? [] : ['shallow'];
}
function knownParts(value) {
    return (0,values/* toPlain */.Ul)((0,partial/* entriesOf */.Mc)(value) ?? new Map());
}
function isExcluded(settings) {
    const block = settings.get('exclude') ?? null;
    const actions = block === null ? [] : (0,values/* toTexts */.OS)((0,partial/* elementOf */.MC)(block, 'actions'));
    const covers = actions?.some((action) => ['all', 'all_except_output', 'plan', 'apply'].includes(action));
    const applies = (0,values/* toBoolean */.G4)((0,partial/* elementOf */.MC)(block, 'if') ?? false);
    const byBlock = covers === false || applies === false ? false : covers && applies;
    const skipped = (0,values/* toBoolean */.G4)(settings.get('skip') ?? false);
    return byBlock === true || skipped === true
        ? true
        : byBlock === false && skipped === false
            ? false
            : undefined;
}
function originsOf(candidate, { settings, commands }, sources) {
    const origins = (value, start = []) => (0,detect_sources/* placedSources */.K)(value ?? null, start).flatMap(({ at, source }) => {
        if (source.kind !== 'output')
            return [{ at, source }];
        const units = sources.unitsAt(source.folder);
        if (units.length === 0)
            return [{ at, source: { kind: 'unknown' } }];
        return units.map((unit) => ({ at, source: { kind: 'output', unit, output: source.output } }));
    });
    const whole = (value, at) => origins(value).map(({ source }) => ({ at, source }));
    const inputs = candidate.root
        ? (0,states/* rootVariables */.w)(sources.survey, candidate)
        : (0,partial/* entriesOf */.Mc)(settings.get('inputs'));
    const generated = new Map();
    // Several blocks may write one path, each under its own condition.
    const addGenerated = (path, contents) => generated.set(path, [...(generated.get(path) ?? []), ...whole(contents, [])]);
    for (const { path, contents } of (0,terragrunt_generated/* generatedFiles */.Ro)(settings))
        addGenerated(path, contents);
    const state = settings.get('remote_state') ?? null;
    const statePath = (0,values/* toText */.fE)((0,partial/* elementOf */.MC)((0,partial/* elementOf */.MC)(state, 'generate') ?? null, 'path'));
    if (statePath !== undefined)
        addGenerated(statePath, state);
    const other = [
        ...whole((0,terragrunt_source/* sourceOf */.v)(settings), ['source']),
        ...whole([(0,hooks/* hooksOf */.uj)(settings), commands], ['hook']),
        ...(statePath === undefined ? whole(state, ['backend']) : []),
        ...(inputs ? [] : whole(settings.get('inputs'), ['inputs'])),
    ];
    for (const block of (0,hooks/* extraArgumentsOf */._H)(settings)) {
        for (const option of (0,partial/* optionsOf */.cz)(block)) {
            for (const [name, value] of (0,partial/* entriesOf */.Mc)(option) ?? [['arguments', option]]) {
                other.push(...(name === 'env_vars' ? origins(value, [name]) : whole(value, ['arguments'])));
            }
        }
    }
    for (const [name, value] of settings) {
        if (![
            'inputs',
            'generate',
            'remote_state',
            'terraform',
            'dependency',
            'dependencies',
            'feature',
            'exclude',
            'skip',
        ].includes(name)) {
            other.push(...whole(value, [name]));
        }
    }
    return {
        inputs: inputs && new Map([...inputs].map(([name, value]) => [name, origins(value)])),
        input(name) {
            const all = inputs ?? settings.get('inputs') ?? null;
            return (0,limits/* withBudget */.Y$)(() => origins((0,partial/* elementOf */.MC)(all, name)));
        },
        generated,
        other,
    };
}

// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/shared/terragrunt/module.ts + 1 modules
var terragrunt_module = __webpack_require__(74648);
;// CONCATENATED MODULE: ./src/shared/detect/templates.ts
// Terragrunt would run a template where it lies, so only its contents and its place tell it from a unit that is also copied.



const CATALOG = /^_?(units|catalog|templates)$/;
const FOR_REUSE = /^([_.].*|(unit|stack|catalog|template|component|blueprint|module)s?|shared|common|lib|library)$/;
/** Whether the way from a stack to its template leads somewhere that templates are kept. */
function isKeptForReuse({ template, stack }) {
    const way = (0,paths/* foldersUpFrom */.tD)(template).filter((folder) => !(0,paths/* isWithin */.UO)(stack, folder));
    return (stack !== '.' && (0,paths/* isWithin */.UO)(template, stack)) || way.some((folder) => FOR_REUSE.test((0,paths/* nameOf */.Vb)(folder)));
}
/** The candidates that are there for stacks to copy, or that a stack generates which is. */
function templatesIn(survey) {
    const copies = (0,group_by/* groupBy */.$)(survey.copies, ({ template }) => template);
    const catalogs = new Set([...copies.keys()].flatMap(paths/* foldersUpFrom */.tD).filter((folder) => CATALOG.test((0,paths/* nameOf */.Vb)(folder))));
    const reused = new Set([...copies].flatMap(([template, all]) => (all.some(isKeptForReuse) ? [template] : [])));
    const seemsTemplate = (candidate) => {
        const { faults, hasInclude, placesState, generatesBackend, lacksValues } = survey.outline(candidate);
        const folders = (0,paths/* foldersUpFrom */.tD)(candidate.generated?.stack ?? candidate.path);
        if (folders.some((folder) => reused.has(folder)))
            return true;
        if (!folders.some((folder) => copies.has(folder) || catalogs.has(folder)))
            return false;
        if (lacksValues || faults.length > 0)
            return true;
        if (hasInclude || placesState || generatesBackend || candidate.generated?.unexpanded)
            return false;
        return !(0,terragrunt_module/* readModule */.bH)(survey.reader, candidate.path).backend;
    };
    const all = [...survey.candidates.values()].filter(({ root }) => !root);
    const unusable = all.filter((candidate) => survey.outline(candidate).needsValues);
    const likely = new Set(copies.size > 0 ? all.filter(seemsTemplate) : []);
    if (likely.size === 0)
        return new Set(unusable);
    // What a deployed unit depends on is deployed too.
    const byPath = (0,group_by/* groupBy */.$)([...likely], ({ path }) => path);
    const deployed = new Set(all.filter((other) => !likely.has(other) && !survey.outline(other).needsValues));
    for (const candidate of deployed) {
        for (const { path, certain } of survey.outline(candidate).edges)
            for (const target of certain ? (byPath.get(path) ?? []) : [])
                deployed.add(target);
    }
    return new Set([...unusable, ...[...likely].filter((candidate) => !deployed.has(candidate))]);
}

;// CONCATENATED MODULE: ./src/shared/detect/roles.ts




function rolesIn(survey) {
    const { reader, settings } = survey;
    const templates = templatesIn(survey);
    const declared = new Set(Object.values(settings.environments).flatMap(({ paths }) => paths));
    const includers = new Map();
    const dependedOn = new Set();
    for (const candidate of survey.candidates.values()) {
        const { includes, edges } = survey.outline(candidate);
        for (const edge of edges)
            if (edge.certain)
                dependedOn.add(edge.path);
        for (const folder of includes) {
            if (!includers.has(folder))
                includers.set(folder, []);
            if (folder !== candidate.path)
                includers.get(folder)?.push(candidate);
        }
    }
    const linkedTo = new Set(reader.tree.pointers.all
        .filter(file_kinds/* isTerragruntFile */.lx)
        .map((link) => (0,paths/* parentOf */.gN)(reader.tree.resolve(link) ?? link)));
    const hasCode = (path) => reader.list(path, 'in').some(file_kinds/* isModuleCode */._);
    return (candidate) => {
        const { path } = candidate;
        if (candidate.root)
            return 'unit';
        if (candidate.generated)
            return templates.has(candidate) && !declared.has(candidate.generated.stack) ? 'template' : 'unit';
        const outline = survey.outline(candidate);
        const isBroken = outline.faults.length > 0;
        const isAlone = () => reader.tree.list.below(path).filter(file_kinds/* isTerragruntFile */.lx).length === 1;
        if (declared.has(path) && (outline.source !== 'none' || hasCode(path)) && isAlone())
            return 'unit';
        // `terragrunt scaffold` keeps its templates in .boilerplate.
        if (templates.has(candidate) || (0,paths/* nameOf */.Vb)(path) === '.boilerplate')
            return 'template';
        if (isBroken && linkedTo.has(path) && reader.tree.entries.has((0,paths/* childOf */.GG)(path, 'terragrunt.hcl')))
            return 'template';
        const users = outline.hasInclude ? [] : (includers.get(path) ?? []);
        if (users.length === 0 || dependedOn.has(path)) {
            const mayRun = outline.source !== 'none' || outline.generatesResources || outline.isUnreadable;
            return mayRun || (outline.hasInclude && isBroken) || hasCode(path) ? 'unit' : 'empty';
        }
        if (outline.source === 'none')
            return hasCode(path) && (0,terragrunt_module/* readModule */.bH)(reader, path).hasResources ? 'unit' : 'template';
        // A state that none of them inherits can only be its own.
        const keepsState = outline.placesState && users.every((user) => survey.outline(user).placesState);
        if (keepsState && !isBroken && !outline.expectsIncluder)
            return 'unit';
        // With a source of its own, it is a unit unless that source is there for the files that include it.
        const heirs = users.filter((user) => survey.outline(user).source === 'inherited');
        const isForOthers = outline.expectsIncluder || heirs.some((heir) => !(0,paths/* isWithin */.UO)(heir.path, path));
        return isBroken || (heirs.length > 0 && isForOthers) || users.every((user) => !(0,paths/* isWithin */.UO)(user.path, path))
            ? 'template'
            : 'unit';
    };
}

// EXTERNAL MODULE: ./src/shared/detect/survey.ts + 4 modules
var detect_survey = __webpack_require__(66603);
;// CONCATENATED MODULE: ./src/shared/detect/catalog.ts









/** The files that nearly every run reads, so they are fetched together at the start. */
function isConfiguration(path) {
    return /\.(hcl|tf|tofu)(\.json)?$/.test(path) || path === settings/* SETTINGS_FILE */.tP;
}
class SurveyCatalog {
    survey;
    tree;
    settings;
    #graph;
    #roleOf;
    #kept = new Set();
    #checkout;
    constructor(survey) {
        this.survey = survey;
        this.tree = survey.reader.tree;
        this.settings = survey.settings;
    }
    units() {
        return [...this.#build().live];
    }
    unit(id) {
        return this.#build().units.get(id);
    }
    /** Ignored units too. */
    allUnits() {
        return [...this.#build().units.values()];
    }
    /** Dependencies that lead nowhere. */
    problems() {
        return this.#build().resolver.problems;
    }
    /** The units of a folder, one for each of its environments. */
    unitsAt(path) {
        return this.#build()
            .resolver.exactlyAt(path)
            .flatMap(({ id }) => this.unit(id) ?? []);
    }
    unexpanded() {
        return this.#build().unexpanded;
    }
    roleOf(candidate) {
        return this.#kept.has(candidate.id) ? 'unit' : this.#ownRoleOf(candidate);
    }
    isHollow(id) {
        const candidate = this.survey.candidates.get(id);
        return candidate !== undefined && this.#ownRoleOf(candidate) !== 'unit';
    }
    /** Counts a candidate as a unit whatever it looks like. Only before the units are first asked for. */
    keep(ids) {
        for (const id of ids)
            this.#kept.add(id);
    }
    #ownRoleOf(candidate) {
        return (this.#roleOf ??= rolesIn(this.survey))(candidate);
    }
    #build() {
        if (this.#graph)
            return this.#graph;
        const { survey } = this;
        const candidates = [...survey.candidates.values()]
            .filter((candidate) => this.roleOf(candidate) === 'unit')
            .sort((a, b) => (a.path === b.path ? (a.id < b.id ? -1 : 1) : a.path < b.path ? -1 : 1));
        const resolver = new EdgeResolver(survey, candidates);
        const all = candidates.map((candidate) => this.#unitOf(candidate, resolver));
        resolver.dropCyclicGuesses(all);
        const isLive = ({ path }) => !survey.environments.isIgnored(path);
        const units = new Map(all.map((unit) => [unit.id, unit]));
        return (this.#graph = {
            units,
            live: all.filter(isLive),
            unexpanded: all.filter((unit) => unit.unexpanded),
            resolver,
        });
    }
    #unitOf(candidate, resolver) {
        const { survey } = this;
        const { id, path, environment, root, generated } = candidate;
        let facts;
        const unit = {
            id,
            path,
            environment,
            variables: survey.variablesOf(candidate).variables,
            dependencies: resolver.dependenciesOf(candidate),
            facts: () => {
                this.#checkout ??= new detect_survey/* Survey */.B(this.tree, this.settings, {
                    root: survey.reader.root,
                    seesIgnoredFiles: true,
                });
                const unitsAt = (folder) => resolver.unitsAt(folder, candidate).map(detect_unit/* unitId */.KF);
                return (facts ??= factsOf(candidate, { survey, checkout: this.#checkout, unitsAt }));
            },
        };
        if (root)
            unit.root = { varFiles: root.varFiles, backendConfig: root.backendConfig, workspace: root.workspace };
        if (generated)
            unit.stack = generated.stack;
        if (generated?.unexpanded)
            unit.unexpanded = true;
        return unit;
    }
}
/** The units of a commit, or of the working tree. */
async function readCatalog(git, commit) {
    const { head } = await (0,read_trees/* readTrees */.i)(git, { base: undefined, head: commit }, isConfiguration);
    return new SurveyCatalog(new detect_survey/* Survey */.B(head, await (0,settings/* loadSettings */.M5)(head.text(settings/* SETTINGS_FILE */.tP)), { root: git.root }));
}
/** The units that an `unexpanded` one stands for, once `terragrunt stack generate` has run in the checkout at `root`. */
function expandUnit(catalog, unit, root) {
    if (!(catalog instanceof SurveyCatalog))
        throw new TypeError('The catalog is not one that detection made.');
    const tree = catalog.tree.with(catalog.tree.commit, new Map((0,read_trees/* entriesOnDisk */.x)(root, unit.path)));
    const expanded = new SurveyCatalog(new detect_survey/* Survey */.B(tree, catalog.settings, { root }));
    const units = expanded
        .units()
        .filter(({ path, environment }) => (0,paths/* isWithin */.UO)(path, unit.path) &&
        (environment === unit.environment || expanded.survey.environments.of(path).length === 1));
    const left = units.find(({ unexpanded }) => unexpanded);
    if (!left)
        return units;
    throw new errors/* TerraceError */.HR(`Cannot tell which units ${left.path} holds, even once its stack is generated. Give each unit and stack in ${left.stack ?? '.'} a path that the repository alone decides.`);
}


/***/ }),

/***/ 65709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ detect)
});

// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/remembered.ts
var remembered = __webpack_require__(82919);
// EXTERNAL MODULE: ./src/shared/repo/globs.ts
var globs = __webpack_require__(39309);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var repo_paths = __webpack_require__(79122);
// EXTERNAL MODULE: ./src/shared/repo/read-trees.ts
var read_trees = __webpack_require__(94252);
// EXTERNAL MODULE: ./src/shared/repo/settings.ts
var repo_settings = __webpack_require__(91149);
// EXTERNAL MODULE: ./src/shared/detect/catalog.ts + 4 modules
var detect_catalog = __webpack_require__(32274);
// EXTERNAL MODULE: ./src/shared/hcl/partial.ts
var partial = __webpack_require__(17056);
// EXTERNAL MODULE: ./src/shared/hcl/values.ts
var values = __webpack_require__(2927);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/shared/terragrunt/source.ts
var terragrunt_source = __webpack_require__(34449);
// EXTERNAL MODULE: ./src/shared/terragrunt/state.ts
var terragrunt_state = __webpack_require__(5911);
// EXTERNAL MODULE: ./src/shared/detect/fingerprint.ts
var fingerprint = __webpack_require__(32877);
// EXTERNAL MODULE: ./src/shared/detect/states.ts
var states = __webpack_require__(88483);
;// CONCATENATED MODULE: ./src/shared/detect/removals.ts








function identityOf({ survey }, { id, path, environment }) {
    const candidate = survey.candidates.get(id) ?? { id, path, environment };
    const config = survey.evaluate(candidate);
    const location = (0,states/* stateOf */.L4)(survey, candidate, config)?.location;
    const { reader } = survey;
    const code = reader.list(path, 'in').filter((name) => (0,file_kinds/* isModuleCode */._)(name) || name.startsWith('terragrunt.'));
    const texts = code.map((name) => {
        const found = reader.locate(`${path}/${name}`);
        return found.kind === 'file' ? reader.text(found) : '';
    });
    const parts = (0,fingerprint/* fingerprintOf */.ax)(survey, candidate, config);
    const source = parts.get('terraform.source') ?? texts;
    const inputs = new Map([...parts].filter(([name]) => name.startsWith('inputs')));
    const remote = (0,terragrunt_source/* sourceOf */.v)(config.settings);
    return {
        name: { path, environment },
        location,
        key: location && (0,terragrunt_state/* keyOf */.TN)(location),
        isBroken: config.faults.length > 0,
        remoteSource: typeof remote === 'string' && !Array.isArray(source) ? remote.replace(/\?.*/, '') : undefined,
        likenesses: candidate.generated?.unexpanded
            ? [(0,values/* digest */.br)([(0,repo_paths/* nameOf */.Vb)(path), (0,partial/* elementOf */.MC)(candidate.generated.definition, 0) ?? null])]
            : [
                (0,values/* digest */.br)([texts, inputs]),
                (0,values/* digest */.br)([source, inputs]),
                (0,values/* digest */.br)([source, (0,repo_paths/* nameOf */.Vb)(path)]),
                ...(candidate.generated ? [] : [(0,values/* digest */.br)(texts)]),
            ],
    };
}
/** Whether the head may still hold a unit that it does not list. */
function mayRemain(head, unit) {
    if (unit.root)
        return head.survey.reader.list(unit.path, 'in').some(file_kinds/* isModuleCode */._);
    if (unit.stack === undefined)
        return false;
    return head
        .unexpanded()
        .some(({ path, stack }) => (0,repo_paths/* isWithin */.UO)(unit.path, path) || (stack === unit.stack && path.endsWith('.terragrunt-stack')));
}
function sharesState(old, unit, head, other) {
    return identityOf(old, unit).key === identityOf(head, other).key;
}
/** Marks each removed unit whose state a live unit may use, and each added unit that is a removed one moved. */
function relateRemovals(head, removed, live) {
    if (removed.length === 0)
        return;
    const identities = new Map(head.allUnits().map((unit) => [unit.id, identityOf(head, unit)]));
    const all = [...identities.values()];
    const byKey = new Map(all.map((identity) => [identity.key, identity]));
    // A unit that this change leaves broken may have any state, so nothing is destroyed until it is mended.
    const unclear = live
        .map(({ unit, status }) => (status === 'dependent' ? undefined : identities.get(unit.id)))
        .find((identity) => identity?.isBroken && !identity.location);
    const added = new Set(live.filter(({ status }) => status === 'added'));
    const gone = removed.map((selected) => ({
        selected,
        old: identityOf(selected.removedAt, selected.unit),
        isPaired: false,
    }));
    for (const { selected, old } of gone) {
        const { location } = old;
        // A backend that we cannot see may be written in a remote module, and is then the same for all its users.
        const user = location
            ? (byKey.get(old.key) ?? all.find((other) => other.location && (0,terragrunt_state/* mayBeSame */.Lx)(location, other.location)))
            : all.find((other) => !other.location && other.remoteSource !== undefined && other.remoteSource === old.remoteSource);
        const holder = user ?? unclear;
        if (!holder)
            continue;
        selected.stateUsedBy = holder.name;
        selected.reasons.push(`${holder.name.path} ${old.key !== undefined && holder.key === old.key ? 'uses' : 'may use'} the same state`);
    }
    for (let rank = 0; rank < 4; rank++) {
        const byLikeness = new Map();
        for (const selected of added) {
            const likeness = identities.get(selected.unit.id)?.likenesses[rank];
            if (likeness !== undefined)
                byLikeness.set(likeness, [...(byLikeness.get(likeness) ?? []), selected]);
        }
        for (const entry of gone) {
            const { selected, old } = entry;
            const alike = entry.isPaired
                ? []
                : (byLikeness.get(old.likenesses[rank]) ?? []).filter((other) => added.has(other));
            const moved = alike.find(({ unit }) => unit.environment === old.name.environment) ?? alike[0];
            if (!moved)
                continue;
            entry.isPaired = added.delete(moved);
            selected.reasons.push(`it seems to have moved to ${moved.unit.path}`);
            moved.reasons.push(`it seems to have moved from ${old.name.path}`);
            if (identities.get(moved.unit.id)?.key !== old.key)
                moved.stateMoved = { from: old.name, at: selected.removedAt };
        }
    }
}

// EXTERNAL MODULE: ./src/shared/hcl/limits.ts
var limits = __webpack_require__(69889);
// EXTERNAL MODULE: ./src/shared/detect/sources.ts
var detect_sources = __webpack_require__(29363);
// EXTERNAL MODULE: ./src/shared/detect/used-files.ts + 1 modules
var used_files = __webpack_require__(78339);
;// CONCATENATED MODULE: ./src/shared/detect/comparison.ts







const MAX_REASONS = 8;
const MAX_FILES = 3;
function shorten(items, limit, what) {
    return items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more${what}`] : items;
}
/** Said only when a changed file that it reads is not one of those that it is written in. */
function aboutGuesses({ guessed, touched, file }) {
    if (guessed.length === 0 || !file)
        return [];
    const included = file.includes.flatMap(({ files, selector }) => (selector === undefined ? files : []));
    if (touched.every((path) => [file, ...included].some((own) => own.file === path)))
        return [];
    const sources = (0,detect_sources/* sourcesOf */.u)(guessed);
    const names = new Set(sources.flatMap((source) => (source.kind === 'env' ? (source.name ?? []) : [])));
    const fromCommand = sources.some(({ kind }) => kind === 'command');
    const advice = names.size > 0 && !fromCommand
        ? `: set ${[...names].join(', ')} under its environment's \`variables\` in ${repo_settings/* SETTINGS_FILE */.tP}`
        : '';
    return [`it reads a file whose path is not known until plan time${advice}`];
}
/** Compares each candidate that both trees have. The base is evaluated only where a changed path reaches. */
function compareCandidates(base, head) {
    const hasChanges = head.reader.changed.all.length > 0;
    const usedFiles = new used_files/* UsedFiles */.v(head);
    const results = new Map();
    function compare(old, candidate, config) {
        const settingsDiffer = base.variablesOf(old).variablesKey !== head.variablesOf(candidate).variablesKey ||
            ((old.root ?? candidate.root) !== undefined &&
                JSON.stringify(old.root) !== JSON.stringify(candidate.root));
        const mayDiffer = settingsDiffer || config.touched.length > 0 || (old.generated ?? candidate.generated) !== undefined;
        const before = mayDiffer ? base.evaluate(old) : undefined;
        if (!before)
            base.adopt(old.id, head.outline(candidate));
        if (config.abandoned || before?.abandoned)
            throw new RangeError('a limit of evaluation');
        const parts = before && (settingsDiffer || candidate.generated || old.generated || !(0,fingerprint/* areIdentical */.mQ)(before, config))
            ? (0,fingerprint/* differences */.tX)((0,fingerprint/* fingerprintOf */.ax)(base, old, before), (0,fingerprint/* fingerprintOf */.ax)(head, candidate, config))
            : [];
        const read = parts.length > 0
            ? [
                ...new Set([
                    ...(settingsDiffer ? [repo_settings/* SETTINGS_FILE */.tP] : []),
                    ...config.touched,
                    ...(before?.touched ?? []),
                ]),
            ]
            : [];
        const where = read.length > 0 ? ` (${shorten(read, MAX_FILES, '').join(', ')})` : '';
        const { files, faults } = hasChanges ? usedFiles.of(candidate, config) : { files: [], faults: [] };
        const verb = (file) => !head.reader.tree.entries.has(file)
            ? 'deleted'
            : base.reader.tree.entries.has(file)
                ? 'changed'
                : 'added';
        const reasons = shorten([...parts.map((part) => part + where), ...files.map((file) => `${file} ${verb(file)}`)], MAX_REASONS, ' changes');
        if (parts.length > 0)
            reasons.push(...aboutGuesses(config));
        if (reasons.length === 0)
            return { reasons, faults, stateMoved: false };
        const earlier = before ?? base.evaluate(old);
        const [from, to] = [(0,states/* stateOf */.L4)(base, old, earlier), (0,states/* stateOf */.L4)(head, candidate, config)].map((state) => state && (0,terragrunt_state/* keyOf */.TN)(state.location));
        const stateMoved = from !== to && earlier.faults.length + config.faults.length + faults.length === 0;
        return { reasons, faults, stateMoved };
    }
    for (const candidate of head.candidates.values()) {
        const config = head.evaluate(candidate);
        const old = base.candidates.get(candidate.id);
        if (!old)
            continue;
        let difference;
        try {
            difference = head.reader.track(() => (0,limits/* withBudget */.Y$)(() => compare(old, candidate, config))).result;
        }
        catch (error) {
            if (!(error instanceof RangeError))
                throw error;
            const reasons = hasChanges ? ['it is too large to compare, so any change selects it'] : [];
            difference = { reasons, faults: [], stateMoved: false };
        }
        if (difference.reasons.length + difference.faults.length > 0)
            results.set(candidate.id, difference);
    }
    return results;
}

// EXTERNAL MODULE: ./src/shared/detect/graph.ts
var graph = __webpack_require__(76269);
;// CONCATENATED MODULE: ./src/shared/detect/problems.ts
const MAX_FAULTS = 5;
const MAX_UNITS = 10;
function describe({ file, line, reason }) {
    return `${file}${line === undefined ? '' : `:${line}`}: ${reason}`;
}
/** A fault in a file that many units share is told once, and any other for each unit that it breaks. */
function problemsOf(head, units, differences) {
    const { survey } = head;
    const broken = new Map();
    const note = (fault, path) => {
        const message = describe(fault);
        const known = broken.get(message);
        if (known)
            known.paths.add(path);
        else
            broken.set(message, { file: fault.file, paths: new Set([path]) });
    };
    for (const { id, path } of units) {
        const candidate = survey.candidates.get(id);
        for (const fault of candidate ? survey.outline(candidate).faults.slice(0, MAX_FAULTS) : [])
            note(fault, path);
        for (const fault of differences.get(id)?.faults ?? [])
            note(fault, path);
    }
    const wanted = new Set(units.map(({ path }) => path));
    return [
        ...[...broken].flatMap(([message, { file, paths }]) => paths.size > MAX_UNITS
            ? [{ path: file, message: `${message} (in ${paths.size} units)` }]
            : [...paths].map((path) => ({ path, message }))),
        ...head.problems().filter(({ path }) => wanted.has(path)),
    ];
}

;// CONCATENATED MODULE: ./src/shared/detect/selection.ts







const MAX_UPSTREAMS = 3;
/** The selected units while they are being gathered. */
class Selection {
    head;
    problems = [];
    #live = new Map();
    #removed = new Map();
    #differences = new Map();
    #trustsBase = true;
    constructor(head) {
        this.head = head;
    }
    add(unit, status, ...reasons) {
        const selected = this.#live.get(unit.id) ?? { unit, status, reasons: [] };
        selected.reasons.push(...reasons);
        this.#live.set(unit.id, selected);
        return selected;
    }
    remove(unit, removedAt, reason) {
        const reasons = [...(this.#removed.get(unit.id)?.reasons ?? []), reason];
        this.#removed.set(unit.id, { unit, status: 'removed', reasons, removedAt });
    }
    /** Takes over a move that a comparison with an earlier commit has found. */
    recallMove({ unit, stateMoved }) {
        const selected = this.#live.get(unit.id);
        if (!selected || !stateMoved)
            return;
        if (!selected.stateMoved)
            selected.reasons.push('its state has moved since it was last applied');
        selected.stateMoved = stateMoved;
    }
    removes(path) {
        return [...this.#removed.values()].some(({ unit }) => unit.path === path);
    }
    distrustBase() {
        this.#trustsBase = false;
    }
    addDifferences(base) {
        const { head } = this;
        this.#differences = compareCandidates(base.survey, head.survey);
        const gone = [];
        const emptied = new Set();
        for (const old of base.survey.candidates.values()) {
            const candidate = head.survey.candidates.get(old.id);
            const role = candidate && head.roleOf(candidate);
            if (role === 'unit' || head.survey.environments.isIgnored(old.path) || base.roleOf(old) !== 'unit')
                continue;
            // Only a unit whose own configuration is gone is removed. One that has lost its module is to fail where it is seen.
            if (role === undefined)
                gone.push(old.id);
            else if (role === 'empty' ||
                (this.#differences.get(old.id)?.reasons.length &&
                    head.survey.outline(old).faults.length > base.survey.outline(old).faults.length))
                emptied.add(old.id);
            else
                this.problems.push({
                    path: old.path,
                    message: `It now counts as a template for other units, so what it made is neither planned nor destroyed. To keep it a unit, list ${old.generated?.stack ?? old.path} in an environment's \`paths\` in ${repo_settings/* SETTINGS_FILE */.tP}.`,
                });
        }
        head.keep(emptied);
        for (const unit of head.units())
            this.#addIfDifferent(base, unit);
        for (const id of gone)
            this.#addIfRemoved(base, base.unit(id));
    }
    #addIfDifferent(base, unit) {
        const old = base.survey.candidates.get(unit.id);
        const { reasons = [], stateMoved = false } = this.#differences.get(unit.id) ?? {};
        const role = old && base.roleOf(old);
        if (role === 'unit') {
            if (reasons.length > 0)
                this.add(unit, 'changed', ...reasons);
            if (stateMoved)
                this.add(unit, 'changed', 'its state is now kept elsewhere').stateMoved = {
                    from: { path: unit.path, environment: unit.environment },
                    at: base,
                };
            if (base.survey.environments.isIgnored(unit.path))
                this.add(unit, 'changed', 'it is no longer ignored');
            if (!this.#trustsBase)
                this.add(unit, 'changed', 'the settings at the base are not valid');
            return;
        }
        if (role === 'template' && !this.#isPutToUse(base, unit))
            return;
        const left = old ? undefined : base.unitsAt(unit.path).find(({ id }) => !this.head.unit(id));
        if (!left) {
            this.add(unit, 'added', base.unitsAt(unit.path).length > 0 ? `it is new in ${unit.environment}` : 'it is new');
            return;
        }
        const selected = this.add(unit, 'changed', `it moved here from the environment ${left.environment}`);
        if (!sharesState(base, left, this.head, unit))
            selected.stateMoved = { from: { path: left.path, environment: left.environment }, at: base };
    }
    /** A template that has only lost its last user has not become something to deploy. */
    #isPutToUse(base, { id, path, stack }) {
        const { head } = this;
        const folder = stack ?? path;
        const isUser = (other) => {
            const old = base.survey.candidates.get(other.id);
            return other.dependencies.some((it) => it.id === id) && (!old || base.roleOf(old) === 'unit');
        };
        return (head.survey.reader.changed.in(folder).length > 0 ||
            Object.values(head.survey.settings.environments).some(({ paths }) => paths.includes(folder)) ||
            (stack !== undefined && Boolean(this.#differences.get(id)?.reasons.length)) ||
            head.units().some(isUser));
    }
    #addIfRemoved(base, unit) {
        const { head } = this;
        if (!unit || base.survey.environments.isIgnored(unit.path))
            return;
        const survivors = head.unitsAt(unit.path);
        if (survivors.some((other) => !base.unit(other.id) || sharesState(base, unit, head, other)))
            return;
        if (survivors.length > 0)
            this.remove(unit, base, `it is no longer deployed to ${unit.environment}`);
        else if (unit.unexpanded &&
            (head.allUnits().some(({ path }) => (0,repo_paths/* isWithin */.UO)(path, unit.path)) ||
                unit.path.endsWith('.terragrunt-stack')))
            return;
        else if (mayRemain(head, unit) ||
            (head.survey.reader.locate((0,repo_paths/* childOf */.GG)(unit.path, 'terragrunt.hcl')).kind === 'file' && !unit.stack))
            return;
        else
            this.remove(unit, base, unit.stack === undefined
                ? 'its configuration is deleted'
                : `the stack in ${unit.stack} no longer has it`);
    }
    finish(environments) {
        const units = this.head.units();
        this.#addDependents(units);
        const removed = [...this.#removed.values()];
        relateRemovals(this.head, removed, [...this.#live.values()]);
        const isWanted = ({ environment }) => environments?.has(environment) ?? true;
        const { order, cycles } = (0,graph/* sortWithCycles */.KD)(units);
        for (const cycle of cycles) {
            if (cycle.some((unit) => this.#live.has(unit.id) && isWanted(unit)))
                throw new errors/* TerraceError */.HR((0,graph/* describeCycle */.aR)(cycle));
            this.problems.push({ path: cycle[0]?.path ?? '.', message: (0,graph/* describeCycle */.aR)(cycle) });
        }
        const removalOrder = (0,graph/* sortWithCycles */.KD)(removed.map(({ unit }) => unit)).order.reverse();
        const selected = [
            ...order.flatMap(({ id }) => this.#live.get(id) ?? []),
            ...removalOrder.flatMap(({ id }) => this.#removed.get(id) ?? []),
        ];
        return {
            selected: selected.filter(({ unit }) => isWanted(unit)),
            problems: [...this.problems, ...problemsOf(this.head, units.filter(isWanted), this.#differences)],
        };
    }
    #addDependents(units) {
        const dependents = (0,graph/* dependentsById */.BM)(units);
        const affected = new Set([...this.#live.keys(), ...this.#removed.keys()]);
        for (const id of affected)
            for (const unit of dependents.get(id) ?? [])
                affected.add(unit.id);
        for (const unit of units) {
            if (!affected.has(unit.id) || this.#live.has(unit.id))
                continue;
            const upstreams = unit.dependencies.filter(({ id }) => affected.has(id));
            const names = upstreams.map(({ id, path }) => (this.#removed.has(id) ? `${path} (removed)` : path));
            this.add(unit, 'dependent', `depends on ${shorten(names, MAX_UPSTREAMS, '').join(', ')}`);
        }
    }
}

// EXTERNAL MODULE: ./src/shared/detect/survey.ts + 4 modules
var survey = __webpack_require__(66603);
// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var detect_unit = __webpack_require__(38207);
;// CONCATENATED MODULE: ./src/shared/detect/detect.ts











/** Finds the units that differ between two trees, and those that depend on them. */
async function detect(git, request) {
    const trees = await (0,read_trees/* readTrees */.i)(git, request, detect_catalog/* isConfiguration */.ZC);
    const text = trees.head.text(repo_settings/* SETTINGS_FILE */.tP);
    const settings = await (0,repo_settings/* loadSettings */.M5)(text);
    const isIgnored = (0,globs/* pathMatcher */.k)(settings.ignore);
    // A folder of configuration is ignored so that it is not run. Units that use it still follow it.
    const isIgnoredCode = (0,remembered/* remembered */.H)((folder) => isIgnored(folder) &&
        [trees.head, trees.base].some((tree) => tree?.list.in(folder).some(detect_catalog/* isConfiguration */.ZC)));
    const changed = trees.changedPaths.filter((path) => !isIgnored(path) || (0,repo_paths/* foldersUpFrom */.tD)((0,repo_paths/* parentOf */.gN)(path)).some(isIgnoredCode));
    const { root } = git;
    const head = new detect_catalog/* SurveyCatalog */.Ui(new survey/* Survey */.B(trees.head, settings, { root, comparison: trees.base && { other: trees.base, changed } }));
    const selection = new Selection(head);
    const selectedFrom = otherSelections(git, request);
    const unfinished = [];
    for (const name of request.unfinished ?? []) {
        if (!isIgnored(name.path))
            unfinished.push({ ...name, first: (await selectedFrom(name.since)).get((0,detect_unit/* unitId */.KF)(name)) });
    }
    // One that has lost its module no longer looks like a unit, at the base either.
    const live = unfinished.filter(({ first }) => first && !first.removedAt);
    if (live.length > 0)
        head.keep(new Set(live.map(detect_unit/* unitId */.KF)));
    let base;
    if (trees.base) {
        const before = trees.base.text(repo_settings/* SETTINGS_FILE */.tP);
        const baseSettings = before === text ? settings : await loadBaseSettings(before, text, selection);
        base = new detect_catalog/* SurveyCatalog */.Ui(new survey/* Survey */.B(trees.base, baseSettings, { root, comparison: { other: trees.head, changed } }));
        selection.addDifferences(base);
    }
    else {
        for (const unit of head.units())
            selection.add(unit, 'changed', 'every unit is selected');
    }
    await addUnfinished(git, selection, unfinished, selectedFrom);
    for (const commit of request.movesSince ?? [])
        for (const selected of (await selectedFrom(commit)).values())
            selection.recallMove(selected);
    addNamed(selection, request.named ?? []);
    const { selected, problems } = selection.finish(checkEnvironments(request, head, base));
    const recalled = new Map(unfinished.map((it) => [(0,detect_unit/* unitId */.KF)(it), it.first?.sinceApplied]));
    for (const it of selected)
        if (recalled.has(it.unit.id))
            it.sinceApplied = recalled.get(it.unit.id);
    return { base, head, selected, problems, changedPaths: trees.changedPaths };
}
/** A change that mends an invalid file must be able to pass. */
async function loadBaseSettings(text, headText, selection) {
    try {
        return await (0,repo_settings/* loadSettings */.M5)(text);
    }
    catch (error) {
        if (!(error instanceof errors/* TerraceError */.HR))
            throw error;
        selection.problems.push({
            path: repo_settings/* SETTINGS_FILE */.tP,
            message: `At the base, ${error.message}. Every unit is selected.`,
        });
        selection.distrustBase();
        return headText === undefined ? repo_settings/* defaultSettings */.L6 : (0,repo_settings/* loadSettings */.M5)(headText);
    }
}
/** Returns the function that tells what is selected from another base. */
function otherSelections(git, { head, environments }) {
    return (0,remembered/* remembered */.H)(async (base) => {
        const sinceApplied = base === undefined ? undefined : await detect(git, { base, head, environments });
        return new Map(sinceApplied?.selected.map((it) => [it.unit.id, { ...it, sinceApplied }]));
    });
}
async function addUnfinished(git, selection, unfinished, selectedFrom) {
    const { head } = selection;
    const reason = 'an earlier apply left it unfinished';
    const catalogAt = (0,remembered/* remembered */.H)(async (commit) => (0,detect_catalog/* readCatalog */.uM)(git, await git.resolve(commit)));
    for (const { first, ...name } of unfinished) {
        const same = head.unit((0,detect_unit/* unitId */.KF)(name));
        if (same) {
            const selected = selection.add(same, 'changed', reason);
            if (first?.status === 'added')
                selected.status = 'added';
            if (first)
                selection.recallMove(first);
            continue;
        }
        // A folder that other environments deploy has either moved to one of them, or been removed from this one.
        const others = head.unitsAt(name.path);
        if (others.length > 0 && (await selectedFrom(name.commit)).get((0,detect_unit/* unitId */.KF)(name))?.status !== 'removed') {
            for (const unit of others)
                selection.add(unit, 'changed', reason);
            continue;
        }
        const isHolder = ({ path }) => name.path.startsWith(`${path}/`);
        const holder = head.unexpanded().find(isHolder);
        if (holder) {
            selection.add(holder, 'changed', reason);
            continue;
        }
        const catalog = await catalogAt(name.commit);
        const unit = catalog.unit((0,detect_unit/* unitId */.KF)(name)) ?? catalog.unexpanded().find(isHolder);
        if (first?.removedAt instanceof detect_catalog/* SurveyCatalog */.Ui && !unit)
            selection.remove(first.unit, first.removedAt, reason);
        else if (!unit)
            selection.problems.push({
                path: name.path,
                message: `It is unfinished, but commit ${name.commit} does not hold it.`,
            });
        else if (others.length > 0 || !mayRemain(head, unit))
            selection.remove(unit, catalog, reason);
    }
}
function addNamed(selection, paths) {
    for (const written of paths) {
        const path = (0,repo_paths/* follow */.e6)('.', written) ?? written;
        const units = selection.head.unitsAt(path);
        if (selection.head.survey.environments.isIgnored(path) && units.length > 0) {
            throw new errors/* TerraceError */.HR(`${written} is ignored in ${repo_settings/* SETTINGS_FILE */.tP}. Take it out of \`ignore\` to run it.`);
        }
        if (units.length === 0 && !selection.removes(path)) {
            throw new errors/* TerraceError */.HR(`${written} is not a unit. Give its folder, relative to the repository's root.`);
        }
        for (const unit of units)
            selection.add(unit, 'changed', 'it was asked for by name');
    }
}
function checkEnvironments({ environments, unfinished = [] }, head, base) {
    if (!environments?.length)
        return undefined;
    const candidates = [head, base].flatMap((catalog) => [...(catalog?.survey.candidates.values() ?? [])]);
    const known = new Set([
        ...Object.keys(head.settings.environments),
        ...[...candidates, ...unfinished].map(({ environment }) => environment),
    ]);
    const unknown = environments.find((name) => !known.has(name));
    if (unknown === undefined)
        return new Set(environments);
    throw new errors/* TerraceError */.HR(`There is no environment "${unknown}". This repository has: ${[...known].sort().join(', ') || 'none'}.`);
}


/***/ }),

/***/ 32877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   mQ: () => (/* binding */ areIdentical),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79122);
/* harmony import */ var _terragrunt_dependencies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61961);
/* harmony import */ var _terragrunt_module_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74648);
/* harmony import */ var _terragrunt_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34449);






function fingerprintOf(survey, candidate, config) {
    const { reader } = survey;
    const { path, root, generated } = candidate;
    const parts = new Map();
    const addEach = (name, value, tidy = (entry) => entry) => {
        const entries = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(value);
        for (const [key, entry] of entries ?? [])
            parts.set(`${name}.${key}`, tidy(entry));
        if (!entries)
            parts.set(name, value);
    };
    // A path counts by where it leads, however it is written.
    const byTarget = (block) => block instanceof Map && typeof block.get('config_path') === 'string'
        ? new Map(block).set('config_path', (0,_terragrunt_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersNamedBy */ .eV)(reader, path, block.get('config_path') ?? null))
        : block;
    for (const [name, value] of config.settings) {
        if (name === 'inputs') {
            addEach(name, value);
        }
        else if (name === 'generate') {
            addEach(name, value, withoutDisabledContents);
        }
        else if (name === 'dependency') {
            addEach(name, value, byTarget);
        }
        else if (name === 'dependencies') {
            const targets = (0,_terragrunt_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .targetsOf */ .QR)(reader, path, new Map([[name, value]])).map((target) => target.path);
            if (targets.length > 0)
                parts.set(name, [...new Set(targets)].sort());
        }
        else if (name === 'terraform' && value instanceof Map) {
            for (const [key, setting] of value) {
                // Hooks and arguments take effect in the order written.
                parts.set(`terraform.${key}`, setting instanceof Map ? [...setting] : setting);
            }
            const source = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(value, 'source');
            const [local] = typeof source === 'string' ? (0,_terragrunt_source_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveSource */ .e)(reader, path, source, 'terragrunt').local : [];
            if (typeof source === 'string' && local !== undefined)
                parts.set('terraform.source', [local, copiedWith(survey, path, source, local)]);
        }
        else if (name !== 'feature' && value !== null) {
            parts.set(name, value);
        }
    }
    if (config.commands.length > 0)
        parts.set('run_cmd', config.commands);
    if (config.marked.length > 0)
        parts.set('mark_as_read', config.marked);
    if (config.faults.length > 0)
        parts.set('its errors', [...new Set(config.faults.map(({ reason }) => reason))].sort());
    if (config.file?.unknown instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1)
        parts.set('its errors', config.file.unknown);
    if (generated)
        parts.set('its stack entry', generated.definition);
    if (root)
        parts.set('its options as a root', [
            root.varFiles,
            root.backendConfig,
            root.workspace ?? null,
            root.dependsOn,
        ]);
    for (const [name, value] of Object.entries(survey.variablesOf(candidate).variables))
        parts.set(`variable ${name}`, value);
    return parts;
}
function withoutDisabledContents(block) {
    return block instanceof Map && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toBoolean */ .G4)(block.get('disable'))
        ? new Map(block).set('contents', null)
        : block;
}
/** What stands before `//` is copied too, which matters only to a module that reaches outside its folder. */
function copiedWith({ reader }, unit, source, folder) {
    const reachesOut = (0,_terragrunt_module_js__WEBPACK_IMPORTED_MODULE_3__/* .closureOf */ .TQ)(reader, folder).some((module) => !(0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(module.folder, folder));
    return reachesOut
        ? (reader.pathFrom(unit, source.replace(/^file:\/\//, '').split('//')[0] ?? '') ?? null)
        : null;
}
/** A quick way to see that nothing differs, as it does not for most readers of a shared file. */
function areIdentical(before, after) {
    const isPlain = ({ faults, file }) => faults.length === 0 && !file?.unknown;
    const valuesOf = ({ settings, commands, marked }) => [settings, commands, marked];
    return isPlain(before) && isPlain(after) && matches(valuesOf(before), valuesOf(after), 0);
}
const MAX_DEPTH = 5;
const MAX_WIDTH = 24;
/** Small blocks are compared in order, since that of hooks matters. Anything larger goes by its kept digest. */
function matches(one, other, depth) {
    if (one === other)
        return true;
    if (one instanceof Map &&
        other instanceof Map &&
        depth < MAX_DEPTH &&
        (depth === 3 || one.size < MAX_WIDTH)) {
        const entries = other.entries();
        for (const [key, value] of one) {
            const entry = entries.next().value;
            if (entry?.[0] !== key || !matches(value, entry[1], depth + 1))
                return false;
        }
        return one.size === other.size;
    }
    if (depth < MAX_DEPTH && Array.isArray(one) && Array.isArray(other) && one.length < MAX_WIDTH) {
        return (one.length === other.length &&
            (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSet */ .vM)(one) === (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSet */ .vM)(other) &&
            one.every((item, index) => matches(item, other[index], depth + 1)));
    }
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(one, other);
}
/** Such as `inputs.buckets changed`. Never a value. */
function differences(before, after) {
    const found = [];
    for (const [name, value] of after) {
        if (!before.has(name))
            found.push(`${name} added`);
        else if (!(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(before.get(name), value))
            found.push(`${name} changed`);
    }
    for (const name of before.keys())
        if (!after.has(name))
            found.push(`${name} removed`);
    return found;
}


/***/ }),

/***/ 76269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ dependentsById),
/* harmony export */   C_: () => (/* binding */ connectedGroups),
/* harmony export */   KD: () => (/* binding */ sortWithCycles),
/* harmony export */   aR: () => (/* binding */ describeCycle),
/* harmony export */   g1: () => (/* binding */ dependencyOrder)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58382);
/* harmony import */ var _unit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38207);


/** Depth first with a stack of its own, since chains can be thousands deep. Edges that leave `nodes` are ignored. */
function sortWithCycles(nodes) {
    const unvisited = new Map(nodes.map((node) => [node.id, node]));
    const depths = new Map();
    const inCycle = new Set();
    const path = [];
    const order = [];
    const cycles = [];
    const enter = (node) => {
        if (!node)
            return;
        unvisited.delete(node.id);
        depths.set(node.id, path.push({ node, next: 0 }) - 1);
    };
    for (const { id } of nodes) {
        enter(unvisited.get(id));
        for (let step = path.at(-1); step; step = path.at(-1)) {
            const edge = step.node.dependencies[step.next++];
            const depth = edge && depths.get(edge.id);
            if (!edge) {
                path.pop();
                depths.delete(step.node.id);
                order.push(step.node);
            }
            else if (depth === undefined) {
                enter(unvisited.get(edge.id));
            }
            else if (!inCycle.has(edge.id) && !inCycle.has(step.node.id)) {
                const cycle = path.slice(depth).map(({ node }) => node);
                for (const node of cycle)
                    inCycle.add(node.id);
                cycles.push(cycle);
            }
        }
    }
    return { order, cycles };
}
function describeCycle(cycle) {
    const paths = [...cycle, ...cycle.slice(0, 1)].map(({ id }) => (0,_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOf */ .XM)(id));
    return `These units depend on each other in a cycle: ${paths.join(' -> ')}. Remove one of the dependencies.`;
}
/** Each unit after those that it depends on, and otherwise in the order given. A cycle is an error. */
function dependencyOrder(nodes) {
    const { order, cycles } = sortWithCycles(nodes);
    if (cycles[0])
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .TerraceError */ .HR(describeCycle(cycles[0]));
    return order;
}
/** For each id, the nodes that depend on it directly. */
function dependentsById(nodes) {
    const dependents = new Map();
    for (const node of nodes) {
        for (const { id } of node.dependencies) {
            const list = dependents.get(id);
            if (list)
                list.push(node);
            else
                dependents.set(id, [node]);
        }
    }
    return dependents;
}
/** Groups with no edge between them, each in the order given. */
function connectedGroups(nodes) {
    const byId = new Map(nodes.map((node) => [node.id, node]));
    const dependents = dependentsById(nodes);
    const groupOf = new Map();
    const groups = [];
    for (const node of nodes) {
        if (!groupOf.has(node.id)) {
            const group = [];
            groups.push(group);
            const members = new Set([node]);
            for (const member of members) {
                groupOf.set(member.id, group);
                for (const { id } of [...member.dependencies, ...(dependents.get(member.id) ?? [])]) {
                    members.add(byId.get(id) ?? member);
                }
            }
        }
        groupOf.get(node.id)?.push(node);
    }
    return groups;
}


/***/ }),

/***/ 29363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ placedSources),
/* harmony export */   u: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _hcl_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69889);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);


const NONE = [];
function outputsOf(args, output) {
    const [folders, ...rest] = args;
    const named = (Array.isArray(folders) ? folders : []).map((folder) => ({
        kind: 'output',
        folder: (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(folder) ?? '',
        output,
    }));
    return [...(named.length > 0 ? named : [{ kind: 'unknown' }]), ...sourcesOf(rest)];
}
function sourcesOfTerm({ op, args }) {
    const [first = null, second] = args;
    const outputs = op === 'index' ? (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(first, 'outputs') : undefined;
    if (outputs && typeof second === 'string')
        return outputsOf(outputs, second);
    switch (op) {
        case 'outputs':
            return outputsOf(args, undefined);
        case 'secret':
            return [{ kind: 'sops', file: (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(first) }];
        case 'get_env':
            return [{ kind: 'env', name: (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(first) }, ...sourcesOf(args)];
        case 'run_cmd':
            return [
                { kind: 'command', program: (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(Array.isArray(first) ? first[0] : null) },
                ...sourcesOf(args),
            ];
        case 'failure':
        case 'unreadable':
        case 'unknown-function':
            return [{ kind: 'unknown' }, ...sourcesOf(args)];
        default:
            return sourcesOf(args);
    }
}
const sourcesOfComposite = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .remembering */ .Mw)((value) => {
    if (value instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1)
        return sourcesOfTerm(value);
    const sources = [];
    for (const part of (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(value))
        for (const source of sourcesOf(part))
            sources.push(source);
    return sources.length > 4
        ? [...new Map(sources.map((source) => [JSON.stringify(source), source])).values()]
        : sources;
});
function sourcesOf(value) {
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isComposite */ .mO)(value) ? sourcesOfComposite(value) : NONE;
}
/** Each source, placed as deep in the value as its shape is known. */
function placedSources(value, at = []) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(value))
        return [];
    (0,_hcl_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(1);
    if (value instanceof Map)
        return [...value].flatMap(([key, entry]) => placedSources(entry, [...at, key]));
    if (Array.isArray(value))
        return value.flatMap((item, index) => placedSources(item, [...at, index]));
    const [selector = null, ...options] = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(value, 'choice') ?? [];
    const parts = options.length > 0 ? options : ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(value, 'merge') ?? []);
    const own = sourcesOf(parts.length > 0 ? selector : value).map((source) => ({ at, source }));
    const all = [...own, ...parts.flatMap((part) => placedSources(part, at))];
    return [...new Map(all.map((placed) => [JSON.stringify(placed), placed])).values()];
}


/***/ }),

/***/ 88483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   gm: () => (/* binding */ rootModules),
/* harmony export */   w: () => (/* binding */ rootVariables)
/* harmony export */ });
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79122);
/* harmony import */ var _terragrunt_file_functions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2070);
/* harmony import */ var _terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81772);
/* harmony import */ var _terragrunt_module_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74648);
/* harmony import */ var _terragrunt_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5911);
/* harmony import */ var _terragrunt_unit_code_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16306);








/** The variables that a plain root gets from its environment and its var files. */
function rootVariables(survey, candidate) {
    const { reader } = survey;
    const { path, root } = candidate;
    const variables = new Map();
    for (const [name, value] of Object.entries(survey.variablesOf(candidate).variables)) {
        if (name.startsWith('TF_VAR_'))
            variables.set(name.slice('TF_VAR_'.length), value);
    }
    const automatic = reader.list(path, 'in').filter(_terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .isAutomaticVariablesFile */ .b);
    const first = automatic.filter((name) => name.startsWith('terraform.'));
    for (const name of new Set([...first, ...automatic, ...(root?.varFiles ?? [])])) {
        const found = reader.locate((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .follow */ .e6)(path, name) ?? (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .childOf */ .GG)(path, name));
        const constants = found.kind === 'file' ? (0,_terragrunt_file_functions_js__WEBPACK_IMPORTED_MODULE_2__/* .readConstants */ .eB)(reader, found) : undefined;
        if (constants && !(constants instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR))
            for (const entry of constants)
                variables.set(...entry);
    }
    return variables;
}
function workspaceOf(survey, candidate, settings) {
    return (candidate.root?.workspace ?? (0,_terragrunt_state_js__WEBPACK_IMPORTED_MODULE_5__/* .engineOptions */ .ll)(settings, survey.variablesOf(candidate).variables).workspace);
}
/** A plain root's closure, its own module read with its variables. */
function rootModules(survey, candidate) {
    const { reader } = survey;
    const given = rootVariables(survey, candidate);
    given.set('terraform.workspace', workspaceOf(survey, candidate, new Map()) ?? 'default');
    const own = (0,_terragrunt_module_js__WEBPACK_IMPORTED_MODULE_4__/* .analyseModule */ .ij)(reader, candidate.path, (0,_terragrunt_module_js__WEBPACK_IMPORTED_MODULE_4__/* .readCode */ .wr)(reader, candidate.path, []), given);
    return [own, ...(0,_terragrunt_module_js__WEBPACK_IMPORTED_MODULE_4__/* .closureOf */ .TQ)(reader, candidate.path).slice(1)];
}
/** Undefined when no backend can be seen. */
function stateOf(survey, candidate, config) {
    const { reader } = survey;
    const { path, root } = candidate;
    const { settings } = config;
    const declared = settings.get('remote_state') ?? null;
    let backend;
    let folders = [path];
    if (declared === null) {
        const code = root ? undefined : (0,_terragrunt_unit_code_js__WEBPACK_IMPORTED_MODULE_6__/* .codeOf */ .$)(reader, path, settings, 'all');
        backend = code ? code.backend : rootModules(survey, candidate)[0]?.backend;
        folders = [path, ...(code?.sources.local ?? [])];
    }
    else {
        const place = config.file?.placeOf('remote_state') ?? { file: path, line: 1 };
        backend = {
            type: (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(declared, 'backend') ?? null,
            config: (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(declared, 'config') ?? null,
            ...place,
        };
    }
    // A plain root runs in its own folder, so with no backend its state is there.
    backend ??= root && { type: 'local', config: new Map(), file: path, line: 1 };
    if (!backend)
        return undefined;
    const options = (0,_terragrunt_state_js__WEBPACK_IMPORTED_MODULE_5__/* .engineOptions */ .ll)(settings, survey.variablesOf(candidate).variables);
    const args = [...options.backendConfig, ...(root?.backendConfig ?? [])];
    const merged = (0,_terragrunt_state_js__WEBPACK_IMPORTED_MODULE_5__/* .withArguments */ .$I)(reader, folders, withInputs(backend.config, settings), args);
    backend = { ...backend, config: merged };
    return { backend, location: (0,_terragrunt_state_js__WEBPACK_IMPORTED_MODULE_5__/* .locationOf */ .hD)(reader, path, backend, workspaceOf(survey, candidate, settings)) };
}
/** OpenTofu lets a backend use variables, which then come from the unit's inputs. */
function withInputs(config, settings) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(config))
        return config;
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .rewriting */ .kT)((part) => {
        if (!(part instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1))
            return part;
        if (part.op === 'variable')
            return (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(settings.get('inputs') ?? null, part.args[0] ?? null) ?? part.hint ?? part;
        return part.op === 'template' ? (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .concatenate */ .u1)(part.args) : part;
    })(config);
}


/***/ }),

/***/ 66603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ Survey)
});

// EXTERNAL MODULE: ./src/shared/hcl/limits.ts
var limits = __webpack_require__(69889);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var paths = __webpack_require__(79122);
// EXTERNAL MODULE: ./src/shared/terragrunt/config.ts
var terragrunt_config = __webpack_require__(85286);
// EXTERNAL MODULE: ./src/shared/terragrunt/config-file.ts + 3 modules
var config_file = __webpack_require__(55664);
// EXTERNAL MODULE: ./src/shared/terragrunt/exposed.ts
var exposed = __webpack_require__(7906);
// EXTERNAL MODULE: ./src/shared/terragrunt/reader.ts
var terragrunt_reader = __webpack_require__(40935);
// EXTERNAL MODULE: ./src/shared/terragrunt/unknown-paths.ts
var unknown_paths = __webpack_require__(10401);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.js + 7 modules
var esm = __webpack_require__(33581);
// EXTERNAL MODULE: ./src/shared/repo/working-folders.ts
var working_folders = __webpack_require__(12253);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/shared/hcl/partial.ts
var partial = __webpack_require__(17056);
// EXTERNAL MODULE: ./src/shared/hcl/values.ts
var values = __webpack_require__(2927);
// EXTERNAL MODULE: ./src/shared/terragrunt/source.ts
var terragrunt_source = __webpack_require__(34449);
// EXTERNAL MODULE: ./src/shared/terragrunt/stack-file.ts
var stack_file = __webpack_require__(7401);
;// CONCATENATED MODULE: ./src/shared/terragrunt/stacks.ts











const MAX_GENERATED = 50_000;
/** The settings of an entry whose effect shows in the unit itself. */
const FOLLOWED = ['source', 'path', 'values', 'no_dot_terragrunt_stack'];
/** Works out what `terragrunt stack generate` would make, and mounts it in the reader. */
function expandStacks(reader, folders, variablesFor) {
    const copies = [];
    const generated = folders.flatMap((stack) => {
        const expansion = { reader, stack, variables: variablesFor(stack), generated: [], copies };
        expand(expansion, stack, [stack]);
        return expansion.generated;
    });
    return { generated, copies };
}
function readStack({ reader, variables }, folder) {
    const run = (0,terragrunt_config/* startRun */.AD)(reader, folder, variables);
    const file = new config_file/* ConfigFile */.P(run, (0,paths/* childOf */.GG)(folder, terragrunt_reader/* STACK_NAME */.bm));
    try {
        return (0,limits/* withBudget */.Y$)(() => {
            const entries = (0,stack_file/* entriesOfStack */.ad)(file);
            // The locals are evaluated here, where what they read is noted, even if only an `autoinclude` uses them.
            for (const owner of (0,stack_file/* filesOf */.R8)(file))
                owner.locals();
            return { run, entries, unknown: (0,stack_file/* filesOf */.R8)(file).find((owner) => owner.unknown)?.unknown };
        });
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        reader.touch(reader.changed.all);
        return { run, entries: [], unknown: file.fault(error.message) };
    }
}
function expand(expansion, folder, chain, outer) {
    const { reader, stack, generated, copies } = expansion;
    const read = reader.track(() => readStack(expansion, folder));
    const { run, entries } = read.result;
    const faults = [...(outer?.faults ?? []), ...run.faults];
    const marked = [...(outer?.marked ?? []), ...run.marked];
    const { lacksValues } = outer ?? run;
    const touchedSoFar = [...(outer?.touched ?? []), ...read.touched];
    const unknowns = read.result.unknown ? [read.result.unknown] : [];
    const fault = (reason) => ({ file: (0,paths/* childOf */.GG)(folder, terragrunt_reader/* STACK_NAME */.bm), line: undefined, reason });
    for (const { type, path, settings, injection, blocks } of entries) {
        const source = settings.get('source') ?? null;
        if (path === undefined || generated.length >= MAX_GENERATED) {
            unknowns.push([settings, blocks, unfollowed(expansion, folder, source)]);
            continue;
        }
        const located = reader.track(() => templateOf(reader, folder, source));
        const template = located.result;
        const touched = [...new Set([...touchedSoFar, ...located.touched])];
        reader.mount(path, { template, values: settings.get('values') ?? undefined, injection, touched });
        const common = { stack, faults, marked, lacksValues, touched };
        if (template !== undefined && !chain.includes(template))
            copies.push({ template, stack });
        if (template !== undefined && chain.includes(template)) {
            generated.push({
                ...common,
                path,
                definition: settings,
                unexpanded: true,
                faults: [...faults, fault('a stack generates itself')],
            });
            continue;
        }
        const names = reader.list(path, 'below');
        const configs = names.filter((name) => terragrunt_reader/* CONFIG_NAMES */.We.includes((0,paths/* nameOf */.Vb)(name)) && !name.includes(stack_file/* STACK_FOLDER */.yg));
        // Files beside the template's configuration are copied too, so another template may bring other files.
        const files = names.length > 1 ? (template ?? null) : null;
        const options = new Map([...settings].filter(([name]) => !FOLLOWED.includes(name)));
        const definition = [injection ? null : blocks, files, options];
        for (const name of configs)
            generated.push({ ...common, path: (0,paths/* parentOf */.gN)((0,paths/* childOf */.GG)(path, name)), definition, unexpanded: false });
        const isStack = type === 'stack' && names.includes(terragrunt_reader/* STACK_NAME */.bm);
        if (isStack)
            expand(expansion, path, [...chain, template ?? path], common);
        else if (configs.length === 0)
            generated.push({
                ...common,
                path,
                definition: [settings, blocks, unfollowed(expansion, folder, source)],
                unexpanded: true,
            });
    }
    if (unknowns.length > 0) {
        generated.push({
            path: (0,paths/* childOf */.GG)(folder, stack_file/* STACK_FOLDER */.yg),
            stack,
            definition: unknowns,
            unexpanded: true,
            faults,
            marked,
            lacksValues,
            touched: touchedSoFar,
        });
    }
}
/** An entry that is not expanded may still copy a template of ours. What that reads is not known, so any change counts. */
function unfollowed({ reader, stack, copies }, folder, source) {
    const patterns = (0,partial/* spellingsOf */.Hz)(source)
        .flatMap((spelling) => (0,unknown_paths/* patternFrom */.dq)(reader, folder, spelling) ?? [])
        .filter((pattern) => (0,unknown_paths/* filesMatching */.NP)(reader, `${pattern}/terragrunt.${partial/* WILDCARD */.bs}`).length > 0);
    for (const pattern of patterns)
        if (!pattern.includes(partial/* WILDCARD */.bs) && !(0,paths/* isWithin */.UO)(stack, pattern))
            copies.push({ template: pattern, stack });
    if (patterns.length === 0)
        return null;
    return reader.memo('anything', 'stack', () => (0,unknown_paths/* revisionsOf */.Ow)(reader, reader.changed.all.filter((file) => !(0,file_kinds/* isInertAnywhere */.S1)(file))));
}
function templateOf(reader, folder, source) {
    const [local] = source instanceof values/* Term */.x1 ? [] : (0,terragrunt_source/* resolveSource */.e)(reader, folder, source, 'terragrunt').local;
    const found = local === undefined ? undefined : reader.locate(local);
    return found?.kind === 'folder' ? found.path : undefined;
}

// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var unit = __webpack_require__(38207);
;// CONCATENATED MODULE: ./src/shared/detect/candidates.ts







const NO_VARIABLES = { variables: {}, variablesKey: '[]' };
function findCandidates(reader, settings, environments) {
    const candidates = new Map();
    const add = (path, generated) => {
        for (const environment of environments.of(path)) {
            const id = (0,unit/* unitId */.KF)({ path, environment });
            candidates.set(id, { id, path, environment, root: undefined, generated });
        }
    };
    const stackFolders = [];
    for (const file of reader.tree.list.all) {
        const name = (0,paths/* nameOf */.Vb)(file);
        if (!name.startsWith('terragrunt.') || (0,working_folders/* isInWorkingFolder */.X)(file))
            continue;
        if (name === terragrunt_reader/* STACK_NAME */.bm)
            stackFolders.push((0,paths/* parentOf */.gN)(file));
        else if (terragrunt_reader/* CONFIG_NAMES */.We.includes(name))
            add((0,paths/* parentOf */.gN)(file));
    }
    const stacks = expandStacks(reader, stackFolders, (folder) => {
        const [name = '', ...others] = environments.of(folder);
        return others.length > 0 ? NO_VARIABLES : environments.variablesOf(name);
    });
    for (const generated of stacks.generated)
        add(generated.path, generated);
    const taken = new Set(settings.roots.length > 0 ? [...candidates.values()].map(({ path }) => path) : []);
    for (const root of findRoots(reader, settings, environments)) {
        if (!taken.has(root.path))
            candidates.set(root.id, root);
    }
    return { candidates, copies: stacks.copies };
}
function findRoots(reader, { roots }, environments) {
    if (roots.length === 0)
        return [];
    const code = reader.tree.list.all.filter((file) => (0,file_kinds/* isModuleCode */._)(file) && !(0,working_folders/* isInWorkingFolder */.X)(file));
    const folders = [...new Set(code.map(paths/* parentOf */.gN))];
    return roots.flatMap((declared) => {
        const glob = new esm/* Minimatch */.VR(declared.path, { dot: true, nonegate: true, nocomment: true });
        return folders
            .filter((folder) => folder === declared.path || glob.match(folder))
            .flatMap((path) => (declared.environments ? Object.keys(declared.environments) : environments.of(path)).map((environment) => {
            const own = declared.environments?.[environment];
            const root = {
                varFiles: [...(declared.var_files ?? []), ...(own?.var_files ?? [])],
                backendConfig: [...(declared.backend_config ?? []), ...(own?.backend_config ?? [])],
                workspace: own?.workspace ?? declared.workspace,
                dependsOn: declared.depends_on,
            };
            return { id: (0,unit/* unitId */.KF)({ path, environment }), path, environment, root };
        }));
    });
}

// EXTERNAL MODULE: ./src/shared/remembered.ts
var remembered = __webpack_require__(82919);
// EXTERNAL MODULE: ./src/shared/repo/globs.ts
var globs = __webpack_require__(39309);
// EXTERNAL MODULE: ./src/shared/repo/settings.ts
var settings = __webpack_require__(91149);
;// CONCATENATED MODULE: ./src/shared/detect/environments.ts



const DEFAULT_ENVIRONMENT = 'default';
/** Which environments a folder is deployed to, and with which variables. */
class Environments {
    isIgnored;
    #settings;
    #matchers;
    constructor(settings) {
        this.#settings = settings;
        this.isIgnored = (0,globs/* pathMatcher */.k)(settings.ignore);
        this.#matchers = Object.entries(settings.environments).map(([name, { paths }]) => [
            name,
            paths.length > 0 ? (0,globs/* pathMatcher */.k)(paths) : (path) => nameUnderLive(path) === name,
        ]);
    }
    of(path) {
        const named = this.#matchers.filter(([, matches]) => matches(path)).map(([name]) => name);
        return named.length > 0 ? named : [nameUnderLive(path) ?? DEFAULT_ENVIRONMENT];
    }
    variablesOf = (0,remembered/* remembered */.H)((name) => {
        const { variables } = (0,settings/* environmentSettings */.fu)(this.#settings, name);
        return { variables, variablesKey: JSON.stringify(Object.entries(variables).sort()) };
    });
}
/** A stack directly in `live/` generates `live/.terragrunt-stack/<name>`. */
function nameUnderLive(path) {
    const [, name] = /(?:^|\/)live\/(?:\.terragrunt-stack\/)?([^/]+)/.exec(path) ?? [];
    return name === '.terragrunt-stack' || name?.includes(':') ? undefined : name;
}

// EXTERNAL MODULE: ./src/shared/hcl/holes.ts
var holes = __webpack_require__(33778);
// EXTERNAL MODULE: ./src/shared/hcl/references.ts
var references = __webpack_require__(27987);
// EXTERNAL MODULE: ./src/shared/hcl/syntax.ts
var syntax = __webpack_require__(73746);
// EXTERNAL MODULE: ./src/shared/terragrunt/dependencies.ts
var dependencies = __webpack_require__(61961);
// EXTERNAL MODULE: ./src/shared/terragrunt/generated.ts
var generated = __webpack_require__(60483);
// EXTERNAL MODULE: ./src/shared/detect/sources.ts
var sources = __webpack_require__(29363);
;// CONCATENATED MODULE: ./src/shared/detect/outline.ts












/** In either syntax. An unknown part at the start of a line is spelled as one, since it may be. */
const DECLARATION = /^[ \t]*(resource|module|output) |"(resource|module|output)" ?:/m;
const BACKEND = /\bbackend\s+"|\bcloud\s*\{/;
const ABOUT_INCLUDER = /^(path_relative_(to|from)_include|get_parent_terragrunt_dir)$/;
function outlineOf(reader, candidate, config) {
    const { file, settings, faults } = config;
    const includes = [];
    for (const { files } of file?.includes ?? []) {
        for (const included of files)
            if ((0,file_kinds/* isTerragruntFile */.lx)(included.file))
                includes.push((0,paths/* parentOf */.gN)(included.file));
    }
    const hasInclude = file !== undefined && file.includes.length > 0;
    const hasSource = (0,terragrunt_source/* sourceOf */.v)(settings) !== undefined;
    const isOwn = file && (0,syntax/* blocksOf */.SH)(file.body, 'terraform').some(({ body }) => body.attributes.has('source'));
    return {
        edges: edgesOf(reader, candidate, config),
        faults,
        includes,
        hasInclude,
        source: !hasSource ? 'none' : isOwn ? 'own' : 'inherited',
        generatesResources: !hasSource &&
            (0,generated/* generatedFiles */.Ro)(settings).some(({ contents }) => DECLARATION.test((0,holes/* spellOut */.tr)(contents, () => 'module '))),
        placesState: file?.body.blocks.some(({ type }) => type === 'remote_state') ?? false,
        generatesBackend: !hasInclude &&
            (0,generated/* generatedFiles */.Ro)(settings).some(({ contents }) => BACKEND.test((0,holes/* spellOut */.tr)(contents, () => ''))),
        expectsIncluder: file !== undefined &&
            !hasInclude &&
            hasSource &&
            (0,references/* attributesWithin */.dj)(file.body).some(({ value }) => (0,references/* walk */.GG)(value).some((node) => node.kind === 'call' && ABOUT_INCLUDER.test(node.name))),
        lacksValues: candidate.generated?.lacksValues ?? file?.run.lacksValues ?? false,
        needsValues: faults.some(({ file, reason }) => reason === config_file/* NO_VALUES */.R && (!candidate.generated || (0,paths/* parentOf */.gN)(file) === candidate.generated.stack)),
        isUnreadable: file?.unknown !== undefined,
    };
}
function edgesOf(reader, { path, root, generated }, config) {
    if (root)
        return root.dependsOn.map((target) => ({ path: target, certain: true, outputs: [] }));
    if (generated?.unexpanded) {
        // A remote unit is told where its dependencies are through its values or an `autoinclude`.
        const told = [0, 1].map((index) => (0,partial/* elementOf */.MC)(generated.definition, index) ?? null);
        const paths = textsIn(told).filter((text) => /^(\.\.)?\//.test(text));
        return paths
            .flatMap((text) => reader.pathFrom(path, text) ?? [])
            .map((target) => ({ path: target, certain: false, outputs: 'all' }));
    }
    const edges = new Map();
    for (const target of (0,dependencies/* targetsOf */.QR)(reader, path, config.settings)) {
        if (edges.get(target.path)?.certain)
            continue;
        // An expression that failed may have lost its references.
        edges.set(target.path, {
            path: target.path,
            certain: target.certain,
            outputs: config.faults.length > 0 ? 'all' : [],
        });
    }
    for (const value of config.file?.run.usesOutputs || generated
        ? [...config.settings.values(), ...config.commands]
        : []) {
        for (const source of (0,sources/* sourcesOf */.u)(value)) {
            if (source.kind !== 'output')
                continue;
            // Outputs can also come through a file that is read, which Terragrunt does not count as a dependency.
            const edge = edges.get(source.folder) ?? { path: source.folder, certain: false, outputs: [] };
            if (source.output === undefined)
                edge.outputs = 'all';
            else if (edge.outputs !== 'all' && !edge.outputs.includes(source.output))
                edge.outputs.push(source.output);
            edges.set(source.folder, edge);
        }
    }
    return [...edges.values()];
}
function textsIn(value) {
    return (0,values/* isComposite */.mO)(value) ? textsInComposite(value) : [(0,values/* toText */.fE)(value) ?? ''];
}
const textsInComposite = (0,values/* remembering */.Mw)((value) => (0,values/* argsOf */.PL)(value, 'secret') ? [] : [...new Set([...(0,values/* partsOf */.CI)(value)].flatMap(textsIn))]);

;// CONCATENATED MODULE: ./src/shared/detect/survey.ts










/** The candidates of one tree. It keeps only an outline of each, so memory stays small. */
class Survey {
    reader;
    settings;
    environments;
    candidates;
    copies;
    #outlines = new Map();
    constructor(tree, settings, options) {
        this.reader = new terragrunt_reader/* Reader */.mP(tree, options);
        this.settings = settings;
        this.environments = new Environments(settings);
        ({ candidates: this.candidates, copies: this.copies } = findCandidates(this.reader, settings, this.environments));
    }
    variablesOf({ environment }) {
        return this.environments.variablesOf(environment);
    }
    evaluate(candidate) {
        try {
            const { result, touched } = this.reader.track(() => (0,limits/* withBudget */.Y$)(() => {
                const config = this.#configOf(candidate);
                if (!this.#outlines.has(candidate.id))
                    this.#outlines.set(candidate.id, outlineOf(this.reader, candidate, config));
                return config;
            }));
            const { settings, commands, marked, faults, guessed, file } = result;
            return { settings, commands, marked, faults, guessed, file, touched, abandoned: false };
        }
        catch (error) {
            if (!(error instanceof RangeError))
                throw error;
            const reason = `it is past what Terrace evaluates (${error.message}), so any change selects it`;
            const config = plainConfig(new Map([['inputs', (0,unknown_paths/* unreadable */.O$)(null)]]), [
                { file: candidate.path, line: undefined, reason },
            ]);
            this.#outlines.set(candidate.id, { ...outlineOf(this.reader, candidate, config), isUnreadable: true });
            return { ...config, touched: [], abandoned: true };
        }
    }
    outline(candidate) {
        return this.#outlines.get(candidate.id) ?? (this.evaluate(candidate), this.outline(candidate));
    }
    /** For a candidate that is known to come out as it does in the other tree. */
    adopt(id, outline) {
        this.#outlines.set(id, outline);
    }
    #configOf(candidate) {
        const { path, root, generated } = candidate;
        if (root)
            return plainConfig(new Map(), []);
        if (!generated)
            return (0,terragrunt_config/* evaluateUnit */.Ww)(this.reader, path, this.variablesOf(candidate));
        this.reader.touch(generated.touched);
        const config = generated.unexpanded
            ? this.#surroundingsOf(candidate)
            : (0,terragrunt_config/* evaluateUnit */.Ww)(this.reader, path, this.variablesOf(candidate));
        return {
            ...config,
            faults: [...generated.faults, ...config.faults],
            marked: [...generated.marked, ...config.marked],
        };
    }
    /** A unit from a remote source reaches this repository through the files above it, so all of those count. */
    #surroundingsOf(candidate) {
        const { reader } = this;
        const run = (0,terragrunt_config/* startRun */.AD)(reader, candidate.path, this.variablesOf(candidate));
        const unit = new config_file/* ConfigFile */.P(run, (0,paths/* childOf */.GG)(candidate.path, 'terragrunt.hcl'));
        const isConfig = (name) => /^[^.].*\.hcl$/.test(name) && name !== terragrunt_reader/* STACK_NAME */.bm;
        const settings = new Map([['inputs', (0,unknown_paths/* unreadable */.O$)(null)]]);
        for (const folder of (0,paths/* foldersUpFrom */.tD)(candidate.path).slice(1)) {
            reader.touch(reader.changed.in(folder).filter((file) => isConfig((0,paths/* nameOf */.Vb)(file))));
            for (const name of reader.list(folder, 'in').filter(isConfig)) {
                const file = new config_file/* ConfigFile */.P(run, (0,paths/* childOf */.GG)(folder, name), unit);
                settings.set(`what it may include from ${file.file}`, (0,exposed/* asValue */.E)(file));
                const state = file.settings().get('remote_state');
                if (state !== undefined && !settings.has('remote_state'))
                    settings.set('remote_state', state);
            }
        }
        return plainConfig(settings, []);
    }
}
function plainConfig(settings, faults) {
    return { settings, commands: [], marked: [], faults, guessed: [], file: undefined };
}


/***/ }),

/***/ 78339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ UsedFiles)
});

// EXTERNAL MODULE: ./src/shared/hcl/partial.ts
var partial = __webpack_require__(17056);
// EXTERNAL MODULE: ./src/shared/repo/globs.ts
var globs = __webpack_require__(39309);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var paths = __webpack_require__(79122);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/shared/terragrunt/generated.ts
var generated = __webpack_require__(60483);
// EXTERNAL MODULE: ./src/shared/terragrunt/hooks.ts
var hooks = __webpack_require__(66074);
// EXTERNAL MODULE: ./src/shared/terragrunt/module.ts + 1 modules
var terragrunt_module = __webpack_require__(74648);
// EXTERNAL MODULE: ./src/shared/terragrunt/named-files.ts + 1 modules
var named_files = __webpack_require__(91456);
// EXTERNAL MODULE: ./src/shared/terragrunt/unit-code.ts
var unit_code = __webpack_require__(16306);
// EXTERNAL MODULE: ./src/shared/hcl/functions/encoding.ts
var encoding = __webpack_require__(6306);
// EXTERNAL MODULE: ./src/shared/hcl/parser.ts
var parser = __webpack_require__(81934);
// EXTERNAL MODULE: ./src/shared/hcl/syntax.ts
var syntax = __webpack_require__(73746);
// EXTERNAL MODULE: ./src/shared/hcl/values.ts
var values = __webpack_require__(2927);
// EXTERNAL MODULE: ./src/shared/hcl/yaml.ts
var yaml = __webpack_require__(4710);
// EXTERNAL MODULE: ./src/shared/terragrunt/parsed-files.ts
var parsed_files = __webpack_require__(42679);
// EXTERNAL MODULE: ./src/shared/terragrunt/sops.ts
var sops = __webpack_require__(435);
;// CONCATENATED MODULE: ./src/shared/detect/idle-changes.ts
// Changes to a file that make no difference to a plan.










function compareTexts(reader, kind, path, areAlike) {
    return reader.memo(kind, path, () => areAlike(reader.other?.text(path), reader.tree.text(path)));
}
/** Not `terraform-docs` or `terraform-ls`. */
const OUR_TOOLS = /(?<![\w-])(terra(form|grunt)|(open)?tofu)(?![\w-])/;
/** The lines of a version file that are about our tools. In TOML, the table that a line is in may name the tool. */
function versionsIn(name, text) {
    const listsTools = /tool-versions|toml/.test(name);
    const lines = [];
    let table = '';
    for (const written of text.split('\n')) {
        const line = written.replace(/#.*/, '').trim();
        if (/^\[.*\]$/.test(line))
            table = line;
        else if (line && !/^\[+tasks\b/.test(table))
            lines.push(table + line);
    }
    return lines
        .filter((line) => !listsTools || OUR_TOOLS.test(line))
        .sort()
        .join('\n');
}
/** A change of comments or spacing in code, or of another tool's version. */
function isCosmetic(reader, path) {
    const name = (0,paths/* nameOf */.Vb)(path);
    if (file_kinds/* VERSION_FILES */.TS.includes(name)) {
        const versions = (text = '') => versionsIn(name, text);
        return compareTexts(reader, 'cosmetic', path, (before, after) => versions(before) === versions(after));
    }
    if (!(0,file_kinds/* isModuleCode */._)(name) && !(0,file_kinds/* isVariablesFile */.qk)(name) && !(0,file_kinds/* isLockFile */.ue)(name))
        return false;
    return compareTexts(reader, 'cosmetic', path, (before, after) => {
        // Even an empty file matters by being there: it can replace a module's file, or keep one from being generated.
        if (before === undefined || after === undefined)
            return false;
        const [one, other] = [(0,parser/* tryParse */.x6)(before, name), (0,parser/* tryParse */.x6)(after, name)];
        return (!(one instanceof parser/* HclSyntaxError */.j || other instanceof parser/* HclSyntaxError */.j) && (0,syntax/* syntaxOf */.rS)(one) === (0,syntax/* syntaxOf */.rS)(other));
    });
}
function holdsSameData(reader, path) {
    const decode = /\.ya?ml$/.test(path)
        ? yaml/* decodeYaml */.S
        : path.endsWith('.json')
            ? encoding/* decodeJson */.xO
            : (text) => text;
    return compareTexts(reader, 'data', path, (before, after) => {
        if (before === undefined || after === undefined)
            return false;
        const secrets = (0,sops/* decryptSymbolically */.Y)(before, path);
        if (secrets !== undefined)
            return (0,values/* isSame */.Ft)(secrets, (0,sops/* decryptSymbolically */.Y)(after, path));
        const [one, other] = [decode(before), decode(after)];
        return !(one instanceof values/* Failure */.HR || other instanceof values/* Failure */.HR) && (0,values/* isSame */.Ft)(one, other);
    });
}
/** A file such as env.hcl, which is there for Terragrunt and counts only where it is read. */
function isSharedConfiguration(reader, path) {
    if (!path.endsWith('.hcl') || path.endsWith('.pkr.hcl') || (0,file_kinds/* isLockFile */.ue)(path))
        return false;
    return compareTexts(reader, 'shared', path, (before, after) => {
        const body = (0,parser/* tryParse */.x6)(after ?? before ?? '', path);
        if (body instanceof parser/* HclSyntaxError */.j)
            return false;
        const isOurs = body.blocks.every(({ type }) => Object.hasOwn(parsed_files/* terragruntBlocks */.j, type));
        return isOurs && (body.blocks.length > 0 || body.attributes.has('inputs') || body.attributes.size === 0);
    });
}
const SIGNATURE = /^.*Generated by Terragrunt\. Sig: /;
/** A file beside a unit that Terragrunt writes at each run. Before 1.0 it does so in place, when the unit has no source. */
function isRegenerated(reader, unit, settings, path) {
    const ifExists = (0,paths/* isWithin */.UO)(path, unit) ? (0,generated/* ifExistsOf */.Di)(settings, (0,paths/* relativeTo */.Mf)(unit, path)) : undefined;
    if (ifExists === undefined)
        return false;
    const texts = [reader.other?.text(path), reader.tree.text(path)];
    const isSigned = texts.every((text) => text === undefined || SIGNATURE.test(text));
    // `skip` leaves the file as it is, so it counts unless it has just been written.
    const isFresh = texts[0] === undefined && reader.tree.entries.get(path)?.onDisk !== undefined;
    return ifExists === 'overwrite' || (isSigned && (ifExists === 'overwrite_terragrunt' || isFresh));
}

// EXTERNAL MODULE: ./src/shared/detect/variable-files.ts
var variable_files = __webpack_require__(55471);
;// CONCATENATED MODULE: ./src/shared/detect/used-files.ts











/**
 * Finds the changed files that reach a unit other than through its evaluated configuration. The head is
 * enough: if neither the configuration nor any of these changed, the unit used the same files at the base.
 */
class UsedFiles {
    #survey;
    #reader;
    #named;
    #versionFiles;
    #hasVariableFiles;
    #extraInputs;
    #inModule = new Map();
    constructor(survey) {
        const { reader, settings } = survey;
        this.#survey = survey;
        this.#reader = reader;
        this.#named = named_files/* NamedFiles */.t.of(reader);
        this.#versionFiles = new paths/* PathList */.i1(reader.changed.all.filter((path) => file_kinds/* VERSION_FILES */.TS.includes((0,paths/* nameOf */.Vb)(path)) && !isCosmetic(reader, path)));
        this.#hasVariableFiles = reader.tree.list.all.some((path) => path.includes('.tfvars'));
        this.#extraInputs = settings.extra_inputs.map(({ units, files }) => ({
            covers: (0,globs/* pathMatcher */.k)(units),
            files: reader.changed.all.filter((0,globs/* pathMatcher */.k)(files)),
        }));
    }
    of(candidate, config) {
        const { path } = candidate;
        const code = (0,unit_code/* codeOf */.$)(this.#reader, path, config.settings, 'paths');
        const place = { unit: path, bases: [...new Set([path, ...code.sources.local])] };
        const variableFiles = (0,variable_files/* variableFilesOf */.P$)(candidate, config);
        const variables = this.#hasVariableFiles || variableFiles.length > 0
            ? (0,variable_files/* variablesIn */.DF)(this.#reader, variableFiles, place.bases)
            : [];
        const given = () => (0,variable_files/* givenVariables */.P)(this.#survey, candidate, config, variables);
        const files = [
            ...this.#namedByInputs(config, place),
            ...this.#namedByCommands(candidate, config, place),
            ...variableFiles
                .flatMap((file) => this.#named.asFile(file, place))
                .filter((file) => !isCosmetic(this.#reader, file)),
            ...this.#named.changedBy(this.#named.spellingsIn(variables), place),
            ...this.#inModules(code, config, place, given),
            ...this.#beside(candidate, config, code, variableFiles.length > 0),
            ...this.#versionFilesOf(path),
            ...this.#extraInputs.flatMap((extra) => extra.files.length > 0 && extra.covers(path) ? extra.files : []),
        ];
        if (candidate.generated?.unexpanded)
            return {
                files: [...new Set([...files, ...this.#aroundRemote(candidate.generated, place)])],
                faults: [],
            };
        return {
            files: [...new Set(files)],
            faults: [...code.modules, ...code.added.slice(0, 1)].flatMap(({ faults }) => faults),
        };
    }
    /** A unit from a remote source may read the data above it, and the files that its entry names. */
    #aroundRemote({ path, definition }, place) {
        const reader = this.#reader;
        const above = (0,paths/* foldersUpFrom */.tD)(path)
            .flatMap((folder) => reader.changed.in(folder))
            .filter((file) => /^[^.].*\.(ya?ml|json|tfvars)$/.test((0,paths/* nameOf */.Vb)(file)) && !holdsSameData(reader, file));
        // A path to another unit is a dependency.
        const named = this.#named.spellingsIn(definition).filter((spelling) => {
            const target = spelling.includes('/') ? reader.pathFrom(path, spelling) : undefined;
            return target !== undefined && !reader.list(target, 'in').some(file_kinds/* isTerragruntFile */.lx);
        });
        return [...above, ...this.#named.changedBy(named, place)];
    }
    #namedByInputs({ settings, file }, place) {
        const [reader, named] = [this.#reader, this.#named];
        const spellings = [
            ...named.spellingsIn(settings.get('inputs') ?? null),
            ...(0,generated/* generatedFiles */.Ro)(settings).flatMap(({ contents }) => named.spellingsIn(contents)),
            ...named.spellingsIn(settings.get('terraform_binary') ?? null),
            // Its own source, as in a tag. A plain path to that folder may be a build context, in which every file counts.
        ].filter((spelling) => !spelling.includes('//') || !place.bases.includes(reader.pathFrom(place.unit, spelling) ?? ''));
        if (spellings.length === 0)
            return [];
        const files = [
            ...named.changedBy(spellings, this.#withFoldersAbove(place, spellings)),
            ...named.changedBy(spellings.filter((spelling) => spelling.startsWith(`${partial/* WILDCARD */.bs}/`)), { ...place, bases: ['.'] }),
        ];
        // The folder of what it includes is passed for its data. The configuration there counts where it is read.
        const isOnlyNearby = (path) => file?.includes
            .flatMap(({ files }) => files.map((included) => (0,paths/* parentOf */.gN)(included.file)))
            .some((folder) => (0,paths/* isWithin */.UO)(path, folder) && !(0,paths/* isWithin */.UO)(place.unit, folder)) &&
            !spellings.some((spelling) => (0,paths/* nameOf */.Vb)(spelling) === (0,paths/* nameOf */.Vb)(path)) &&
            !(0,file_kinds/* isTerragruntFile */.lx)(path) &&
            isSharedConfiguration(reader, path);
        return files.filter((path) => !isOnlyNearby(path));
    }
    #namedByCommands(candidate, { settings, marked }, place) {
        const named = this.#named;
        const files = [];
        for (const hook of (0,hooks/* hooksOf */.uj)(settings).filter(hooks/* mayReadFiles */.HR)) {
            files.push(...named.inCommand((0,partial/* elementOf */.MC)(hook, 'execute') ?? null, place, (0,partial/* elementOf */.MC)(hook, 'working_dir')));
        }
        const options = (0,hooks/* extraArgumentsOf */._H)(settings).flatMap((block) => [
            (0,partial/* elementOf */.MC)(block, 'arguments') ?? null,
            (0,partial/* elementOf */.MC)(block, 'env_vars') ?? null,
        ]);
        const words = [
            ...options,
            ...Object.values(this.#survey.variablesOf(candidate).variables),
            ...(candidate.root?.backendConfig ?? []),
        ];
        if (words.length > 0)
            files.push(...named.changedBy(named.spellingsIn(words), place).filter((file) => !isCosmetic(this.#reader, file)));
        for (const path of marked)
            files.push(...named.asFile(path, { unit: partial/* WILDCARD */.bs, bases: ['.'] }));
        return files;
    }
    /** A folder above the unit that is passed as an input is where the module's own paths may start. */
    #withFoldersAbove(place, spellings) {
        const above = spellings.flatMap((spelling) => {
            // Whatever `"${arn}/*"` starts with, it is not the repository's root itself.
            const folder = /^\0\/[./]*$/.test(spelling)
                ? '.'
                : spelling.includes('/')
                    ? this.#reader.pathFrom(place.unit, spelling)
                    : undefined;
            return folder !== undefined && (0,paths/* isWithin */.UO)(place.unit, folder) ? [folder] : [];
        });
        return above.length > 0 ? { ...place, bases: [...new Set([...place.bases, ...above])] } : place;
    }
    #inModules(code, config, place, given) {
        const files = [];
        const spellings = [];
        for (const module of code.modules) {
            let known = this.#inModule.get(module);
            if (!known) {
                const files = this.#inFolder(module.folder).filter((file) => !isSharedConfiguration(this.#reader, file));
                known = { files, spellings: this.#named.spellingsIn(module.values) };
                this.#inModule.set(module, known);
            }
            const isRoot = code.sources.local.includes(module.folder);
            if (module.folder !== place.unit)
                files.push(...known.files.filter((file) => isRoot || !(0,file_kinds/* isLockFile */.ue)(file)));
            spellings.push(...known.spellings);
        }
        const added = code.added.flatMap(({ values }) => this.#named.spellingsIn(values));
        const named = this.#namedByModules([...spellings, ...added], code, config, place);
        const isSettled = files.length > 0 || named.length === 0 || code.added.some(({ calls }) => calls.length > 0);
        if (isSettled || this.#altersModule(code, config, place.unit))
            return [...files, ...named];
        // The unit's own inputs may rule a match out. That takes an evaluation, so it waits until there is one.
        const exact = code.sources.local
            .flatMap((folder) => (0,terragrunt_module/* closureWith */.g_)(this.#reader, folder, given()))
            .flatMap(({ values }) => this.#named.spellingsIn(values));
        return this.#namedByModules([...exact, ...added], code, config, place);
    }
    /** Whether code beside the unit, or generated code, overrides its module or replaces one of its files. */
    #altersModule({ sources }, { settings }, unit) {
        const reader = this.#reader;
        const beside = sources.local.includes(unit) ? [] : reader.list(unit, 'in');
        const own = sources.local.flatMap((folder) => reader.list(folder, 'in'));
        return [...beside, ...(0,generated/* generatedFiles */.Ro)(settings).map(({ path }) => path)].some((name) => (0,file_kinds/* isModuleCode */._)(name) && ((0,file_kinds/* isOverride */.jn)(name) || own.includes(name)));
    }
    #namedByModules(spellings, code, config, place) {
        if (spellings.length === 0)
            return [];
        // The unit's files are copied over the root module's, so a path into the one may find the other.
        const overlaid = code.sources.local.flatMap((folder) => {
            const prefix = `${this.#reader.absolute(folder)}/`;
            return spellings.flatMap((spelling) => spelling.startsWith(prefix) && !spelling.includes('..') ? [`./${spelling.slice(prefix.length)}`] : []);
        });
        const inputs = this.#named.spellingsIn(config.settings.get('inputs') ?? null);
        const wider = { ...this.#withFoldersAbove(place, inputs), followsData: true };
        return [
            ...this.#named.changedBy(spellings, wider),
            ...this.#named.changedBy(overlaid, { ...place, bases: [place.unit] }),
        ];
    }
    /** Every file of a folder counts, but for documentation, tests, and the modules and units inside it. */
    #inFolder(folder, skips = (names) => names.some((name) => (0,file_kinds/* isModuleCode */._)(name) || (0,file_kinds/* isTerragruntFile */.lx)(name))) {
        const reader = this.#reader;
        return reader.changesAt(folder).flatMap(({ path, relative }) => {
            if ((0,file_kinds/* isInert */.ND)(relative) || (0,file_kinds/* isTerragruntFile */.lx)(relative) || isCosmetic(reader, path))
                return [];
            const inner = (0,paths/* foldersUpFrom */.tD)((0,paths/* parentOf */.gN)(relative))
                .slice(0, -1)
                .map((name) => (0,paths/* childOf */.GG)(folder, name));
            const namesIn = (below) => [
                ...reader.list(below, 'in'),
                ...(reader.other?.list.in(below) ?? []),
            ];
            return inner.some((below) => skips(namesIn(below))) ? [] : [path];
        });
    }
    #beside({ path, root }, config, code, namesVariableFiles) {
        const reader = this.#reader;
        const isReadable = code.sources.remote.length === 0;
        const files = code.sources.remote.length > 0
            ? this.#inFolder(path, (names) => names.some(file_kinds/* isTerragruntFile */.lx))
            : this.#inFolder(path);
        return files.filter((file) => {
            if (isRegenerated(reader, path, config.settings, file))
                return false;
            if ((0,file_kinds/* isModuleCode */._)(file) || (0,file_kinds/* isLockFile */.ue)(file) || (0,file_kinds/* isAutomaticVariablesFile */.b)(file))
                return true;
            // What the configuration reads counts by the values that it takes, unless a module that we cannot see may read it too.
            if (config.touched.includes(file))
                return !isReadable && !file.endsWith('.hcl') && !holdsSameData(reader, file);
            if ((0,file_kinds/* isVariablesFile */.qk)(file))
                return !namesVariableFiles;
            if (root?.backendConfig.length && /\.(tfbackend|hcl|conf|config)$/.test(file))
                return false;
            return !isSharedConfiguration(reader, file);
        });
    }
    #versionFilesOf(unit) {
        if (this.#versionFiles.all.length === 0)
            return [];
        const above = (0,paths/* foldersUpFrom */.tD)(unit).flatMap((folder) => this.#versionFiles.in(folder));
        return above.filter((file) => this.#governs(file, unit));
    }
    /** The nearest version file of a name wins. One that lists several tools may leave ours to a file above it. */
    #governs(file, unit) {
        const [folder, name] = [(0,paths/* parentOf */.gN)(file), (0,paths/* nameOf */.Vb)(file)];
        const nearer = (0,paths/* foldersUpFrom */.tD)((0,paths/* relativeTo */.Mf)(folder, unit))
            .slice(0, -1)
            .map((below) => (0,paths/* follow */.e6)(folder, `${below}/${name}`) ?? '.');
        return !name.endsWith('-version') || nearer.every((path) => this.#reader.locate(path).kind !== 'file');
    }
}


/***/ }),

/***/ 55471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ variablesIn),
/* harmony export */   P: () => (/* binding */ givenVariables),
/* harmony export */   P$: () => (/* binding */ variableFilesOf)
/* harmony export */ });
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(79122);
/* harmony import */ var _terragrunt_dependencies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61961);
/* harmony import */ var _terragrunt_file_functions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2070);
/* harmony import */ var _terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81772);
/* harmony import */ var _terragrunt_generated_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60483);
/* harmony import */ var _terragrunt_hooks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66074);
/* harmony import */ var _terragrunt_module_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74648);
/* harmony import */ var _terragrunt_unknown_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10401);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(88483);











/** The paths of the var files that a unit names. */
function variableFilesOf({ root }, { settings }) {
    const files = [...(root?.varFiles ?? [])];
    for (const block of (0,_terragrunt_hooks_js__WEBPACK_IMPORTED_MODULE_6__/* .extraArgumentsOf */ ._H)(settings)) {
        for (const name of ['required_var_files', 'optional_var_files'])
            files.push(...(0,_terragrunt_dependencies_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(block, name) ?? null));
        const words = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(block, 'arguments');
        for (const spelling of Array.isArray(words) ? words.flatMap(_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .spellingsOf */ .Hz) : []) {
            if (/^--?var-file=/.test(spelling))
                files.push(spelling.slice(spelling.indexOf('=') + 1));
        }
    }
    return files;
}
/** What is set in the named var files, and in those that the engine loads from `folders` with no flag. */
function variablesIn(reader, named, folders) {
    const paths = folders.flatMap((folder) => [
        ...reader
            .list(folder, 'in')
            .filter(_terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .isAutomaticVariablesFile */ .b)
            .map((name) => (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .childOf */ .GG)(folder, name)),
        ...named.flatMap((path) => (0,_terragrunt_unknown_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .candidatesFor */ ._j)(reader, folder, path).files),
    ]);
    return paths.flatMap((path) => {
        const found = reader.locate(path);
        const constants = found.kind === 'file' ? (0,_terragrunt_file_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .readConstants */ .eB)(reader, found) : undefined;
        return constants instanceof Map ? [constants] : [];
    });
}
/** Whether variables may reach the engine in a way that we do not follow. */
function maySetVariables(settings, environment) {
    const setsOne = (block) => {
        const words = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toTexts */ .OS)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(block, 'arguments') ?? []);
        const names = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(block, 'env_vars'))?.keys();
        return (!words ||
            !names ||
            [...words, ...names].some((word) => /^(--?var(=|$|-file$)|TF_VAR_|TF_CLI_ARGS)/.test(word)));
    };
    return ((0,_terragrunt_hooks_js__WEBPACK_IMPORTED_MODULE_6__/* .hooksOf */ .uj)(settings).some(_terragrunt_hooks_js__WEBPACK_IMPORTED_MODULE_6__/* .mayReadFiles */ .HR) ||
        (0,_terragrunt_hooks_js__WEBPACK_IMPORTED_MODULE_6__/* .extraArgumentsOf */ ._H)(settings).some(setsOne) ||
        (0,_terragrunt_generated_js__WEBPACK_IMPORTED_MODULE_5__/* .generatedFiles */ .Ro)(settings).some(({ path }) => (0,_terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .isVariablesFile */ .qk)(path) || !path.includes('.')) ||
        Object.entries(environment).some(([name, value]) => name.startsWith('TF_CLI_ARGS') && value.includes('-var')));
}
/** The variables whose text is certain. `files` are the unit's var files, of which any may be the one that holds. */
function givenVariables(survey, candidate, config, files) {
    const { reader } = survey;
    const { variables } = survey.variablesOf(candidate);
    const { settings } = config;
    const isUnseen = (file) => typeof file !== 'string' || reader.pathFrom(candidate.path, file) === undefined;
    if (maySetVariables(settings, variables) || variableFilesOf(candidate, config).some(isUnseen))
        return new Map();
    if (candidate.root)
        return (0,_terragrunt_module_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOf */ .CB)((0,_states_js__WEBPACK_IMPORTED_MODULE_9__/* .rootVariables */ .w)(survey, candidate));
    const inputs = (0,_terragrunt_module_js__WEBPACK_IMPORTED_MODULE_7__/* .textsOf */ .CB)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(settings.get('inputs')) ?? new Map());
    for (const name of inputs.keys()) {
        if (Object.hasOwn(variables, `TF_VAR_${name}`) || files.some((file) => file.has(name)))
            inputs.delete(name);
    }
    return inputs;
}


/***/ }),

/***/ 61736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ Evaluator),
  g: () => (/* binding */ Namespace)
});

;// CONCATENATED MODULE: ./src/shared/hcl/empties.ts
const written = new WeakSet();
function asWritten(value) {
    if (Array.isArray(value) ? value.length === 0 : value instanceof Map && value.size === 0)
        written.add(value);
    return value;
}
function isWrittenEmpty(value) {
    return typeof value === 'object' && value !== null && written.has(value);
}
function mayConvert(value) {
    return !isWrittenEmpty(value) ? value : Array.isArray(value) ? [] : new Map();
}

// EXTERNAL MODULE: ./src/shared/hcl/limits.ts
var limits = __webpack_require__(69889);
// EXTERNAL MODULE: ./src/shared/hcl/loops.ts
var loops = __webpack_require__(45726);
// EXTERNAL MODULE: ./src/shared/hcl/numbers.ts
var hcl_numbers = __webpack_require__(68943);
// EXTERNAL MODULE: ./src/shared/hcl/partial.ts
var partial = __webpack_require__(17056);
// EXTERNAL MODULE: ./src/shared/hcl/values.ts
var hcl_values = __webpack_require__(2927);
;// CONCATENATED MODULE: ./src/shared/hcl/operators.ts





/** Undefined when the result cannot be known. */
function operate(operator, left, right) {
    if (operator === '==' || operator === '!=') {
        const equal = areEqual(left, right);
        return equal === undefined ? undefined : equal === (operator === '==');
    }
    if (operator === '&&' || operator === '||') {
        const decisive = operator === '||';
        const sides = [(0,hcl_values/* toBoolean */.G4)(left), (0,hcl_values/* toBoolean */.G4)(right)];
        return sides.includes(decisive) ? decisive : sides.includes(undefined) ? undefined : !decisive;
    }
    const [a, b] = [(0,hcl_values/* toNumeric */.v)(left), (0,hcl_values/* toNumeric */.v)(right)];
    if (a === undefined || b === undefined)
        return undefined;
    if (operator === '<')
        return (0,hcl_numbers/* compareNumbers */.S$)(a, b) < 0;
    if (operator === '<=')
        return (0,hcl_numbers/* compareNumbers */.S$)(a, b) <= 0;
    if (operator === '>')
        return (0,hcl_numbers/* compareNumbers */.S$)(a, b) > 0;
    if (operator === '>=')
        return (0,hcl_numbers/* compareNumbers */.S$)(a, b) >= 0;
    return (0,hcl_numbers/* calculate */.Di)(operator, a, b);
}
/**
 * HCL compares types too, and we do not track them: a list never equals a tuple, and a conditional can
 * turn 1 into "1". So values that look alike but could differ in type are neither equal nor unequal.
 */
function areEqual(left, right) {
    if (left instanceof hcl_values/* Term */.x1 || right instanceof hcl_values/* Term */.x1) {
        const [term, other] = left instanceof hcl_values/* Term */.x1 ? [left, right] : [right, left];
        if (term.op !== 'template')
            return undefined;
        const differs = typeof other === 'string' ? !(0,partial/* spellingsOf */.Hz)(term).some((text) => (0,partial/* patternOf */.Id)(text)(other)) : other === null;
        return differs ? false : undefined;
    }
    if (!(0,hcl_values/* isComposite */.mO)(left) && !(0,hcl_values/* isComposite */.mO)(right)) {
        if ((0,hcl_values/* toText */.fE)(left) !== (0,hcl_values/* toText */.fE)(right))
            return false;
        return typeof left === typeof right || ((0,hcl_numbers/* isNumeric */.kf)(left) && (0,hcl_numbers/* isNumeric */.kf)(right)) ? true : undefined;
    }
    if (!looksAlike(left, right))
        return false;
    return isWrittenEmpty(left) && isWrittenEmpty(right) ? true : undefined;
}
function looksAlike(left, right) {
    (0,limits/* spend */.Rf)(1);
    if (right === undefined)
        return false;
    if (left === right || left instanceof hcl_values/* Term */.x1 || right instanceof hcl_values/* Term */.x1)
        return true;
    if (Array.isArray(left) && Array.isArray(right)) {
        return left.length === right.length && left.every((item, index) => looksAlike(item, right[index]));
    }
    if (left instanceof Map && right instanceof Map) {
        return left.size === right.size && [...left].every(([key, entry]) => looksAlike(entry, right.get(key)));
    }
    return !(0,hcl_values/* isComposite */.mO)(left) && !(0,hcl_values/* isComposite */.mO)(right) && (0,hcl_values/* toText */.fE)(left) === (0,hcl_values/* toText */.fE)(right);
}

// EXTERNAL MODULE: ./src/shared/hcl/functions/partial-text.ts
var partial_text = __webpack_require__(92320);
// EXTERNAL MODULE: ./src/shared/hcl/functions/signature.ts
var signature = __webpack_require__(11473);
;// CONCATENATED MODULE: ./src/shared/hcl/functions/collections.ts






/** Terragrunt refuses a longer range too. */
const MAX_RANGE = 1024;
function flatten(items) {
    (0,limits/* spend */.Rf)(items.length);
    return items.flatMap((item) => (Array.isArray(item) ? flatten(item) : [item]));
}
/** A term among the items may turn out to be a list, unless it is known to be text. */
function isOneItem(item) {
    return !(item instanceof hcl_values/* Term */.x1) || (0,hcl_values/* standsForText */.K2)(item);
}
/** Where `wanted` first stands: -1 when nowhere, undefined when that cannot be told. */
function positionOf(items, wanted) {
    for (const [index, item] of items.entries()) {
        const equal = areEqual(item, wanted);
        if (equal !== false)
            return equal && index;
    }
    return -1;
}
function range(numbers) {
    const [start = 0, end = 0, step = start <= end ? 1 : -1] = numbers.length === 1 ? [0, ...numbers] : numbers;
    const length = Math.ceil((end - start) / step);
    if (!(length >= 0 && length <= MAX_RANGE))
        return new hcl_values/* Failure */.HR(`range makes at most ${MAX_RANGE} numbers`);
    return Array.from({ length }, (_, index) => start + index * step);
}
function lookup([map = null, key = null, ...fallback]) {
    if (!(map instanceof Map || map instanceof hcl_values/* Term */.x1))
        return undefined;
    const found = (0,partial/* elementOf */.MC)(map, key);
    if (found === undefined)
        return fallback.length > 0 ? fallback[0] : new hcl_values/* Failure */.HR('lookup finds no such key');
    const sure = !(found instanceof hcl_values/* Term */.x1) || (map instanceof Map && !(key instanceof hcl_values/* Term */.x1));
    return sure ? found : fallback.length > 0 ? (0,partial/* choice */.Yq)('lookup', [found, ...fallback]) : undefined;
}
/** The first argument that is not empty. An unknown one may be, so those after it stay in play. */
function firstOf(args, isEmpty) {
    const candidates = args.filter((arg) => !isEmpty(arg));
    const last = candidates.findIndex((arg) => !(arg instanceof hcl_values/* Term */.x1));
    if (last === 0)
        return candidates[0];
    if (candidates.length === 0)
        return new hcl_values/* Failure */.HR('every argument is empty');
    return last < 0 ? undefined : (0,partial/* choice */.Yq)('coalesce', candidates.slice(0, last + 1));
}
function combineSets(sets, keep) {
    const [first, ...others] = sets.map(hcl_values/* makeSet */.RE);
    if (!first || others.includes(undefined))
        return undefined;
    const members = others.map((set) => new Set(set?.map(hcl_values/* toText */.fE)));
    return (0,hcl_values/* makeSet */.RE)(first.filter((item) => keep(members.map((member) => member.has((0,hcl_values/* toText */.fE)(item))))));
}
function transpose(map) {
    const transposed = new Map();
    for (const [key, list] of (0,hcl_values/* sortedEntries */.CA)(map)) {
        const names = (0,hcl_values/* toTexts */.OS)(list);
        if (!names)
            return undefined;
        (0,limits/* spend */.Rf)(names.length);
        for (const name of names) {
            if (!transposed.has(name))
                transposed.set(name, []);
            transposed.get(name)?.push(key);
        }
    }
    return transposed;
}
function matchKeys(values, keys, wanted) {
    const [names, searched] = [(0,hcl_values/* toTexts */.OS)(keys), (0,hcl_values/* toTexts */.OS)(wanted)];
    if (!names || !searched || names.length !== values.length || !isUniform(values))
        return undefined;
    const kept = new Set(searched);
    return values.filter((_, index) => kept.has(names[index]));
}
function allOrAny(decisive) {
    return (0,signature/* takes */.n)(['list'], (items) => {
        const flags = items.map(hcl_values/* toBoolean */.G4);
        return flags.includes(decisive) ? decisive : flags.includes(undefined) ? undefined : !decisive;
    });
}
/** Converting to a list or a map gives all elements one type, which we do only when they already have. */
function isUniform(items) {
    return (new Set(items.filter((item) => item !== null && !(item instanceof hcl_values/* Term */.x1)).map((item) => typeof item))
        .size < 2);
}
/** Converting null does not fail, but what it gives differs between versions. */
function convertsNull(convert) {
    return (args) => (args[0] === null ? undefined : convert(args));
}
const collectionFunctions = {
    alltrue: allOrAny(false),
    anytrue: allOrAny(true),
    chunklist: (0,signature/* takes */.n)(['list', 'integer'], (items, size) => size > 0
        ? Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size))
        : undefined),
    coalesce: (args) => firstOf(args, (arg) => arg === null || arg === ''),
    coalescelist: (args) => firstOf(args, (arg) => arg === null || (Array.isArray(arg) && arg.length === 0)),
    compact: (0,signature/* takes */.n)(['list'], (items) => {
        const kept = items.filter((item) => item !== null && item !== '').map((item) => (0,hcl_values/* toText */.fE)(item) ?? item);
        return kept.every((item) => (0,partial_text/* knownStart */.ai)(item) !== '') ? kept : undefined;
    }),
    concat: (0,signature/* takesMany */.S)('list', (lists) => lists.flat()),
    contains: (0,signature/* takes */.n)(['list', 'any'], (items, wanted) => {
        const position = positionOf(items, wanted);
        return position === undefined ? undefined : position >= 0;
    }),
    distinct: (0,signature/* takes */.n)(['list'], (items) => ((0,hcl_values/* isKnown */.qE)(items) && isUniform(items) ? (0,hcl_values/* distinct */.dM)(items) : undefined)),
    element: (0,signature/* takes */.n)(['list', 'integer'], (items, index) => items.length > 0 ? items.at(index % items.length) : undefined),
    flatten: (0,signature/* takes */.n)(['list'], (items) => {
        const flat = flatten(items);
        return flat.every(isOneItem) ? flat : undefined;
    }),
    index: (0,signature/* takes */.n)(['list', 'any'], (items, wanted) => {
        const position = positionOf(items, wanted);
        return position === -1 ? new hcl_values/* Failure */.HR('index finds no such item') : position;
    }),
    keys: (0,signature/* takes */.n)(['map'], (map) => [...map.keys()].sort(hcl_values/* compareText */.n6)),
    length: (0,signature/* takes */.n)(['any'], (value) => {
        if (typeof value === 'string')
            return characters(value)?.length;
        if (value instanceof hcl_values/* Term */.x1)
            return undefined;
        return value instanceof Map
            ? value.size
            : Array.isArray(value)
                ? value.length
                : new hcl_values/* Failure */.HR('this value has no length');
    }),
    lookup,
    matchkeys: (0,signature/* takes */.n)(['list', 'list', 'list'], matchKeys),
    merge: (args) => args.every((arg) => arg === null || arg instanceof Map || arg instanceof hcl_values/* Term */.x1)
        ? (0,partial/* mergeMaps */.MT)(args)
        : undefined,
    one: (0,signature/* takes */.n)(['list'], (items) => items.length > 1 ? new hcl_values/* Failure */.HR('one takes one item') : (items[0] ?? null)),
    range: (0,signature/* takesMany */.S)('integer', range),
    reverse: (0,signature/* takes */.n)(['list'], (items) => items.toReversed()),
    setintersection: (0,signature/* takesMany */.S)('list', (sets) => combineSets(sets, (inOthers) => !inOthers.includes(false))),
    setproduct: (0,signature/* takesMany */.S)('list', (lists) => {
        if (lists.some((list) => (0,hcl_values/* isSet */.vM)(list) || !isUniform(list)))
            return undefined;
        return lists.reduce((rows, list) => {
            (0,limits/* spend */.Rf)(rows.length * list.length);
            return rows.flatMap((row) => list.map((item) => [...row, item]));
        }, [[]]);
    }),
    setsubtract: (0,signature/* takesMany */.S)('list', (sets) => combineSets(sets, (inOthers) => !inOthers.includes(true))),
    setunion: (0,signature/* takesMany */.S)('list', (sets) => (0,hcl_values/* makeSet */.RE)(sets.flat())),
    slice: (0,signature/* takes */.n)(['list', 'integer', 'integer'], (items, start, end) => start >= 0 && start <= end && end <= items.length
        ? items.slice(start, end)
        : new hcl_values/* Failure */.HR('slice is out of range')),
    sort: (0,signature/* takes */.n)(['list'], (items) => (0,hcl_values/* toTexts */.OS)(items)?.sort(hcl_values/* compareText */.n6)),
    tolist: convertsNull((0,signature/* takes */.n)(['list'], (items) => (isUniform(items) ? [...items] : (0,hcl_values/* toTexts */.OS)(items)))),
    tomap: convertsNull((0,signature/* takes */.n)(['map'], (map) => {
        if (isUniform([...map.values()]))
            return map;
        return ((0,hcl_values/* toTexts */.OS)([...map.values()]) && new Map([...map].map(([key, value]) => [key, (0,hcl_values/* toText */.fE)(value) ?? null])));
    })),
    toset: convertsNull((0,signature/* takes */.n)(['list'], hcl_values/* makeSet */.RE)),
    transpose: (0,signature/* takes */.n)(['map'], transpose),
    values: (0,signature/* takes */.n)(['map'], (map) => (0,hcl_values/* sortedEntries */.CA)(map).map(([, value]) => value)),
    zipmap: (0,signature/* takes */.n)(['list', 'list'], (keys, values) => {
        const names = keys.length === values.length ? (0,hcl_values/* toTexts */.OS)(keys) : undefined;
        return names && new Map(names.map((name, index) => [name, values[index] ?? null]));
    }),
};
/** HCL counts grapheme clusters. Undefined for text in which they are not simply the code points. */
function characters(text) {
    return /\u200d|[\p{M}\r\u1100-\u11ff\u{10000}-\u{10ffff}]/u.test(text) ? undefined : text.split('');
}

// EXTERNAL MODULE: ./src/shared/hcl/functions/encoding.ts
var encoding = __webpack_require__(6306);
;// CONCATENATED MODULE: ./src/shared/hcl/functions/regex.ts



/** Syntax that means something else in JavaScript, and repeated groups, on which it can take exponential time. */
const UNSUPPORTED = /\[\^?\]|\[:|\\[pPQCx0-9]|\(\?(?!:|P?<\w)|[*+?}|][^(]*\)[*+{]|\)\)[*+{]/;
const GO_SPACE = String.raw `\t\n\f\r `;
const CLASSES = new Map(Object.entries({
    alnum: '0-9A-Za-z',
    alpha: 'A-Za-z',
    digit: '0-9',
    lower: 'a-z',
    space: String.raw `\t\n\v\f\r `,
    upper: 'A-Z',
    word: '0-9A-Z_a-z',
    xdigit: '0-9A-Fa-f',
}));
const compiled = new Map();
/** Go's pattern for JavaScript, where more characters count as space and as the end of a line. */
function compile(pattern) {
    const [, flags = '', written = ''] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(pattern) ?? [];
    const source = written.replace(/(?<=\[[^\]]*(?::\][^\]]*)*)\[:([a-z]+):\]/g, (whole, name) => CLASSES.get(name) ?? whole);
    if (UNSUPPORTED.test(source))
        return undefined;
    const meanings = {
        '.': flags.includes('s') ? '[^]' : '[^\\n]',
        '^': flags.includes('m') ? '(?<![^\\n])' : '^',
        $: flags.includes('m') ? '(?![^\\n])' : '$',
        '\\s': `[${GO_SPACE}]`,
        '\\S': `[^${GO_SPACE}]`,
        '\\A': '^',
        '\\z': '$',
        '(?P<': '(?<',
        // Go takes these as they are where they open or close nothing.
        '{': '\\{',
        '}': '\\}',
        ']': '\\]',
    };
    // In Unicode mode only a few characters may be escaped with a bare backslash.
    const escaped = (token) => /^\\[^a-zA-Z]$/.test(token) ? `\\u{${token.charCodeAt(1).toString(16)}}` : token;
    const inClass = (token) => (token === '\\s' ? GO_SPACE : escaped(token));
    const translated = source.replace(/\[(?:\\.|[^\]\\])*\]|\(\?P<|\{\d+,?\d*\}|\\.|[.^${}\]]/gs, (token) => token.startsWith('[')
        ? token.replace(/\\./gs, inClass).replace(/(\\[wd])-(?!\]$)/g, '$1\\-')
        : (meanings[token] ?? escaped(token)));
    try {
        return new RegExp(translated, flags.includes('i') ? 'giu' : 'gu');
    }
    catch {
        return undefined;
    }
}
/** Go's matches, or undefined when we cannot be sure of them. */
function matchesOf(pattern, subject) {
    if (!compiled.has(pattern))
        compiled.set(pattern, compile(pattern));
    const expression = compiled.get(pattern);
    if (!expression)
        return undefined;
    const matches = [...subject.matchAll(expression)];
    // Go drops an empty match that touches the one before it.
    return matches.filter((match, index) => {
        const previous = matches[index - 1];
        return match[0] !== '' || !previous || previous.index + previous[0].length !== match.index;
    });
}
function captures(match) {
    const orNull = (text) => text ?? null;
    if (!match.groups)
        return match.length > 1 ? match.slice(1).map(orNull) : match[0];
    const named = new Map(Object.entries(match.groups).map(([name, text]) => [name, orNull(text)]));
    return named;
}
function replaceMatches(subject, pattern, replacement) {
    const matches = matchesOf(pattern, subject);
    if (!matches)
        return undefined;
    let [result, at] = ['', 0];
    for (const match of matches) {
        const expanded = replacement.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare, braced) => {
            const name = bare ?? braced;
            return name === undefined
                ? '$'
                : ((/^\d+$/.test(name) ? match[Number(name)] : match.groups?.[name]) ?? '');
        });
        result += subject.slice(at, match.index) + expanded;
        at = match.index + match[0].length;
    }
    return result + subject.slice(at);
}
/** `NAME=(.*)` over a file of secrets depends only on the lines that hold `NAME=`. */
function narrow(name, pattern, subject) {
    const [, key] = /^(?:\(\?m\)\^?)?(\w+=)(?:[.*+?()"$]|\\S|\[\^\\n\])*$/.exec(pattern) ?? [];
    if (key === undefined || !(0,hcl_values/* argsOf */.PL)(subject, 'template'))
        return undefined;
    const lines = (0,partial_text/* splitLines */.uz)(subject)?.filter((line) => (0,partial/* templateParts */.Di)(line).some((part) => typeof part === 'string' && part.includes(key)));
    return lines?.length
        ? new hcl_values/* Term */.x1(name, [pattern, (0,partial/* concatenate */.u1)(lines.flatMap((line) => [line, '\n']))])
        : undefined;
}
const HOLE = /\uE000(\d+)\uE001/;
/** A pattern that ends in `=(.*)` takes the rest of its line, whatever secret stands there. */
function matchAroundHoles(pattern, subject, take) {
    const parts = (0,hcl_values/* argsOf */.PL)(subject, 'template');
    const isLineOrText = (part) => (typeof part === 'string' ? !HOLE.test(part) : (0,hcl_values/* argsOf */.PL)(part, 'line'));
    if (!/^[^.|]*=\(\.[*+]\)\$?$/.test(pattern) || !parts?.every(isLineOrText))
        return undefined;
    const matches = matchesOf(pattern, parts.map((part, index) => (typeof part === 'string' ? part : `\uE000${index}\uE001`)).join(''));
    const restore = (value) => {
        if (Array.isArray(value))
            return value.map(restore);
        if (value instanceof Map)
            return new Map([...value].map(([key, entry]) => [key, restore(entry)]));
        if (typeof value !== 'string')
            return value;
        return (0,partial/* concatenate */.u1)(value.split(HOLE).map((piece, index) => (index % 2 ? (parts[Number(piece)] ?? null) : piece)));
    };
    const result = matches?.length ? take(matches) : undefined;
    return result === undefined || result instanceof hcl_values/* Failure */.HR ? undefined : restore(result);
}
function matching(name, take) {
    return ([pattern, subject = null]) => {
        if (typeof pattern !== 'string')
            return undefined;
        if (typeof subject !== 'string')
            return matchAroundHoles(pattern, subject, take) ?? narrow(name, pattern, subject);
        const matches = matchesOf(pattern, subject);
        return matches && take(matches);
    };
}
const regexFunctions = {
    regex: matching('regex', ([first]) => (first ? captures(first) : new hcl_values/* Failure */.HR('the regex matches nothing'))),
    regexall: matching('regexall', (matches) => matches.map(captures)),
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
;// CONCATENATED MODULE: ./src/shared/hcl/functions/strings.ts








const VERB = /%(%|[^a-zA-Z%]*[a-zA-Z]?)/;
function formatVerb(verb, arg) {
    const [, flag, width = '', kind] = /^([-0]?)(\d{0,3})([sdv])$/.exec(verb) ?? [];
    if (kind === undefined)
        return undefined;
    if (arg instanceof hcl_values/* Term */.x1)
        return verb === 's' ? arg : new hcl_values/* Term */.x1('format', [`%${verb}`, arg]);
    const text = kind === 'd' ? (0,hcl_values/* toText */.fE)((0,hcl_values/* toNumeric */.v)(arg)) : (0,hcl_values/* toText */.fE)(arg);
    if (text === undefined || (kind === 'd' && !/^\d+$/.test(text)))
        return undefined;
    if (kind === 'v' && typeof arg !== 'string' && !/^(\d{1,6}|true|false)$/.test(text))
        return undefined;
    if (width && !characters(text))
        return undefined;
    return flag === '-' ? text.padEnd(Number(width)) : text.padStart(Number(width), flag === '0' ? '0' : ' ');
}
function format([pattern, ...args]) {
    if (typeof pattern !== 'string')
        return undefined;
    const parts = pattern
        .split(VERB)
        .map((piece, index) => index % 2 === 0 || piece === '%' ? piece : formatVerb(piece, args.shift() ?? null));
    return args.length === 0 && parts.every((part) => part !== undefined) ? (0,partial/* concatenate */.u1)(parts) : undefined;
}
function formatList(args) {
    const [length = 1, ...others] = new Set(args.filter((arg) => Array.isArray(arg)).map((list) => list.length));
    if (others.length > 0 || args.some((arg) => arg instanceof hcl_values/* Term */.x1))
        return undefined;
    const rows = Array.from({ length }, (_, row) => format(args.map((arg) => (Array.isArray(arg) ? (arg[row] ?? null) : arg))));
    return rows.every((row) => row !== undefined) ? rows : undefined;
}
function replace(text, search, replacement) {
    const known = (0,hcl_values/* toText */.fE)(replacement);
    if (/^\/.*\/$/s.test(search))
        return known === undefined ? undefined : replaceMatches(text, search.slice(1, -1), known);
    if (search === '')
        return undefined;
    const pieces = text.split(search);
    if (known !== undefined)
        return (0,limits/* limitText */.PW)(pieces.join(known));
    return replacement instanceof hcl_values/* Term */.x1
        ? (0,partial/* concatenate */.u1)(pieces.flatMap((piece) => [replacement, piece]).slice(1))
        : undefined;
}
function substr(text, offset, length) {
    if (!characters(text) || offset < -text.length)
        return undefined;
    const rest = text.slice(offset);
    return length < 0 ? rest : rest.slice(0, length);
}
function trim(text, cut) {
    const kept = Array.from(text, (character) => !cut.includes(character));
    return Array.from(text)
        .slice(kept.indexOf(true), kept.lastIndexOf(true) + 1)
        .join('');
}
/** Go changes case one code point at a time, and JavaScript does not for a few letters. */
function changeCase(change) {
    return (0,signature/* takes */.n)(['text'], (text) => /[ßΣİ]/.test(text) || change(text).length !== text.length ? undefined : change(text));
}
const stringFunctions = {
    basename: (0,signature/* takes */.n)(['text'], (text) => external_node_path_default().posix.basename(text) || (text ? '/' : '.')),
    chomp: (0,signature/* takes */.n)(['any'], (text) => typeof text === 'string' ? text.replace(/(?<![\r\n])[\r\n]+$/, '') : (0,partial_text/* trimPartial */.Qm)(text, 'chomp', false)),
    dirname: (0,signature/* takes */.n)(['text'], (text) => external_node_path_default().posix.normalize(text.slice(0, text.lastIndexOf('/') + 1)).replace(/(?<=.)\/$/, '')),
    endswith: (0,signature/* takes */.n)(['text', 'text'], (text, end) => text.endsWith(end)),
    format,
    formatlist: formatList,
    indent: (0,signature/* takes */.n)(['integer', 'text'], (width, text) => width < 0 ? undefined : (0,limits/* limitText */.PW)(text.replaceAll('\n', `\n${' '.repeat(width)}`))),
    join: ([separator = null, ...lists]) => {
        if (!lists.every((list) => Array.isArray(list)))
            return undefined;
        const items = lists.flat();
        (0,limits/* spend */.Rf)(items.length);
        if (items.some((item) => !(item instanceof hcl_values/* Term */.x1) && (0,hcl_values/* toText */.fE)(item) === undefined))
            return undefined;
        return (0,partial/* concatenate */.u1)(items.flatMap((item, index) => (index > 0 ? [separator, item] : [item])));
    },
    lower: changeCase((text) => text.toLowerCase()),
    replace: (0,signature/* takes */.n)(['text', 'text', 'any'], replace),
    split: (0,signature/* takes */.n)(['text', 'any'], (separator, text) => typeof text === 'string' && separator ? text.split(separator) : (0,partial_text/* splitPartial */.s1)(separator, text)),
    startswith: (0,signature/* takes */.n)(['any', 'text'], (text, start) => {
        const known = (0,partial_text/* knownStart */.ai)(text);
        return typeof text === 'string' || !start.startsWith(known) || known === start
            ? known.startsWith(start)
            : undefined;
    }),
    strcontains: (0,signature/* takes */.n)(['any', 'text'], (text, part) => typeof text === 'string' ? text.includes(part) : (0,partial_text/* knownStart */.ai)(text).includes(part) || undefined),
    strrev: (0,signature/* takes */.n)(['text'], (text) => characters(text)?.reverse().join('')),
    substr: (0,signature/* takes */.n)(['text', 'integer', 'integer'], substr),
    title: (0,signature/* takes */.n)(['text'], (text) => /^[ -~]*$/.test(text) ? text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()) : undefined),
    trim: (0,signature/* takes */.n)(['text', 'text'], trim),
    trimprefix: (0,signature/* takes */.n)(['text', 'text'], (text, start) => text.startsWith(start) ? text.slice(start.length) : text),
    // JavaScript would also trim a byte-order mark.
    trimspace: (0,signature/* takes */.n)(['any'], (text) => typeof text === 'string'
        ? text.replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, '')
        : (0,partial_text/* trimPartial */.Qm)(text, 'trimspace', true)),
    trimsuffix: (0,signature/* takes */.n)(['text', 'text'], (text, end) => end && text.endsWith(end) ? text.slice(0, -end.length) : text),
    upper: changeCase((text) => text.toUpperCase()),
};

;// CONCATENATED MODULE: ./src/shared/hcl/functions/library.ts







function converting(name, convert) {
    return (0,signature/* takes */.n)(['any'], (value) => {
        if (value instanceof hcl_values/* Term */.x1)
            return undefined;
        return value === null
            ? null
            : (convert(value) ?? new hcl_values/* Failure */.HR(`${name} cannot convert its argument`, (0,hcl_values/* isComposite */.mO)(value)));
    });
}
function rounding(round) {
    return (0,signature/* takes */.n)(['number'], (number) => (typeof number === 'number' ? round(number) || 0 : undefined));
}
function sum(items) {
    const add = (total, item) => total === undefined || item === undefined ? undefined : (0,hcl_numbers/* calculate */.Di)('+', total, item);
    return items.length > 0 ? items.map(hcl_values/* toNumeric */.v).reduce(add) : undefined;
}
const scalarFunctions = {
    abs: rounding(Math.abs),
    ceil: rounding(Math.ceil),
    floor: rounding(Math.floor),
    max: (0,signature/* takesMany */.S)('number', (numbers) => numbers.sort(hcl_numbers/* compareNumbers */.S$).at(-1)),
    min: (0,signature/* takesMany */.S)('number', (numbers) => numbers.sort(hcl_numbers/* compareNumbers */.S$)[0]),
    nonsensitive: (0,signature/* takes */.n)(['any'], (value) => value),
    sensitive: (0,signature/* takes */.n)(['any'], (value) => value),
    signum: rounding(Math.sign),
    sum: (0,signature/* takes */.n)(['list'], sum),
    tobool: converting('tobool', hcl_values/* toBoolean */.G4),
    tonumber: converting('tonumber', hcl_values/* toNumeric */.v),
    tostring: converting('tostring', hcl_values/* toText */.fE),
};
/** These read no file and no secret, so a term made of their arguments says all there is to say. */
const SYMBOLIC = `base64gzip base64sha512 bcrypt cidrhost cidrnetmask cidrsubnet cidrsubnets constraint_check
  formatdate log parseint pow rsadecrypt textdecodebase64 textencodebase64 timeadd timecmp
  timestamp urlencode uuid uuidv5`.split(/\s+/);
/** The functions whose result depends on their arguments alone. */
const pureFunctions = new Map([
    ...SYMBOLIC.map((name) => [name, () => undefined]),
    ...[scalarFunctions, collectionFunctions, stringFunctions, regexFunctions, encoding/* encodingFunctions */.zh].flatMap((group) => Object.entries(group)),
]);

// EXTERNAL MODULE: ./src/shared/hcl/references.ts
var references = __webpack_require__(27987);
// EXTERNAL MODULE: ./src/shared/hcl/syntax.ts
var syntax = __webpack_require__(73746);
;// CONCATENATED MODULE: ./src/shared/hcl/sharing.ts




const LARGE = 48;
const KEPT = 32;
function isLarge(value) {
    return Array.isArray(value) ? value.length >= LARGE : value instanceof Map && value.size >= LARGE;
}
/** Kept by the large value itself, so it goes when that does. */
const results = new WeakMap();
function slotFor(large, step, operands) {
    let steps = results.get(large);
    if (!steps)
        results.set(large, (steps = new Map()));
    const slots = steps.get(step) ?? [];
    const found = slots.find((slot) => slot.operands.length === operands.length &&
        slot.operands.every((operand, index) => (0,hcl_values/* isSame */.Ft)(operand, operands[index])));
    if (found)
        return found;
    const slot = { operands };
    steps.set(step, [slot, ...slots.slice(0, KEPT)]);
    return slot;
}
function isSharable(name) {
    return pureFunctions.has(name);
}
function callOnce(name, args) {
    const large = name === 'lookup' ? undefined : args.find(isLarge);
    const slot = large && slotFor(large, name, args);
    if (slot?.value !== undefined)
        return slot.value;
    const value = pureFunctions.get(name)?.(args);
    if (slot)
        slot.value = value;
    return value;
}
/** Units are often copies of each other, so a loop is known by its syntax, not by the file that it is in. */
const sharing_loops = new WeakMap();
/** The variables that a loop's body reads. Undefined when it calls a function that depends on the unit. */
function inputsOf(node) {
    const body = { ...node, collection: { kind: 'tuple', items: [] } };
    const impure = (part) => part.kind === 'call' && !isSharable(part.name) && part.name !== 'try' && part.name !== 'can';
    if ((0,references/* walk */.GG)(body).some(impure))
        return undefined;
    return (0,references/* referencesOf */.CL)(body).map(([name, ...keys]) => keys.reduce((object, value) => ({ kind: 'index', object, key: { kind: 'literal', value } }), {
        kind: 'variable',
        name,
    }));
}
/** Where the result of this loop over a large collection is kept, if it can be. */
function sharedResult(node, collection, evaluate) {
    if (!isLarge(collection))
        return undefined;
    const loop = sharing_loops.get(node) ?? {
        syntax: (0,syntax/* syntaxOf */.rS)({ ...node, collection: { kind: 'element' } }),
        inputs: inputsOf(node),
    };
    sharing_loops.set(node, loop);
    const operands = loop.inputs?.map(evaluate);
    return operands && slotFor(collection, loop.syntax, operands);
}

;// CONCATENATED MODULE: ./src/shared/hcl/evaluator.ts








/** A variable such as `local`, whose members are worked out only when they are used. */
class Namespace {
    member;
    whole;
    constructor(member, whole) {
        this.member = member;
        this.whole = whole;
    }
}
const MAX_BRANCHES = 64;
/** Evaluates one expression. What fails is noted and becomes a term, so the rest is still evaluated. */
class Evaluator {
    failures = [];
    #scope;
    #bound;
    #element = null;
    /** Counts the steps that may fail when they run for real. */
    #doubts = 0;
    constructor(scope) {
        this.#scope = scope;
    }
    doubt() {
        this.#doubts++;
    }
    fail(failure, operands = []) {
        this.failures.push(failure);
        return new hcl_values/* Term */.x1('failure', [failure.reason, ...operands]);
    }
    evaluate(node) {
        if (node.kind === 'literal')
            return node.value;
        (0,limits/* spend */.Rf)(1);
        switch (node.kind) {
            case 'variable':
            case 'index': {
                const found = this.#traverse(node);
                return found instanceof Namespace ? found.whole() : found;
            }
            case 'template':
                return (0,partial/* concatenate */.u1)(node.parts.map((part) => this.#convertible(this.evaluate(part), hcl_values/* toText */.fE, 'text')));
            case 'joined': {
                const items = this.evaluate(node.items);
                return (0,partial/* concatenate */.u1)(Array.isArray(items) ? items : [items]);
            }
            case 'tuple':
                return asWritten(node.items.map((item) => mayConvert(this.evaluate(item))));
            case 'object':
                return asWritten(this.#object(node.entries));
            case 'call':
                return node.name === 'try' || node.name === 'can' ? this.#try(node) : this.#call(node);
            case 'for':
                return this.branch(this.evaluate(node.collection), (collection) => this.#sharedFor(node, collection));
            case 'splat':
                return this.branch(this.evaluate(node.source), (source) => this.#splat(source, node.each));
            case 'element':
                return this.#element;
            case 'conditional':
                return this.#conditional(this.#convertible(this.evaluate(node.condition), hcl_values/* toBoolean */.G4, 'a condition'), node.whenTrue, node.whenFalse);
            case 'unary':
                return this.#unary(node.operator, this.evaluate(node.operand));
            case 'binary': {
                const before = this.failures.length;
                const [left, right] = [this.evaluate(node.left), this.evaluate(node.right)];
                const result = operate(node.operator, left, right);
                // `false && x` holds even when x fails.
                if (result !== undefined && (node.operator === '&&' || node.operator === '||'))
                    this.#forgive(before);
                return this.#settle(result, node.operator, [left, right]);
            }
        }
    }
    /** Follows each option of a choice. One that fails may be one that is never taken. */
    branch(value, follow) {
        if (!(0,hcl_values/* argsOf */.PL)(value, 'choice'))
            return follow(value);
        const before = this.failures.length;
        const result = (0,partial/* mapOptions */.tS)(value, follow);
        this.#forgive(before);
        return result;
    }
    #convertible(value, convert, use) {
        if (value instanceof hcl_values/* Term */.x1 || convert(value) !== undefined)
            return value;
        return this.fail(new hcl_values/* Failure */.HR(`${value === null ? 'null' : 'this value'} cannot be used as ${use}`), [
            value,
        ]);
    }
    #forgive(before) {
        this.#doubts += this.failures.splice(before).length;
    }
    #settle(outcome, op, args) {
        if (outcome instanceof hcl_values/* Failure */.HR)
            return this.fail(outcome, args);
        if (outcome !== undefined)
            return outcome;
        this.#doubts++;
        return new hcl_values/* Term */.x1(op, args);
    }
    #traverse(node) {
        if (node.kind === 'variable') {
            const found = this.#bound?.has(node.name)
                ? this.#bound.get(node.name)
                : this.#scope.variable(node.name);
            return found === undefined ? this.fail(new hcl_values/* Failure */.HR(`there is no variable named ${node.name}`)) : found;
        }
        if (node.kind !== 'index')
            return this.evaluate(node);
        const object = this.#traverse(node.object);
        const key = this.evaluate(node.key);
        let found;
        if (!(object instanceof Namespace))
            found = (0,partial/* elementOf */.MC)(object, key);
        else
            found = typeof key === 'string' ? object.member(key) : (0,partial/* elementOf */.MC)(object.whole(), key);
        if (object instanceof hcl_values/* Term */.x1 || key instanceof hcl_values/* Term */.x1)
            this.#doubts++;
        if (found !== undefined)
            return found;
        const owner = nameOf(node.object);
        return this.fail(new hcl_values/* Failure */.HR(`${owner ? `${owner} has` : 'there is'} no element ${JSON.stringify((0,hcl_values/* toText */.fE)(key) ?? null)}`));
    }
    #object(entries) {
        let mapping = new Map();
        const parts = [];
        for (const entry of entries) {
            const [key, value] = [this.evaluate(entry.key), mayConvert(this.evaluate(entry.value))];
            const name = (0,hcl_values/* toText */.fE)(key);
            if (name !== undefined) {
                mapping.set(name, value);
            }
            else {
                parts.push(mapping, (0,loops/* entryOf */.Ms)(key, value));
                mapping = new Map();
            }
        }
        return parts.length > 0 ? (0,partial/* mergeMaps */.MT)([...parts, mapping]) : mapping;
    }
    #unary(operator, operand) {
        if (operator === '-')
            return this.#settle(operate('-', 0, operand), '-', [0, operand]);
        const known = (0,hcl_values/* toBoolean */.G4)(this.#convertible(operand, hcl_values/* toBoolean */.G4, 'a condition'));
        return known === undefined ? new hcl_values/* Term */.x1('!', [operand]) : !known;
    }
    #conditional(condition, whenTrue, whenFalse) {
        const known = (0,hcl_values/* toBoolean */.G4)(condition);
        if (known !== undefined) {
            const [taken, other] = known ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
            const value = mayConvert(this.evaluate(taken));
            const isText = other.kind === 'template' || (other.kind === 'literal' && typeof other.value === 'string');
            return isText ? ((0,hcl_values/* toText */.fE)(value) ?? value) : value;
        }
        const before = this.failures.length;
        const options = [this.evaluate(whenTrue), this.evaluate(whenFalse)].map(mayConvert);
        this.#forgive(before);
        return (0,partial/* choice */.Yq)(condition, options);
    }
    #try({ name, args }) {
        const candidates = [];
        const doubtsBefore = this.#doubts;
        for (const arg of args) {
            const [before, doubts] = [this.failures.length, this.#doubts];
            const value = this.evaluate(arg);
            const failures = this.failures.splice(before);
            if (failures.some(({ certain }) => certain))
                continue;
            candidates.push(value);
            if (failures.length > 0 || doubts !== this.#doubts)
                continue;
            this.#doubts = doubtsBefore;
            return name === 'can' || (candidates.length > 1 ? (0,partial/* choice */.Yq)('try', candidates) : value);
        }
        if (name === 'can')
            return candidates.length > 0 && new hcl_values/* Term */.x1('can', candidates);
        this.#doubts++;
        return candidates.length > 0
            ? (0,partial/* choice */.Yq)('try', candidates)
            : this.fail(new hcl_values/* Failure */.HR('no argument of try works'));
    }
    #call({ name, args: nodes, spread }) {
        const args = nodes.map((node) => this.evaluate(node));
        if (!spread)
            return this.#apply(name, args.map(mayConvert));
        return this.branch(args.pop() ?? null, (last) => {
            if (Array.isArray(last))
                return this.#apply(name, [...args, ...last]);
            const rest = this.#settle(undefined, `${name}...`, [last]);
            return name === 'merge' ? (0,partial/* mergeMaps */.MT)([...args, rest]) : new hcl_values/* Term */.x1(name, [...args, rest]);
        });
    }
    #apply(name, args) {
        const at = name === 'merge' ? -1 : args.findIndex((arg) => (0,hcl_values/* argsOf */.PL)(arg, 'choice'));
        if (at >= 0 && args.reduce((count, arg) => count * (0,partial/* optionsOf */.cz)(arg).length, 1) <= MAX_BRANCHES) {
            return this.branch(args[at] ?? null, (option) => this.#apply(name, args.with(at, option)));
        }
        return this.#settle(isSharable(name) ? callOnce(name, args) : this.#scope.call(name, args, this), name, args);
    }
    #splat(source, each) {
        const outer = this.#element;
        const visit = (element) => {
            this.#element = element;
            return this.evaluate(each);
        };
        const items = source === null ? [] : Array.isArray(source) ? source : [source];
        const result = source instanceof hcl_values/* Term */.x1 ? new hcl_values/* Term */.x1('splat', [source, visit(new hcl_values/* Term */.x1('each', []))]) : items.map(visit);
        this.#element = outer;
        return result;
    }
    #sharedFor(node, collection) {
        if (this.#bound)
            return this.#for(node, collection);
        const before = this.failures.length;
        const shared = sharedResult(node, collection, (reference) => this.evaluate(reference));
        this.failures.length = before;
        if (shared?.value !== undefined)
            return shared.value;
        const doubts = this.#doubts;
        const value = this.#for(node, collection);
        if (shared && doubts === this.#doubts && before === this.failures.length)
            shared.value = value;
        return value;
    }
    #for(node, collection) {
        const pairs = (0,loops/* pairsOf */.fq)(collection);
        if (!pairs && !(collection instanceof hcl_values/* Term */.x1))
            return this.fail(new hcl_values/* Failure */.HR('only a collection can be iterated'));
        const outer = this.#bound;
        const bound = (this.#bound = new Map(outer));
        const rows = [];
        // The depth tells the elements of two nested loops over one collection apart.
        const loop = [collection, bound.size];
        const unknown = [new hcl_values/* Term */.x1('key', loop), new hcl_values/* Term */.x1('each', loop)];
        for (const [key, value] of pairs ?? [unknown]) {
            (0,limits/* spend */.Rf)(1);
            if (node.keyName)
                bound.set(node.keyName, key);
            bound.set(node.valueName, value);
            const condition = node.condition ? this.evaluate(node.condition) : true;
            if ((0,hcl_values/* toBoolean */.G4)(condition) === false)
                continue;
            const before = this.failures.length;
            const row = {
                condition,
                key: node.key ? this.evaluate(node.key) : null,
                value: mayConvert(this.evaluate(node.value)),
            };
            if (!pairs || condition instanceof hcl_values/* Term */.x1)
                this.#forgive(before);
            rows.push(row);
        }
        this.#bound = outer;
        const result = pairs && (0,loops/* gather */.kg)(node, rows);
        const spelled = result ? [] : rows.map(({ condition, key, value }) => [condition, key, value]);
        return asWritten(this.#settle(result, node.grouped ? 'for...' : 'for', [pairs ? null : collection, spelled]));
    }
}
/** Such as `local.region.zones`. Undefined for any other kind of expression. */
function nameOf(node) {
    if (node.kind !== 'index')
        return node.kind === 'variable' ? node.name : undefined;
    const [owner, key] = [nameOf(node.object), (0,syntax/* literalText */.bK)(node.key)];
    return owner && key && `${owner}.${key}`;
}


/***/ }),

/***/ 45726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   kg: () => (/* binding */ gather)
/* harmony export */ });
/* harmony import */ var _partial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17056);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);


function pairsOf(collection) {
    if (collection instanceof Map)
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedEntries */ .CA)(collection);
    if (!Array.isArray(collection))
        return undefined;
    const keyedByValue = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isSet */ .vM)(collection);
    return collection.map((item, index) => [keyedByValue ? item : index, item]);
}
function entryOf(key, value) {
    return (0,_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOptions */ .tS)(key, (option) => {
        const name = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(option);
        return name === undefined ? new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('entry', [option, value]) : new Map([[name, value]]);
    });
}
function gather(node, rows) {
    const certain = rows.every(({ condition }) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toBoolean */ .G4)(condition));
    if (!node.key)
        return certain ? rows.map(({ value }) => value) : undefined;
    if (!certain || rows.some(({ key }) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(key) === undefined)) {
        if (node.grouped)
            return undefined;
        return (0,_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeMaps */ .MT)(rows.map(({ condition, key, value }) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toBoolean */ .G4)(condition) ? entryOf(key, value) : (0,_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Yq)(condition, [entryOf(key, value), _partial_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj])));
    }
    const mapping = new Map();
    for (const { key, value } of rows) {
        const name = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(key) ?? '';
        const group = (0,_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .orAbsent */ .Re)(mapping.get(name));
        if (group === _partial_js__WEBPACK_IMPORTED_MODULE_0__/* .ABSENT */ .sj)
            mapping.set(name, node.grouped ? [value] : value);
        else if (node.grouped && Array.isArray(group))
            group.push(value);
        else
            return new _values_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`the key ${JSON.stringify(name)} comes twice`);
    }
    return mapping;
}


/***/ }),

/***/ 81934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QC: () => (/* binding */ parseTemplate),
/* harmony export */   j: () => (/* reexport safe */ _scanner_js__WEBPACK_IMPORTED_MODULE_2__.j),
/* harmony export */   x6: () => (/* binding */ tryParse),
/* harmony export */   z4: () => (/* binding */ parseHcl)
/* harmony export */ });
/* harmony import */ var _expression_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41419);
/* harmony import */ var _json_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23411);
/* harmony import */ var _scanner_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45711);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73746);
/* harmony import */ var _template_parser_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33091);






/**
 * Parses the native syntax, or the JSON form when `file` ends in `.json`. JSON does not show which keys
 * are blocks, so `schema` names them; the default suits a module. Throws `HclSyntaxError`.
 */
function parseHcl(text, file, schema = _json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .moduleBlocks */ .HG) {
    const scanner = new _scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .Scanner */ .Lp(text.startsWith('\uFEFF') ? text.slice(1) : text, file);
    if (/^[^\n]{0,4}\0/.test(text))
        scanner.fail('this is not UTF-8 text (UTF-16?). Save it as UTF-8');
    return file.endsWith('.json') ? (0,_json_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJsonBody */ .Y2)(scanner, schema) : readBody(scanner, '');
}
function parseTemplate(text, file) {
    return (0,_template_parser_js__WEBPACK_IMPORTED_MODULE_3__/* .readBareTemplate */ .BD)(new _scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .Scanner */ .Lp(text, file));
}
function readBody(scanner, end) {
    const body = { attributes: new Map(), blocks: [] };
    while (scanner.peek(true) !== end) {
        const line = scanner.line();
        const name = scanner.identifier(end ? 'an attribute, a block or "}"' : 'an attribute or a block');
        if (scanner.accept('=')) {
            if (body.attributes.has(name))
                scanner.fail(`the attribute ${name} is set twice`);
            body.attributes.set(name, { name, value: (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .readExpression */ .J)(scanner), line });
        }
        else {
            body.blocks.push(readBlock(scanner, name, line));
        }
        const next = scanner.peek();
        if (next !== '\n' && next !== end)
            scanner.fail(next ? 'expected a new line' : 'expected "}"');
    }
    return body;
}
function readBlock(scanner, type, line) {
    const labels = [];
    while (!scanner.accept('{')) {
        const label = scanner.peek() === '"' ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .literalText */ .bK)((0,_template_parser_js__WEBPACK_IMPORTED_MODULE_3__/* .readQuoted */ .zt)(scanner)) : scanner.tryIdentifier();
        labels.push(label ?? scanner.fail('expected "=", a label or "{"'));
    }
    scanner.descend();
    const body = readBody(scanner, '}');
    scanner.ascend();
    scanner.at++;
    return { type, labels, body, line };
}
function tryParse(text, file, schema) {
    try {
        return parseHcl(text, file, schema);
    }
    catch (error) {
        if (error instanceof _scanner_js__WEBPACK_IMPORTED_MODULE_2__/* .HclSyntaxError */ .j)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 27987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ referencesOf),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   dj: () => (/* binding */ attributesWithin)
/* harmony export */ });
function childrenOf(expression) {
    switch (expression.kind) {
        case 'literal':
        case 'variable':
        case 'element':
            return [];
        case 'template':
            return expression.parts;
        case 'joined':
            return [expression.items];
        case 'index':
            return [expression.object, expression.key];
        case 'splat':
            return [expression.source, expression.each];
        case 'call':
            return expression.args;
        case 'tuple':
            return expression.items;
        case 'object':
            return expression.entries.flatMap(({ key, value }) => [key, value]);
        case 'for':
            return [expression.collection, expression.key, expression.value, expression.condition].filter((child) => child !== undefined);
        case 'conditional':
            return [expression.condition, expression.whenTrue, expression.whenFalse];
        case 'unary':
            return [expression.operand];
        case 'binary':
            return [expression.left, expression.right];
    }
}
/** An expression and all that is inside it, parents first. It does not recurse: `a + b + ...` can be long. */
function walk(expression) {
    const nodes = [expression];
    for (const node of nodes)
        for (const child of childrenOf(node))
            nodes.push(child);
    return nodes;
}
/** The attributes of a body and of every block in it, to any depth. */
function attributesWithin(body) {
    return [...body.attributes.values(), ...body.blocks.flatMap((block) => attributesWithin(block.body))];
}
/** The variables that an expression takes from outside. Names that a `for` binds are left out. */
function referencesOf(expression) {
    const references = [];
    const pending = [[expression, []]];
    for (const [start, bound] of pending) {
        let node = start;
        let keys = [];
        for (; node.kind === 'index'; node = node.object) {
            const key = node.key.kind === 'literal' ? node.key.value : undefined;
            if (typeof key === 'string' || typeof key === 'number') {
                keys.push(key);
            }
            else {
                keys = [];
                pending.push([node.key, bound]);
            }
        }
        if (node.kind === 'variable' && !bound.includes(node.name))
            references.push([node.name, ...keys.reverse()]);
        const inner = node.kind === 'for' ? [...bound, node.keyName, node.valueName] : bound;
        for (const child of childrenOf(node)) {
            pending.push([child, node.kind === 'for' && child === node.collection ? bound : inner]);
        }
    }
    return references;
}


/***/ }),

/***/ 55110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Blobs),
/* harmony export */   C: () => (/* binding */ checkSize)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

const BATCH = ['cat-file', '--batch', '--buffer'];
const SMALL_BYTES = 256 * 1024;
const AHEAD_BYTES = 64 * 1024 * 1024;
const MAX_BYTES = 64 * 1024 * 1024;
function checkSize(bytes) {
    if (bytes > MAX_BYTES)
        throw new RangeError(`it reads a file of more than ${MAX_BYTES} bytes`);
}
/** The contents of git blobs, shared by every tree of a run. Each is fetched once. */
class Blobs {
    #git;
    #contents = new Map();
    constructor(git) {
        this.#git = git;
    }
    has(id) {
        return this.#contents.has(id);
    }
    async load(ids) {
        const request = this.#request(ids);
        if (request)
            this.#store(await this.#git.bytes(BATCH, request));
    }
    /** Fetches the small ones in one go, to save a process for each. */
    loadAhead(ids) {
        const sizes = this.#git.bytesSync(['cat-file', '--batch-check', '--buffer'], this.#request(ids));
        let total = 0;
        const small = [...sizes.toString().matchAll(/^(\w+) blob (\d+)$/gm)]
            .filter(([, , size]) => Number(size) <= SMALL_BYTES && (total += Number(size)) <= AHEAD_BYTES)
            .map(([, id = '']) => id);
        this.#store(this.#git.bytesSync(BATCH, this.#request(small)));
    }
    text(id) {
        if (!this.has(id))
            this.#store(this.#git.bytesSync(BATCH, `${id}\n`));
        const content = this.#contents.get(id);
        if (!content)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`git does not have the object ${id}. Fetch it, or clone again.`);
        checkSize(content.end - content.start);
        return content.batch.toString('utf8', content.start, content.end);
    }
    #request(ids) {
        let request = '';
        for (const id of new Set(ids))
            if (!this.has(id))
                request += `${id}\n`;
        return request;
    }
    #store(batch) {
        for (let at = 0; at < batch.length;) {
            const start = batch.indexOf(10, at) + 1;
            const [id = '', , size] = batch.toString('latin1', at, start - 1).split(' ');
            const end = start + Number(size);
            if (size !== undefined)
                this.#contents.set(id, { batch, start, end });
            at = size === undefined ? start : end + 1;
        }
    }
}


/***/ }),

/***/ 36987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hr: () => (/* binding */ FileTree),
/* harmony export */   nI: () => (/* binding */ modes),
/* harmony export */   zA: () => (/* binding */ blobId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55110);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79122);





const modes = { file: '100644', executable: '100755', link: '120000', submodule: '160000' };
const MAX_LINKS = 40;
const SINGLE_READS = 3;
const KEPT_FROM = 4096;
class FileTree {
    commit;
    entries;
    #blobs;
    #largeTexts = new Map();
    #misses = new Map();
    #list;
    #pointers;
    constructor(commit, entries, blobs) {
        this.commit = commit;
        this.entries = entries;
        this.#blobs = blobs;
    }
    get list() {
        return (this.#list ??= new _paths_js__WEBPACK_IMPORTED_MODULE_3__/* .PathList */ .i1(this.entries.keys()));
    }
    /** Symbolic links and submodules. */
    get pointers() {
        const isPointer = (path) => !this.entries.get(path)?.mode.startsWith('100');
        return (this.#pointers ??= new _paths_js__WEBPACK_IMPORTED_MODULE_3__/* .PathList */ .i1(this.list.all.filter(isPointer)));
    }
    /** This tree with other entries; undefined deletes one. */
    with(commit, changes) {
        const entries = new Map(this.entries);
        for (const [path, entry] of changes) {
            if (entry)
                entries.set(path, entry);
            else
                entries.delete(path);
        }
        return new FileTree(commit, entries, this.#blobs);
    }
    paths() {
        return this.list.all;
    }
    text(path) {
        const real = this.resolve(path);
        const entry = real === undefined ? undefined : this.entries.get(real);
        return entry && entry.mode !== modes.submodule ? this.textOf(entry, real ?? path) : undefined;
    }
    /**
     * The path with its links followed. Undefined when one leaves the repository or they loop.
     * `visit` sees each path on the way that could have been a link.
     */
    resolve(path, visit) {
        if (!visit && this.pointers.all.length === 0)
            return path;
        const pending = path.split('/').reverse();
        let real = '.';
        for (let links = 0, segment = pending.pop(); segment !== undefined; segment = pending.pop()) {
            real = segment === '..' || segment === '.' || !segment ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .follow */ .e6)(real, segment) : (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(real, segment);
            if (real === undefined)
                return undefined;
            visit?.(real);
            const entry = this.entries.get(real);
            if (entry?.mode !== modes.link)
                continue;
            const target = this.textOf(entry, real);
            if (target.startsWith('/') || ++links > MAX_LINKS)
                return undefined;
            pending.push(...target.split('/').reverse());
            real = (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(real);
        }
        return real;
    }
    textOf(entry, path) {
        const kept = this.#largeTexts.get(entry);
        if (kept !== undefined)
            return kept;
        if (entry.onDisk === undefined && !this.#blobs.has(entry.id))
            this.#noteMiss(path);
        const text = entry.onDisk === undefined ? this.#blobs.text(entry.id) : readFromDisk(entry, entry.onDisk);
        if (text.length > KEPT_FROM)
            this.#largeTexts.set(entry, text);
        return text;
    }
    /** When several files of a kind have been wanted, it is likely that the rest will be. */
    #noteMiss(path) {
        const extension = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.extname)(path);
        const misses = (this.#misses.get(extension) ?? 0) + 1;
        this.#misses.set(extension, misses);
        if (misses !== SINGLE_READS + 1)
            return;
        const alike = [...this.entries].filter(([other, { onDisk }]) => !onDisk && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.extname)(other) === extension);
        this.#blobs.loadAhead(alike.map(([, { id }]) => id));
    }
}
function blobId(content, like) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(like.length > 40 ? 'sha256' : 'sha1');
    return hash.update(`blob ${content.length}\0`).update(content).digest('hex');
}
/** The text as git would store it, so that a checkout with CRLF line ends compares equal to its commit. */
function readFromDisk({ mode, id }, file) {
    if (mode === modes.link && node_fs__WEBPACK_IMPORTED_MODULE_1___default().lstatSync(file).isSymbolicLink())
        return node_fs__WEBPACK_IMPORTED_MODULE_1___default().readlinkSync(file);
    (0,_blobs_js__WEBPACK_IMPORTED_MODULE_4__/* .checkSize */ .C)(node_fs__WEBPACK_IMPORTED_MODULE_1___default().statSync(file).size);
    const text = node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(file, 'utf8');
    const stored = text.replaceAll('\r\n', '\n');
    return stored !== text && blobId(Buffer.from(stored), id) === id ? stored : text;
}


/***/ }),

/***/ 94252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readTrees),
/* harmony export */   x: () => (/* binding */ entriesOnDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55110);
/* harmony import */ var _file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36987);
/* harmony import */ var _working_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12253);





/**
 * Lists one commit, and derives the other tree from a diff. An undefined head is the working tree.
 * Files that `isWanted` picks are fetched in one batch; any other is fetched when it is read.
 */
async function readTrees(git, commits, isWanted) {
    const { base, head } = commits;
    const start = base ?? head ?? (await git.tryResolve('HEAD')) ?? (await git.run(['mktree']));
    const blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_4__/* .Blobs */ .B(git);
    const load = (entries) => {
        const ids = [];
        for (const [file, entry] of entries) {
            if (entry && !entry.onDisk && entry.mode !== _file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .modes */ .nI.submodule && isWanted(file))
                ids.push(entry.id);
        }
        return blobs.load(ids);
    };
    const listing = listCommit(git, start);
    const comparing = head === undefined ? diffWorkingTree(git, start, listing) : diffCommits(git, start, head);
    const [entries, changes] = await Promise.all([listing, comparing]);
    await load([...entries, ...changes]);
    const first = new _file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .FileTree */ .hr(start, entries, blobs);
    return {
        base: base === undefined ? undefined : first,
        head: start === head ? first : first.with(head, changes),
        changedPaths: base === undefined ? [] : [...changes.keys()].sort(),
    };
}
async function listCommit(git, commit) {
    const entries = new Map();
    for (const row of await git.fields(['ls-tree', '-r', '-z', '--full-tree', commit])) {
        const tab = row.indexOf('\t');
        entries.set(row.slice(tab + 1), { mode: row.slice(0, 6), id: row.slice(row.indexOf(' ', 7) + 1, tab) });
    }
    return entries;
}
async function diff(git, command, ...rest) {
    const fields = await git.fields([command, '--raw', '-z', '--no-renames', '--no-abbrev', ...rest, '--']);
    const changes = new Map();
    for (let at = 0; at < fields.length; at += 2) {
        const [, mode = '', , id = ''] = (fields[at] ?? '').split(' ');
        changes.set(fields[at + 1] ?? '', mode === '000000' ? undefined : { mode, id });
    }
    return changes;
}
async function diffCommits(git, base, head) {
    return base === head ? new Map() : diff(git, 'diff-tree', '-r', '--ignore-submodules=none', base, head);
}
async function diffWorkingTree(git, commit, listing) {
    const excluded = _working_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKING_FOLDERS */ .g.map((folder) => `--exclude=${folder}/`);
    const [changes, untracked, before] = await Promise.all([
        diff(git, 'diff-index', '--ignore-submodules=dirty', commit),
        git.fields(['ls-files', '-z', '--others', '--exclude-standard', ...excluded]),
        listing,
    ]);
    // A name that ends in a slash is another repository.
    for (const file of untracked)
        if (!file.endsWith('/'))
            changes.set(file, entryOnDisk(git.root, file));
    // git gives no id for a file that it has not hashed. Only one that the commit has too needs it.
    const unhashed = [];
    for (const [file, entry] of changes) {
        if (!entry || !(entry.onDisk ?? /^0+$/.test(entry.id)))
            continue;
        const old = before.get(file);
        if (entry.mode === _file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .modes */ .nI.submodule) {
            entry.id = await git.run(['-C', file, 'rev-parse', 'HEAD']);
            continue;
        }
        entry.id = entry.onDisk = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(git.root, file);
        if (old && node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(entry.onDisk).isSymbolicLink()) {
            entry.id = (0,_file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .blobId */ .zA)(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readlinkSync(entry.onDisk, 'buffer'), old.id);
        }
        else if (old) {
            unhashed.push([file, entry]);
        }
    }
    const quoted = unhashed.map(([file]) => `"${file.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`);
    const ids = quoted.length > 0 ? (await git.run(['hash-object', '--stdin-paths'], quoted.join(''))).split('\n') : [];
    for (const [index, [, entry]] of unhashed.entries())
        entry.id = ids[index] ?? entry.id;
    for (const [file, entry] of changes) {
        const old = before.get(file);
        if (old?.id === entry?.id && old?.mode === entry?.mode)
            changes.delete(file);
    }
    return changes;
}
function entryOnDisk(root, file) {
    const onDisk = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, file);
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(onDisk);
    const mode = stats.isSymbolicLink() ? _file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .modes */ .nI.link : stats.mode & 0o100 ? _file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .modes */ .nI.executable : _file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .modes */ .nI.file;
    return { mode, id: onDisk, onDisk };
}
/** The files that a tool has written below a folder of a checkout. */
function entriesOnDisk(root, folder) {
    const full = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, folder);
    return (node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(full) ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(full, { withFileTypes: true }) : []).flatMap((item) => {
        const child = `${folder}/${item.name}`;
        if (!item.isDirectory())
            return [[child, entryOnDisk(root, child)]];
        return ['.terragrunt-cache', '.terraform', '.git'].includes(item.name) ? [] : entriesOnDisk(root, child);
    });
}


/***/ }),

/***/ 91149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L6: () => (/* binding */ defaultSettings),
/* harmony export */   M5: () => (/* binding */ loadSettings),
/* harmony export */   fu: () => (/* binding */ environmentSettings),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE)
/* harmony export */ });
const SETTINGS_FILE = '.terrace.yml';
/** What holds with no file. It stands apart from the schema so that such a repository loads no validator. */
const defaultSettings = {
    version: 1,
    environments: {},
    ignore: [],
    extra_inputs: [],
    roots: [],
    destroy: [],
    forget: [],
    public_variables: [],
    public_commands: [],
    show_values: true,
    policies: [],
    protected: [],
    allow_delete: [],
    checks: {
        fmt: true,
        validate: true,
        test: true,
        tflint: false,
        trivy: false,
        infracost: false,
        commands: [],
    },
    drift: { max_new_issues: 20, owners: [] },
};
/** `text` is the content of .terrace.yml, or undefined when the repository has none. */
async function loadSettings(text) {
    if (text === undefined)
        return defaultSettings;
    const { parseSettings } = await Promise.all(/* import() */[__webpack_require__.e(2857), __webpack_require__.e(8815), __webpack_require__.e(392)]).then(__webpack_require__.bind(__webpack_require__, 80392));
    return parseSettings(text);
}
/** An environment exists as soon as it has a unit, whether or not the file names it. */
function environmentSettings(settings, name) {
    const named = Object.hasOwn(settings.environments, name) ? settings.environments[name] : undefined;
    return named ?? { paths: [], variables: {}, approval: 'environment', after: [] };
}


/***/ }),

/***/ 12253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ isInWorkingFolder),
/* harmony export */   g: () => (/* binding */ WORKING_FOLDERS)
/* harmony export */ });
/** Never part of the configuration, even where .gitignore does not say so. */
const WORKING_FOLDERS = ['.terragrunt-cache', '.terragrunt-stack', '.terraform'];
const IN_WORKING_FOLDER = new RegExp(`(^|/)(${WORKING_FOLDERS.join('|').replaceAll('.', '\\.')})/`);
function isInWorkingFolder(path) {
    return IN_WORKING_FOLDER.test(path);
}


/***/ }),

/***/ 55664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ ConfigFile),
  R: () => (/* binding */ NO_VALUES)
});

// EXTERNAL MODULE: ./src/shared/hcl/evaluator.ts + 7 modules
var hcl_evaluator = __webpack_require__(61736);
// EXTERNAL MODULE: ./src/shared/hcl/parser.ts
var parser = __webpack_require__(81934);
// EXTERNAL MODULE: ./src/shared/hcl/partial.ts
var partial = __webpack_require__(17056);
// EXTERNAL MODULE: ./src/shared/hcl/values.ts
var hcl_values = __webpack_require__(2927);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var paths = __webpack_require__(79122);
// EXTERNAL MODULE: ./src/shared/terragrunt/dependencies.ts
var dependencies = __webpack_require__(61961);
// EXTERNAL MODULE: ./src/shared/terragrunt/exposed.ts
var exposed = __webpack_require__(7906);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-functions.ts
var file_functions = __webpack_require__(2070);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/shared/terragrunt/config.ts
var config = __webpack_require__(85286);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-globs.ts
var file_globs = __webpack_require__(74464);
// EXTERNAL MODULE: ./src/shared/hcl/limits.ts
var limits = __webpack_require__(69889);
;// CONCATENATED MODULE: ./src/shared/terragrunt/merge.ts



/** The later value wins, except that maps are merged and lists joined. */
function deepMerge(earlier, later) {
    if (earlier instanceof Map && later instanceof Map)
        return mergeEntries(earlier, later, deepMerge);
    if (Array.isArray(earlier) && Array.isArray(later))
        return [...earlier, ...later];
    const mayMerge = (value) => (value instanceof hcl_values/* Term */.x1 ? !(0,hcl_values/* standsForText */.K2)(value) : isCollection(value));
    const isUnknown = earlier instanceof hcl_values/* Term */.x1 || later instanceof hcl_values/* Term */.x1;
    return isUnknown && mayMerge(earlier) && mayMerge(later) ? new hcl_values/* Term */.x1('deep-merge', [earlier, later]) : later;
}
function isCollection(value) {
    return value instanceof Map || Array.isArray(value);
}
function mergeEntries(earlier, later, resolve) {
    (0,limits/* spend */.Rf)(earlier.size + later.size);
    const merged = new Map(earlier);
    for (const [key, value] of later) {
        const before = earlier.get(key);
        merged.set(key, before === undefined ? value : resolve(before, value, key));
    }
    return merged;
}
function mergeBlocks(earlier, later, resolve) {
    const areKnown = earlier instanceof Map && later instanceof Map;
    return areKnown ? mergeEntries(earlier, later, resolve) : (0,partial/* mergeMaps */.MT)([earlier, later]);
}
/** Hooks and arguments replace those of the same name, and the patterns of files to copy add up. */
function mergeTerraformSetting(earlier, later, key) {
    if (later === null)
        return earlier;
    if (key.endsWith('_hook') || key === 'extra_arguments')
        return (0,partial/* mergeMaps */.MT)([earlier, later]);
    return key === 'source' ? later : deepMerge(earlier, later);
}
function deepMergeInputs(earlier, later) {
    const [before, after] = [(0,partial/* entriesOf */.Mc)(earlier), (0,partial/* entriesOf */.Mc)(later)];
    if (!before || !after)
        return deepMerge(earlier, later);
    // An input that may be absent leaves the earlier one in play.
    return mergeEntries(before, after, later instanceof Map ? deepMerge : (a, b) => new hcl_values/* Term */.x1('deep-merge', [a, b]));
}
/** One configuration over a file that it includes. */
function mergeSettings(included, own, deep) {
    return mergeEntries(included, own, (earlier, later, key) => {
        if (later === null || later === '')
            return earlier;
        if (earlier === null)
            return later;
        switch (key) {
            case 'inputs':
                return deep ? deepMergeInputs(earlier, later) : (0,partial/* mergeMaps */.MT)([earlier, later]);
            case 'terraform':
                return mergeBlocks(earlier, later, mergeTerraformSetting);
            case 'dependencies':
                return deepMerge(earlier, later);
            case 'dependency':
                return deep ? deepMerge(earlier, later) : (0,partial/* mergeMaps */.MT)([earlier, later]);
            case 'generate':
            case 'feature':
                return (0,partial/* mergeMaps */.MT)([earlier, later]);
            case 'engine':
            case 'errors':
                return deep ? deepMerge(earlier, later) : later;
            default:
                return later;
        }
    });
}
/** Settings that are one of several, when an include's path is not known. Blocks stay blocks. */
function eitherSettings(selector, options) {
    const keys = new Set(options.flatMap((option) => [...option.keys()]));
    return new Map([...keys].map((key) => {
        const values = options.map((option) => (0,partial/* orAbsent */.Re)(option.get(key)));
        const maps = values.map((value) => value instanceof Map || !(value instanceof hcl_values/* Term */.x1) ? (0,partial/* entriesOf */.Mc)(value) : undefined);
        const areBlocks = options.every((option, index) => maps[index] ?? !option.has(key));
        const blocks = maps.map((map) => map ?? new Map());
        return [
            key,
            areBlocks && blocks.some((map) => map.size > 0)
                ? eitherSettings(selector, blocks)
                : (0,partial/* choice */.Yq)(selector, values),
        ];
    }));
}

// EXTERNAL MODULE: ./src/shared/terragrunt/named-files.ts + 1 modules
var named_files = __webpack_require__(91456);
// EXTERNAL MODULE: ./src/shared/terragrunt/reader.ts
var terragrunt_reader = __webpack_require__(40935);
// EXTERNAL MODULE: ./src/shared/terragrunt/unknown-paths.ts
var unknown_paths = __webpack_require__(10401);
;// CONCATENATED MODULE: ./src/shared/terragrunt/functions.ts











function relativePath(from, to) {
    return (0,paths/* isWithin */.UO)(to, from) ? (0,paths/* relativeTo */.Mf)(from, to) : external_node_path_.posix.relative(`/${from}`, `/${to}`) || '.';
}
/** The nearest match in `folder` or above. Folders above the repository are taken to hold none. */
function findUpwards(reader, folder, name) {
    return reader.memo(`find ${name}`, folder, () => {
        for (const candidate of name ? [name] : terragrunt_reader/* CONFIG_NAMES */.We) {
            const path = reader.pathFrom(folder, candidate.startsWith('/') ? `.${candidate}` : candidate);
            if (path !== undefined && reader.locate(path).kind !== 'missing')
                return reader.absolute(path);
        }
        return folder === '.' ? undefined : findUpwards(reader, (0,paths/* parentOf */.gN)(folder), name);
    });
}
function findInParentFolders({ reader, config, evaluator }, [name = '', ...fallback]) {
    if (typeof name !== 'string') {
        evaluator.doubt();
        const found = (0,partial/* concatenate */.u1)([new hcl_values/* Term */.x1('parent-folder', []), '/', name]);
        return fallback.length > 0 ? new hcl_values/* Term */.x1('choice', [null, found, ...fallback]) : found;
    }
    const found = config.folder === '.' ? undefined : findUpwards(reader, (0,paths/* parentOf */.gN)(config.folder), name);
    if (found !== undefined || fallback.length > 0)
        return found ?? fallback[0];
    return new hcl_values/* Failure */.HR(`no folder above holds ${name || 'terragrunt.hcl'}`);
}
function getEnv({ config, evaluator }, args) {
    const [name, fallback] = args;
    const { variables } = config.run;
    if (typeof name === 'string' && Object.hasOwn(variables, name))
        return variables[name];
    if (fallback === undefined)
        evaluator.doubt();
    return new hcl_values/* Term */.x1('get_env', args, fallback);
}
function runCommand({ reader, config, evaluator }, args) {
    const words = args.slice(args.findIndex((arg) => !(0,hcl_values/* toText */.fE)(arg)?.startsWith('--terragrunt-')));
    if (words.map(hcl_values/* toText */.fE).join(' ') === 'git rev-parse --show-toplevel')
        return reader.root;
    evaluator.doubt();
    const scripts = named_files/* NamedFiles */.t.of(reader).inCommand(words, { unit: config.folder, bases: [config.folder] });
    return new hcl_values/* Term */.x1('run_cmd', [words, config.folder, (0,unknown_paths/* revisionsOf */.Ow)(reader, scripts)]);
}
/** Gives `place` the folder of the included file that the call is about. */
function aboutInclude(place) {
    return (call, [label]) => {
        const included = call.config.includedFolder((0,hcl_values/* toText */.fE)(label));
        return included === undefined
            ? new hcl_values/* Failure */.HR('name one of the include blocks', false)
            : place(call, included);
    };
}
function markAsRead({ config }, path) {
    config.run.marked.push(path instanceof hcl_values/* Term */.x1 || (0,hcl_values/* toText */.fE)(path)?.startsWith('/')
        ? path
        : (0,partial/* concatenate */.u1)([config.run.reader.absolute(config.folder), '/', path]));
}
/** Known only at plan time, and no secret. */
const AMBIENT = `get_aws_account_alias get_aws_account_id get_aws_caller_identity_arn get_aws_caller_identity_user_id
  get_default_retryable_errors get_platform get_terraform_cli_args get_terraform_command
  get_terragrunt_source_cli_flag get_working_dir`.split(/\s+/);
const COMMANDS_WITH_VARIABLES = ['apply', 'console', 'destroy', 'import', 'plan', 'push', 'refresh'];
const terragruntFunctions = {
    ...Object.fromEntries(AMBIENT.map((name) => [name, () => new hcl_values/* Term */.x1(name, [])])),
    abspath: ({ reader, config }, [path = null]) => {
        if (typeof path !== 'string')
            return path instanceof hcl_values/* Term */.x1 ? path : undefined;
        config.run.dependsOnUnit ||= !path.startsWith('/');
        return external_node_path_.posix.resolve(reader.absolute(config.run.unit), path);
    },
    deep_merge: (_, maps) => maps.filter((map) => map !== null).reduce(deepMerge, new Map()),
    find_in_parent_folders: findInParentFolders,
    get_env: getEnv,
    get_original_terragrunt_dir: ({ reader, config }) => {
        config.run.dependsOnUnit = true;
        return reader.absolute(config.run.unit);
    },
    get_parent_terragrunt_dir: aboutInclude(({ reader }, included) => reader.absolute(included)),
    get_path_from_repo_root: ({ config }) => config.folder,
    get_path_to_repo_root: ({ config }) => relativePath(config.folder, '.'),
    get_repo_root: ({ reader }) => reader.root,
    get_terraform_commands_that_need_input: () => ['apply', 'import', 'init', 'plan', 'refresh'],
    get_terraform_commands_that_need_locking: () => [
        'apply',
        'destroy',
        'import',
        'plan',
        'refresh',
        'taint',
        'untaint',
    ],
    get_terraform_commands_that_need_parallelism: () => ['apply', 'plan', 'destroy'],
    get_terraform_commands_that_need_vars: () => COMMANDS_WITH_VARIABLES,
    get_terragrunt_dir: ({ reader, config }) => reader.absolute(config.folder),
    mark_as_read: (call, [path = null]) => {
        markAsRead(call, path);
        return path;
    },
    mark_glob_as_read: (call, [glob = null]) => {
        markAsRead(call, (0,file_globs/* globAsSpelling */.L)(glob));
        const names = file_functions/* fileFunctions */.I9.fileset?.(call, [(0,hcl_values/* toText */.fE)(glob)?.startsWith('/') ? '/' : '.', glob]);
        return new hcl_values/* Term */.x1('file-names', [glob, names instanceof hcl_values/* Failure */.HR ? null : (names ?? null)]);
    },
    path_relative_from_include: aboutInclude(({ config }, included) => relativePath(config.folder, included)),
    path_relative_to_include: aboutInclude(({ config }, included) => relativePath(included, config.folder)),
    pathexpand: (_, [path = null]) => ((0,hcl_values/* toText */.fE)(path)?.startsWith('~') ? (0,unknown_paths/* unreadable */.O$)(path) : path),
    read_terragrunt_config: (call, [path = null, ...fallback]) => (0,unknown_paths/* forEachCandidate */.gg)(call, call.config.folder, path, (file) => (0,config/* readConfig */.Xg)(call, file, fallback[0])),
    run_cmd: runCommand,
};
const functions = new Map(Object.entries({ ...file_functions/* fileFunctions */.I9, ...terragruntFunctions }));
function callFunction(call, name, args) {
    const known = functions.get(name);
    if (known)
        return known(call, args);
    call.evaluator.doubt();
    return new hcl_values/* Term */.x1('unknown-function', [name, ...args]);
}

// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
;// CONCATENATED MODULE: ./src/shared/terragrunt/includes.ts








function readIncludes(config) {
    const includes = [];
    for (const block of config.body.blocks) {
        if (block.type !== 'include')
            continue;
        if (config.includer)
            config.fault('an included file cannot include another', block.line);
        else
            includes.push(...labelled(config, block).map(([label, settings]) => readInclude(config, label, settings)));
    }
    return includes;
}
/** The JSON form does not show whether an include has a label, except by where `path` stands. */
function labelled(config, { labels, body }) {
    const settings = config.evaluateBody(body);
    if (labels.length > 0 || settings.has('path'))
        return [[labels[0] ?? '', settings]];
    return [...settings].map(([label, inner]) => [label, Array.isArray(inner) ? (inner[0] ?? null) : inner]);
}
function readInclude(config, label, settings) {
    const { run, folder } = config;
    const path = (0,partial/* elementOf */.MC)(settings, 'path') ?? null;
    const strategy = (0,partial/* elementOf */.MC)(settings, 'merge_strategy') ?? 'shallow';
    const common = { label, strategy, exposed: ((0,partial/* elementOf */.MC)(settings, 'expose') ?? false) !== false };
    const file = typeof path === 'string' ? run.reader.pathFrom(folder, path) : undefined;
    if (file !== undefined)
        return { ...common, files: [new ConfigFile(run, file, config)], selector: undefined };
    if (!(path instanceof hcl_values/* Term */.x1) || path.op === 'failure')
        return { ...common, files: [], selector: (0,unknown_paths/* unreadable */.O$)(path) };
    run.guessed.push(path);
    const { files, anything = null } = (0,unknown_paths/* candidatesFor */._j)(run.reader, folder, path);
    const present = files.filter((name) => run.reader.locate(name).kind === 'file');
    const selector = [path, present, anything];
    return { ...common, files: present.map((name) => new ConfigFile(run, name, config)), selector };
}
/** The `autoinclude` block of the stack entry that generates a file, or the file that Terragrunt writes for that block. */
function readOverlay(config) {
    const { run, file, folder } = config;
    if (!(0,file_kinds/* isTerragruntFile */.lx)(file))
        return [];
    const injection = run.reader.mountAt(folder)?.injection;
    if (injection)
        return [new ConfigFile(run, injection.owner.file, config, injection)];
    if (!run.reader.hasOverlays)
        return [];
    const written = (0,paths/* childOf */.GG)(folder, (0,paths/* nameOf */.Vb)(file).replace(/^terragrunt/, terragrunt_reader/* OVERLAY_NAME */.P2));
    return run.reader.locate(written).kind === 'file' ? [new ConfigFile(run, written, config)] : [];
}
/** Merges what `read` takes from a file with what it takes from each included one, the last first, then from its overlay. */
function mergeIncludes(config, read) {
    return config.overlay.reduce((own, overlay) => mergeSettings(own, read(overlay), false), withIncludes(config, read));
}
function withIncludes(config, read) {
    return config.includes.reduceRight((own, { files, selector, strategy }) => {
        if (strategy === 'no_merge')
            return own;
        const [first] = files;
        if (first && selector === undefined && !(strategy instanceof hcl_values/* Term */.x1)) {
            return mergeSettings(read(first), own, strategy === 'deep');
        }
        const included = first ? files.map(read) : [new Map([['inputs', (0,unknown_paths/* unreadable */.O$)(selector ?? null)]])];
        const depths = strategy instanceof hcl_values/* Term */.x1 ? [false, true] : [strategy === 'deep'];
        const options = included.flatMap((settings) => depths.map((deep) => mergeSettings(settings, own, deep)));
        const [only] = options;
        const merged = only && options.length === 1 ? only : eitherSettings([selector ?? null, strategy], options);
        return merged.set('include', [merged.get('include') ?? null, selector ?? null, strategy]);
    }, read(config));
}

// EXTERNAL MODULE: ./src/shared/terragrunt/parsed-files.ts
var parsed_files = __webpack_require__(42679);
// EXTERNAL MODULE: ./src/shared/terragrunt/stack-file.ts
var stack_file = __webpack_require__(7401);
// EXTERNAL MODULE: ./src/shared/terragrunt/stack-values.ts
var stack_values = __webpack_require__(87621);
;// CONCATENATED MODULE: ./src/shared/terragrunt/config-file.ts














const NO_VALUES = 'there is no variable named values';
const NO_BODY = { attributes: new Map(), blocks: [] };
const PENDING = new hcl_values/* Term */.x1('pending', []);
/** One file of Terragrunt's, evaluated piece by piece as the pieces are needed. */
class ConfigFile {
    run;
    file;
    /** What `get_terragrunt_dir()` gives: for an included file, the folder of the file that includes it. */
    folder;
    includer;
    body = NO_BODY;
    /** Stands for the file when it could not be read. */
    unknown;
    #owner;
    #results = new Map();
    #locals = new Map();
    #localNamespace;
    #includes;
    #overlay;
    #settings;
    constructor(run, file, includer, injection) {
        this.run = run;
        this.file = file;
        this.folder = includer?.folder ?? (0,paths/* parentOf */.gN)(file);
        this.includer = includer;
        if (injection) {
            ({ body: this.body, owner: this.#owner } = injection);
            return;
        }
        const found = run.reader.locate(file);
        const parsed = found.kind === 'file' ? (0,parsed_files/* parseFile */.C)(run.reader, found, parsed_files/* terragruntBlocks */.j) : undefined;
        if (found.kind === 'unreadable') {
            this.unknown = (0,unknown_paths/* unreadable */.O$)(found.identity);
        }
        else if (found.kind !== 'file' || !parsed) {
            this.unknown = (includer ?? this).fault((0,file_functions/* missingFile */.Bi)(file).reason);
        }
        else if (parsed instanceof parser/* HclSyntaxError */.j) {
            this.fault(parsed.reason, parsed.line);
            this.unknown = new hcl_values/* Term */.x1('failure', [run.reader.text(found)]);
        }
        else {
            this.body = parsed;
        }
        for (const block of this.body.blocks) {
            if (block.type === 'locals')
                for (const [name, local] of block.body.attributes)
                    this.#locals.set(name, local);
        }
    }
    fault(reason, line) {
        this.run.faults.push({ file: this.file, line, reason });
        return new hcl_values/* Term */.x1('failure', [reason]);
    }
    get includes() {
        if (!this.#includes) {
            // An include's path is evaluated as if there were none.
            this.#includes = [];
            this.#includes = readIncludes(this);
        }
        return this.#includes;
    }
    /** What an `autoinclude` lays over this file, if anything. */
    get overlay() {
        return (this.#overlay ??= this.includer ? [] : readOverlay(this));
    }
    /** Undefined when there are several includes and `label` names none. */
    includedFolder(label) {
        if (this.includer)
            return (0,paths/* parentOf */.gN)(this.file);
        const { includes } = this;
        if (includes.length === 0)
            return this.folder;
        const include = includes.length === 1 ? includes[0] : includes.find((candidate) => candidate.label === label);
        const [first] = include?.files ?? [];
        return first && (0,paths/* parentOf */.gN)(first.file);
    }
    evaluate(attribute) {
        if (attribute.value.kind === 'literal')
            return attribute.value.value;
        const known = this.#results.get(attribute);
        if (known === PENDING)
            return this.fault(`${attribute.name} depends on itself`, attribute.line);
        if (known !== undefined)
            return known;
        this.#results.set(attribute, PENDING);
        const evaluator = new hcl_evaluator/* Evaluator */.o(this);
        const value = evaluator.evaluate(attribute.value);
        const [failure] = evaluator.failures;
        if (failure)
            this.fault(failure.reason, attribute.line);
        this.#results.set(attribute, value);
        return value;
    }
    /** A body as a map, in which blocks with a label are gathered by type. */
    evaluateBody(body, skipped = []) {
        const mapping = new Map();
        for (const [name, attribute] of body.attributes)
            mapping.set(name, this.evaluate(attribute));
        for (const { type, labels, body: inner } of body.blocks) {
            if (skipped.includes(type))
                continue;
            const [label] = labels;
            const content = this.evaluateBody(inner);
            const group = mapping.get(type);
            if (label === undefined)
                mapping.set(type, content);
            else if (group instanceof Map && !body.attributes.has(type))
                group.set(keyIn(group, type, label), content);
            else
                mapping.set(type, new Map([[label, content]]));
        }
        return mapping;
    }
    /** Where the block, or the attribute in it, that takes effect is written. */
    placeOf(type, name) {
        for (const { file, body } of [
            ...this.overlay,
            this,
            ...this.includes.toReversed().flatMap(({ files }) => files),
        ]) {
            const block = body.blocks.find((candidate) => candidate.type === type);
            const found = name === undefined ? (block ?? body.attributes.get(type)) : block?.body.attributes.get(name);
            if (found)
                return { file, line: found.line };
        }
        return undefined;
    }
    locals() {
        const locals = new Map();
        for (const [name, local] of this.#locals)
            locals.set(name, this.evaluate(local));
        return locals;
    }
    /** Commands in locals that nothing has used so far, which can only be there for what they do. */
    idleCommands() {
        const commands = [];
        for (const local of this.#locals.values()) {
            if (mayBeCommand(local.value) && !this.#results.has(local))
                commands.push(this.evaluate(local));
        }
        return commands;
    }
    /** Everything but locals, merged with what it includes. */
    settings() {
        return (this.#settings ??= mergeIncludes(this, (file) => {
            const own = file.evaluateBody(file.body, ['locals', 'include', 'catalog', 'unit', 'stack']);
            return file.unknown ? own.set('inputs', file.unknown) : own;
        }));
    }
    /** The labelled blocks of a type, merged with those that it includes. `label` picks just one. */
    #mergedBlocks(type, label) {
        const merged = mergeIncludes(this, (file) => {
            const blocks = file.body.blocks.filter((block) => block.type === type && (label ?? block.labels[0]) === block.labels[0]);
            return file.evaluateBody({ attributes: NO_BODY.attributes, blocks });
        }).get(type);
        return merged instanceof Map ? merged : new Map();
    }
    /** The blocks as expressions see them, each from the first of `owners` that has it. */
    blocks(type, owners = [this]) {
        const present = (block, label) => type === 'dependency' ? (0,dependencies/* dependencyValue */.vR)(this, block) : featureValue(block, label);
        return new hcl_evaluator/* Namespace */.g((label) => {
            for (const owner of owners) {
                const block = owner.#mergedBlocks(type, label).get(label);
                if (block !== undefined)
                    return present(block, label);
            }
            return undefined;
        }, () => {
            const blocks = owners.toReversed().flatMap((owner) => [...owner.#mergedBlocks(type)]);
            return new Map(blocks.map(([label, block]) => [label, present(block, label).whole()]));
        });
    }
    variable(name) {
        if (this.#owner && name !== 'dependency')
            return this.#owner.variable(name);
        const others = this.includer ? [this.includer] : [];
        switch (name) {
            case 'local':
                return (this.#localNamespace ??= new hcl_evaluator/* Namespace */.g((key) => {
                    const local = this.#locals.get(key);
                    return local && this.evaluate(local);
                }, () => this.locals()));
            case 'dependency':
                return this.blocks(name, [...others, this]);
            case 'feature':
                return this.blocks(name, [this, ...others]);
            case 'include':
                return (0,exposed/* exposedIncludes */.q)(this);
            case 'values': {
                const values = (0,stack_values/* valuesIn */.a)(this.run.reader, (0,paths/* parentOf */.gN)(this.file)) ?? this.includer?.variable(name);
                this.run.lacksValues ||= values === undefined;
                return values;
            }
            case 'unit':
            case 'stack':
                return (0,stack_file/* componentsOf */.ct)(this.includer ?? this, name);
            default:
                return undefined;
        }
    }
    call(name, args, evaluator) {
        const { run } = this;
        const onGuess = (path) => run.guessed.push(path);
        return callFunction({ reader: run.reader, evaluator, config: this.#owner ?? this, onGuess }, name, args);
    }
}
/** Terragrunt keeps every hook and set of arguments that a file has, even two of one name. */
function keyIn(group, type, label) {
    const isKept = group.has(label) && (type.endsWith('_hook') || type === 'extra_arguments');
    return isKept ? `${label} (${group.size + 1})` : label;
}
function mayBeCommand(node) {
    if (node.kind === 'conditional')
        return mayBeCommand(node.whenTrue) || mayBeCommand(node.whenFalse);
    if (node.kind !== 'call')
        return false;
    return node.name === 'run_cmd' || (['try', 'can'].includes(node.name) && node.args.some(mayBeCommand));
}
/** A flag can be set when Terragrunt starts, so its default is only what is likely. */
function featureValue(block, label) {
    const fallback = (0,partial/* elementOf */.MC)(block, 'default') ?? null;
    const flag = new Map([['value', new hcl_values/* Term */.x1('setting', [label, fallback], fallback)]]);
    return new hcl_evaluator/* Namespace */.g((key) => flag.get(key), () => flag);
}


/***/ }),

/***/ 85286:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AD: () => (/* binding */ startRun),
/* harmony export */   Ww: () => (/* binding */ evaluateUnit),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   kN: () => (/* binding */ readConfigValue)
/* harmony export */ });
/* harmony import */ var _hcl_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69889);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79122);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55664);
/* harmony import */ var _exposed_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7906);
/* harmony import */ var _file_functions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2070);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40935);
/* harmony import */ var _stack_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87621);








function startRun(reader, unit, { variables, variablesKey }) {
    return {
        reader,
        unit,
        variables,
        variablesKey,
        reading: [],
        faults: [],
        marked: [],
        decrypted: new Set(),
        dependsOnUnit: false,
        guessed: [],
        usesOutputs: false,
        lacksValues: false,
    };
}
function evaluateUnit(reader, folder, variables) {
    const run = startRun(reader, folder, variables);
    const file = new _config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigFile */ .P(run, (0,_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .configIn */ .k$)(reader, folder));
    const settings = file.settings();
    const commands = file.idleCommands();
    // Terragrunt evaluates every local, so one that fails breaks the unit whether or not it is used.
    file.locals();
    for (const { files, exposed } of file.includes) {
        for (const included of files) {
            if (!exposed)
                commands.push(...included.idleCommands());
            included.locals();
        }
    }
    return { settings, commands, marked: run.marked, faults: run.faults, guessed: run.guessed, file };
}
const MAX_READ_DEPTH = 32;
const STEPS_PER_FILE = 200;
/** Evaluates another file by itself, once for all the units to which it gives the same. */
function evaluateShared(outer, path) {
    const { reader, reading } = outer;
    const evaluate = () => {
        (0,_hcl_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .spend */ .Rf)(STEPS_PER_FILE);
        const run = { ...startRun(reader, outer.unit, outer), reading: [...reading, path] };
        if (!reading.includes(path) && reading.length < MAX_READ_DEPTH) {
            const file = new _config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigFile */ .P(run, path);
            return { value: (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)(path) === _reader_js__WEBPACK_IMPORTED_MODULE_5__/* .STACK_NAME */ .bm ? stackAsValue(file) : (0,_exposed_js__WEBPACK_IMPORTED_MODULE_3__/* .asValue */ .E)(file), run };
        }
        run.faults.push({
            file: path,
            line: undefined,
            reason: `it reads itself, or through more than ${MAX_READ_DEPTH} files`,
        });
        return { value: new _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('failure', [path]), run: { ...run, dependsOnUnit: true } };
    };
    const shared = reader.memo(outer.variablesKey, path, evaluate, ({ run }) => !run.dependsOnUnit);
    outer.dependsOnUnit ||= shared.run.dependsOnUnit;
    outer.usesOutputs ||= shared.run.usesOutputs;
    for (const guessed of new Set(shared.run.guessed))
        outer.guessed.push(guessed);
    for (const marked of shared.run.marked)
        outer.marked.push(marked);
    for (const file of shared.run.decrypted)
        outer.decrypted.add(file);
    return shared;
}
function stackAsValue(file) {
    return file.unknown ?? file.evaluateBody(file.body, ['locals']).set('local', file.locals());
}
function readConfigValue(run, path) {
    return evaluateShared(run, path).value;
}
/** `read_terragrunt_config` */
function readConfig({ reader, config, evaluator }, written, fallback) {
    if ((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)(written) === _stack_values_js__WEBPACK_IMPORTED_MODULE_6__/* .VALUES_NAME */ .H) {
        const values = (0,_stack_values_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesIn */ .a)(reader, (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .parentOf */ .gN)(written));
        if (values !== undefined)
            return values;
    }
    let found = reader.locate(written);
    const path = found.kind === 'folder' ? (0,_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .configIn */ .k$)(reader, written) : written;
    if (found.kind === 'folder')
        found = reader.locate(path);
    if (found.kind === 'missing')
        return fallback === undefined ? (0,_file_functions_js__WEBPACK_IMPORTED_MODULE_4__/* .missingFile */ .Bi)(path) : fallback;
    const { value, run } = evaluateShared(config.run, path);
    const [fault] = run.faults;
    if (fault)
        evaluator.fail(new _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`${fault.file}: ${fault.reason}`, false));
    if (value instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1)
        evaluator.doubt();
    return value;
}


/***/ }),

/***/ 61961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   eV: () => (/* binding */ foldersNamedBy),
/* harmony export */   vR: () => (/* binding */ dependencyValue)
/* harmony export */ });
/* harmony import */ var _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61736);
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2927);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79122);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85286);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40935);
/* harmony import */ var _unknown_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10401);







/** `config_path` may name the folder or its file. */
function foldersNamedBy(reader, folder, configPath) {
    const folders = [];
    for (const spelling of (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .argsOf */ .PL)(configPath, 'failure') ? [] : (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .spellingsOf */ .Hz)(configPath)) {
        // Terragrunt refuses an empty path. It does not take it for the unit itself.
        const path = spelling === '' ? undefined : (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .patternFrom */ .dq)(reader, folder, spelling);
        if (path !== undefined)
            folders.push(reader.realPath(/\.hcl(\.json)?$/.test(path) ? (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(path) : path));
    }
    return folders;
}
/** What `dependency.NAME` gives. */
function dependencyValue(config, block) {
    const settings = new Map((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(block));
    const { reader } = config.run;
    config.run.usesOutputs = true;
    const configPath = settings.get('config_path') ?? null;
    const folders = foldersNamedBy(reader, config.folder, configPath);
    const switches = [settings.get('enabled') ?? true, settings.get('skip_outputs') ?? false];
    const [enabled, skipped] = switches.map(_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toBoolean */ .G4);
    const mocks = settings.get('mock_outputs') ?? new Map();
    // Mocks stand in for outputs that are missing, so whatever is in them can reach the unit too.
    const real = new _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .Term */ .x1('outputs', [
        folders,
        configPath instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .Term */ .x1 ? configPath : null,
        withoutKnown(mocks),
    ]);
    const isReal = enabled === true && skipped === false;
    settings.set('outputs', enabled === false || skipped === true ? mocks : isReal ? real : (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(switches, [real, mocks]));
    // Older versions of Terragrunt give a dependency's inputs too. That costs an evaluation, so it waits to be asked for.
    const inputsOf = (folder) => (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)((0,_config_js__WEBPACK_IMPORTED_MODULE_3__/* .readConfigValue */ .kN)(config.run, (0,_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .configIn */ .k$)(reader, folder)), 'inputs') ?? null;
    const inputs = () => folders.length === 1 ? inputsOf(folders[0] ?? '') : (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(configPath, folders.map(inputsOf));
    return new _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__/* .Namespace */ .g((key) => (key === 'inputs' ? inputs() : settings.get(key)), () => settings);
}
function withoutKnown(mocks) {
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(mocks) ? null : mocks;
}
/** The paths in a list that may be known only in part. */
function pathsIn(list) {
    if (Array.isArray(list))
        return pathsInItems(list);
    const lists = ['concat', 'compact', 'flatten', 'distinct', 'tolist', 'toset', 'deep-merge'].flatMap((op) => (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .argsOf */ .PL)(list, op) ?? []);
    if (lists.length > 0)
        return lists.flatMap(pathsIn);
    const rows = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .argsOf */ .PL)(list, 'for')?.[1];
    if (Array.isArray(rows))
        return rows.flatMap((row) => pathsIn((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(row, 2) ?? null));
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .argsOf */ .PL)(list, 'choice') ? (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)(list).flatMap(pathsIn) : list === null ? [] : [list];
}
const pathsInItems = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .remembering */ .Mw)((items) => [...new Set([...(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(items)].flatMap(pathsIn))]);
function targetsOf(reader, folder, settings) {
    const targets = [];
    const add = (path, certain) => {
        for (const named of foldersNamedBy(reader, folder, path)) {
            targets.push({ path: named, certain: certain && typeof path === 'string' });
        }
    };
    for (const block of (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .entriesOf */ .Mc)(settings.get('dependency'))?.values() ?? []) {
        const enabled = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toBoolean */ .G4)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(block, 'enabled') ?? true);
        if (enabled !== false)
            add((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(block, 'config_path') ?? null, enabled === true);
    }
    const paths = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(settings.get('dependencies') ?? null, 'paths') ?? null;
    for (const path of pathsIn(paths))
        add(path, Array.isArray(paths));
    return targets;
}


/***/ }),

/***/ 7906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ asValue),
/* harmony export */   q: () => (/* binding */ exposedIncludes)
/* harmony export */ });
/* harmony import */ var _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61736);
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17056);
// How one file's configuration looks to the expressions of another.


const UNSET = [
    ['inputs', null],
    ['dependencies', null],
    ...['dependency', 'feature', 'generate'].map((name) => [name, new Map()]),
    ...[
        'download_dir',
        'iam_role',
        'terraform_binary',
        'terraform_version_constraint',
        'terragrunt_version_constraint',
    ].map((name) => [name, '']),
];
/** As `read_terragrunt_config` and an exposed include give it. */
function asValue(file) {
    if (file.unknown)
        return file.unknown;
    const settings = file.settings();
    const value = new Map([...UNSET, ...settings, ['locals', file.locals()]]);
    for (const type of ['dependency', 'feature']) {
        if (settings.has(type))
            value.set(type, file.blocks(type).whole());
    }
    return value;
}
/** Locals and dependencies can be had without the inputs, which may need the includer's own dependencies. */
function namespaceOf(file) {
    const member = (key) => {
        if (key === 'dependency' || key === 'feature')
            return file.blocks(key);
        return key === 'locals' ? file.variable('local') : (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(asValue(file), key);
    };
    return file.unknown ?? new _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__/* .Namespace */ .g(member, () => asValue(file));
}
function wholeOf({ files, selector }) {
    const [only] = files;
    return only && selector === undefined ? asValue(only) : (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(selector ?? null, files.map(asValue));
}
function expose(include) {
    const [only] = include.files;
    return only && include.selector === undefined ? namespaceOf(only) : wholeOf(include);
}
/** What `include` gives. A single include with no label stands there by itself. */
function exposedIncludes({ includes }) {
    const [first] = includes;
    if (includes.length === 1 && first?.label === '')
        return expose(first);
    return new _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__/* .Namespace */ .g((label) => {
        const include = includes.find((candidate) => candidate.label === label);
        return include && expose(include);
    }, () => new Map(includes.map((include) => [include.label, wholeOf(include)])));
}


/***/ }),

/***/ 2070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ missingFile),
/* harmony export */   I9: () => (/* binding */ fileFunctions),
/* harmony export */   eB: () => (/* binding */ readConstants)
/* harmony export */ });
/* harmony import */ var _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61736);
/* harmony import */ var _hcl_functions_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6306);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81934);
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2927);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79122);
/* harmony import */ var _file_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74464);
/* harmony import */ var _parsed_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42679);
/* harmony import */ var _sops_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(435);
/* harmony import */ var _unknown_paths_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10401);










function missingFile(path) {
    return new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${path} is not a file in the repository`);
}
/** The engine's functions start from the file that calls them, and Terragrunt's from the unit. */
function reading(from, read) {
    return (call, [path = null, ...rest]) => (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .forEachCandidate */ .gg)(call, from === 'file' ? (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .parentOf */ .gN)(call.config.file) : call.config.folder, path, (name) => {
        const found = call.reader.locate(name);
        if (found.kind === 'file')
            return read(call, found, rest);
        if (found.kind !== 'unreadable')
            return missingFile(name);
        call.evaluator.doubt();
        return (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadable */ .O$)([found.identity, ...rest]);
    });
}
function renderTemplate(call, file, [variables = null]) {
    const { reader, evaluator, config } = call;
    const template = reader.memo('template', file.path, () => {
        try {
            return (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTemplate */ .QC)(reader.text(file), file.path);
        }
        catch (error) {
            if (error instanceof _hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .HclSyntaxError */ .j)
                return new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(error.message, false);
            throw error;
        }
    });
    if (template instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR)
        return evaluator.fail(template, [reader.text(file), variables]);
    const inner = new _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .o({
        variable: (name) => (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_3__/* .elementOf */ .MC)(variables, name),
        call: (name, args, caller) => name === 'templatefile'
            ? new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR('a template cannot call templatefile')
            : config.call(name, args, caller),
    });
    const text = inner.evaluate(template);
    for (const { reason, certain } of inner.failures)
        evaluator.fail(new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${file.path}: ${reason}`, certain));
    if (text instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Term */ .x1)
        evaluator.doubt();
    return text;
}
function decrypt({ reader, evaluator, config }, file) {
    config.run.decrypted.add(file.path);
    const value = reader.memo('sops', file.path, () => (0,_sops_js__WEBPACK_IMPORTED_MODULE_7__/* .decryptSymbolically */ .Y)(reader.text(file), file.path));
    const failure = new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${file.path} is not a sops file`, false);
    return value ?? evaluator.fail(failure, [file.entry.id]);
}
/** The attributes of a file that holds only constants, such as a .tfvars file. */
function readConstants(reader, file) {
    return reader.memo('constants', file.path, () => {
        const body = file.path.endsWith('json') ? (0,_hcl_functions_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeJson */ .xO)(reader.text(file)) : (0,_parsed_files_js__WEBPACK_IMPORTED_MODULE_6__/* .parseFile */ .C)(reader, file);
        if (body instanceof Map || body instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR)
            return body;
        if (body instanceof _hcl_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .HclSyntaxError */ .j)
            return new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${file.path}:${body.line}: ${body.reason}`, false);
        if (body === null || typeof body !== 'object' || !('attributes' in body)) {
            return new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${file.path} does not hold an object`, false);
        }
        const evaluator = new _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .o({ variable: () => undefined, call: () => undefined });
        return new Map([...body.attributes].map(([name, { value }]) => [name, evaluator.evaluate(value)]));
    });
}
function readVariables({ reader, evaluator }, file) {
    const variables = readConstants(reader, file);
    return variables instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR
        ? evaluator.fail(variables, [file.entry.id])
        : (0,_hcl_functions_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .encoded */ .dS)('tfvars', variables);
}
/** The names that a pattern may match, when we cannot tell which it does. */
function possibleNames({ reader, config }, written, glob) {
    const pattern = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_3__/* .concatenate */ .u1)([written === '' ? '.' : written, '/', (0,_file_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .globAsSpelling */ .L)(glob)]);
    // A term, so that wildcards in the known text are matched too.
    const { files, anything = null } = (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .candidatesFor */ ._j)(reader, (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .parentOf */ .gN)(config.file), new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Term */ .x1('template', [pattern]));
    return new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Term */ .x1('file-names', [written, glob, files, anything]);
}
function fileSet(call, [written = null, glob = null]) {
    const { reader, config } = call;
    if (typeof written !== 'string' || typeof glob !== 'string')
        return possibleNames(call, written, glob);
    const segments = glob.split('/');
    const fixed = segments.findIndex((segment, index) => /[*?[{\\]/.test(segment) || index === segments.length - 1);
    const prefix = segments
        .slice(0, fixed)
        .filter((segment) => segment !== '.' && segment !== '')
        .join('/') || '.';
    const folder = reader.pathFrom((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .parentOf */ .gN)(config.file), `${written || '.'}/${prefix}`);
    const found = folder === undefined ? undefined : reader.locate(folder);
    if (folder === undefined || !found)
        return (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadable */ .O$)([written, glob]);
    if (found.kind === 'unreadable')
        return (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadable */ .O$)([found.identity, glob]);
    const matches = reader.memo('glob', glob, () => (0,_file_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .globMatcher */ .f)(segments.slice(fixed).join('/')));
    if (!matches)
        return possibleNames(call, written, glob);
    return reader.memo(`fileset ${glob}`, folder, () => {
        reader.touch(reader.changesAt(folder).flatMap(({ path, relative }) => (matches(relative) ? [path] : [])));
        const depth = fixed < segments.length - 1 || glob.includes('**') ? 'below' : 'in';
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .makeSet */ .RE)([...listFollowingLinks(reader, folder), ...reader.listOnDisk(folder, depth)]
            .filter(matches)
            .map((name) => (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .childOf */ .GG)(prefix, name)));
    });
}
/** A link to a folder is followed once, which also ends any loop. */
function listFollowingLinks(reader, folder) {
    const names = reader.list(folder, 'below');
    if (reader.tree.pointers.all.length === 0)
        return names;
    return names.flatMap((name) => {
        const path = (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .follow */ .e6)(folder, name) ?? folder;
        if (reader.track(() => reader.locate(path)).result.kind !== 'folder')
            return [name];
        return reader.list(path, 'below').map((inner) => `${name}/${inner}`);
    });
}
const hashes = [
    'filebase64',
    'filebase64sha256',
    'filebase64sha512',
    'filemd5',
    'filesha1',
    'filesha256',
    'filesha512',
];
const fileFunctions = {
    ...Object.fromEntries(hashes.map((name) => [name, reading('file', (_, { entry }) => new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Term */ .x1(name, [entry.id]))])),
    file: reading('file', ({ reader }, file) => reader.text(file)),
    fileexists: (call, [path = null]) => {
        const exists = (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .forEachCandidate */ .gg)(call, (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .parentOf */ .gN)(call.config.file), path, (name) => {
            const found = call.reader.locate(name);
            return found.kind === 'unreadable' ? (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadable */ .O$)(found.identity) : found.kind === 'file';
        });
        // Even when every candidate exists, the path may name none of them.
        return exists instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Term */ .x1 ? new _hcl_values_js__WEBPACK_IMPORTED_MODULE_4__/* .Term */ .x1('fileexists', [exists]) : exists;
    },
    fileset: fileSet,
    read_tfvars_file: reading('unit', readVariables),
    sops_decrypt_file: reading('unit', decrypt),
    templatefile: reading('file', renderTemplate),
};


/***/ }),

/***/ 74464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ globAsSpelling),
/* harmony export */   f: () => (/* binding */ globMatcher)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33581);
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2927);
// The patterns of `fileset`, which are not quite a shell's: `{a}` is `a`, and `{1..3}` is no range.



const MAX_ALTERNATIVES = 1024;
const INNERMOST_GROUP = /(?<!\\)\{((?:[^\\{}]|\\.)*)\}/;
const OPTIONS = { dot: true, nonegate: true, nocomment: true, noext: true, nobrace: true };
/** Undefined for a pattern with too many alternatives, or one that versions of Terragrunt read differently. */
function globMatcher(glob) {
    if (glob.includes('[!'))
        return undefined;
    const matchers = [];
    const patterns = new Set([glob]);
    for (const pattern of patterns) {
        const group = INNERMOST_GROUP.exec(pattern);
        if (!group)
            matchers.push(new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(pattern, OPTIONS));
        for (const option of group?.[1]?.split(/(?<!\\),/) ?? [])
            patterns.add(pattern.replace(INNERMOST_GROUP, () => option));
        if (patterns.size > MAX_ALTERNATIVES)
            return undefined;
    }
    return (path) => matchers.some((matcher) => matcher.match(path));
}
/** A glob as a spelling, which matches at least as much. */
function globAsSpelling(glob) {
    const parts = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .argsOf */ .PL)(glob, 'template');
    if (parts)
        return (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .concatenate */ .u1)(parts.map(globAsSpelling));
    return typeof glob === 'string' ? glob.replace(/\*\*\/|\*+|\?|\{.*\}|\[.*\]/g, _hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .WILDCARD */ .bs) : glob;
}


/***/ }),

/***/ 81772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FI: () => (/* binding */ LOCK_FILE),
/* harmony export */   ND: () => (/* binding */ isInert),
/* harmony export */   S1: () => (/* binding */ isInertAnywhere),
/* harmony export */   TS: () => (/* binding */ VERSION_FILES),
/* harmony export */   _: () => (/* binding */ isModuleCode),
/* harmony export */   b: () => (/* binding */ isAutomaticVariablesFile),
/* harmony export */   jn: () => (/* binding */ isOverride),
/* harmony export */   lx: () => (/* binding */ isTerragruntFile),
/* harmony export */   qk: () => (/* binding */ isVariablesFile),
/* harmony export */   ue: () => (/* binding */ isLockFile),
/* harmony export */   vh: () => (/* binding */ isLoadedCode)
/* harmony export */ });
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79122);

// What a file is for, by its name alone.
const isModuleCode = (path) => /\.(tf|tofu)(\.json)?$/.test(path);
/** The engines skip names that start with a dot. */
const isLoadedCode = (path) => isModuleCode(path) && !(0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path).startsWith('.');
const isVariablesFile = (path) => /\.tfvars(\.json)?$/.test(path);
/** The engine loads these with no flag. */
const isAutomaticVariablesFile = (path) => /((^|\/)terraform|\.auto)\.tfvars(\.json)?$/.test(path);
const LOCK_FILE = '.terraform.lock.hcl';
const isLockFile = (path) => (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) === LOCK_FILE;
const isTerragruntFile = (path) => /(^|\/)terragrunt(\.stack)?\.hcl(\.json)?$/.test(path);
const isOverride = (path) => /override\.(tf|tofu)/.test(path);
const VERSION_FILES = [
    '.terraform-version',
    '.opentofu-version',
    '.terragrunt-version',
    '.tfswitchrc',
    '.tgswitchrc',
    '.tool-versions',
    'mise.toml',
    '.mise.toml',
];
const INERT = new RegExp([
    String.raw `\.(md|markdown|tfstate|tfstate\.backup)$`,
    String.raw `\.(tftest|tofutest|tfmock)\.(hcl|json)$|_test\.go$|\.example$`,
    String.raw `(^|/)docs?/.*\.(png|svg|jpe?g|gif|pdf)$|\.drawio$`,
    String.raw `(^|/)(README|LICENSE|LICENCE|NOTICE|CHANGELOG)(\.txt|\.rst|\.adoc)?$|(^|/)CODEOWNERS$`,
    String.raw `(^|/)(terragrunt\.values\.hcl|\.terragrunt-\w+-manifest|terragrunt[._]rendered\.(json|hcl))$`,
    String.raw `(^|/)(terragrunt-debug\.tfvars\.json|\.terraform\.tfstate\.lock\.info)$`,
    String.raw `(^|/)\.(git|tflint|terraform-docs|editorconfig|pre-commit|trivy|checkov|terrace\.yml|sops\.yaml)`,
].join('|'), 'i');
/** Documentation, tests and the settings of other tools: they count only where something names them. */
const isInertAnywhere = (path) => INERT.test(path);
/** For a path from a module or a unit. At the top of a repository, `test/` may be an environment. */
const isInert = (relativePath) => INERT.test(relativePath) || /^(test|example)s?\//.test(relativePath);


/***/ }),

/***/ 60483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Di: () => (/* binding */ ifExistsOf),
/* harmony export */   LJ: () => (/* binding */ parseGenerated),
/* harmony export */   Ro: () => (/* binding */ generatedFiles)
/* harmony export */ });
/* harmony import */ var _hcl_holes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33778);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81934);
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2927);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81772);





/** The files of the `generate` blocks that are not certainly disabled. */
function generatedFiles(settings) {
    const blocks = settings.get('generate');
    if (blocks === undefined)
        return [];
    return [...((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(blocks) ?? [['*', blocks]])].flatMap(([label, block]) => {
        const disabled = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toBoolean */ .G4)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__/* .elementOf */ .MC)(block, 'disable') ?? false);
        if (disabled)
            return [];
        const path = pathOf(block) ?? label;
        const ifExists = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__/* .elementOf */ .MC)(block, 'if_exists')) ?? 'overwrite';
        return [
            { path, ifExists, contents: (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__/* .elementOf */ .MC)(block, 'contents') ?? '', isOptional: disabled === undefined },
        ];
    });
}
/** `if_exists` of the block that certainly writes a file, the backend's too. Undefined when none does. */
function ifExistsOf(settings, path) {
    const backend = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__/* .elementOf */ .MC)(settings.get('remote_state') ?? null, 'generate') ?? null;
    const block = [...((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(settings.get('generate'))?.values() ?? []), backend].find((candidate) => candidate instanceof Map &&
        (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toBoolean */ .G4)(candidate.get('disable') ?? false) === false &&
        pathOf(candidate) === path);
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__/* .elementOf */ .MC)(block ?? null, 'if_exists'));
}
function pathOf(block) {
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_3__/* .toText */ .fE)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__/* .elementOf */ .MC)(block, 'path'))?.replace(/^\.\//, '');
}
/** Parses generated code with a name in place of each unknown part, which is valid in a string and outside one. */
function parseGenerated(generated) {
    const holes = new _hcl_holes_js__WEBPACK_IMPORTED_MODULE_0__/* .Holes */ .GS();
    let incomplete = false;
    const files = generated
        .filter(({ path }) => (0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .isModuleCode */ ._)(path) || !path.includes('.'))
        .flatMap(({ path, contents }) => (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_2__/* .optionsOf */ .cz)(contents).flatMap((option) => {
        const text = holes.spell(option);
        let body = (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParse */ .x6)(text, path);
        if (body instanceof _hcl_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .HclSyntaxError */ .j) {
            // An unknown part on a line of its own stands for whole attributes or blocks.
            incomplete = true;
            body = (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParse */ .x6)(text.replace(_hcl_holes_js__WEBPACK_IMPORTED_MODULE_0__/* .LEADING_HOLES */ .bZ, ''), path);
        }
        return body instanceof _hcl_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .HclSyntaxError */ .j ? [] : [{ file: path, body }];
    }));
    return { files, restore: holes.restore, incomplete };
}


/***/ }),

/***/ 66074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ mayReadFiles),
/* harmony export */   _H: () => (/* binding */ extraArgumentsOf),
/* harmony export */   uj: () => (/* binding */ hooksOf)
/* harmony export */ });
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);


function blocksIn(settings, type) {
    const blocks = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(settings.get('terraform') ?? null, type);
    return blocks === undefined ? [] : [...((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(blocks)?.values() ?? [blocks])];
}
function hooksOf(settings) {
    return [
        ...blocksIn(settings, 'before_hook'),
        ...blocksIn(settings, 'after_hook'),
        ...blocksIn(settings, 'error_hook'),
    ];
}
function extraArgumentsOf(settings) {
    return blocksIn(settings, 'extra_arguments');
}
/** False for a hook that never runs, or that only prints its arguments. */
function mayReadFiles(hook) {
    const program = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(hook, 'execute') ?? null, 0));
    const isOff = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toBoolean */ .G4)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(hook, 'if')) === false || (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toTexts */ .OS)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(hook, 'commands'))?.length === 0;
    return !isOff && program !== 'echo' && program !== 'printf';
}


/***/ }),

/***/ 74648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ij: () => (/* binding */ analyseModule),
  TQ: () => (/* binding */ closureOf),
  g_: () => (/* binding */ closureWith),
  wr: () => (/* binding */ readCode),
  bH: () => (/* binding */ readModule),
  CB: () => (/* binding */ textsOf)
});

// EXTERNAL MODULE: ./src/shared/hcl/parser.ts
var parser = __webpack_require__(81934);
// EXTERNAL MODULE: ./src/shared/hcl/references.ts
var references = __webpack_require__(27987);
// EXTERNAL MODULE: ./src/shared/hcl/syntax.ts
var syntax = __webpack_require__(73746);
// EXTERNAL MODULE: ./src/shared/hcl/values.ts
var hcl_values = __webpack_require__(2927);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var paths = __webpack_require__(79122);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/shared/hcl/evaluator.ts + 7 modules
var evaluator = __webpack_require__(61736);
// EXTERNAL MODULE: ./src/shared/hcl/loops.ts
var loops = __webpack_require__(45726);
// EXTERNAL MODULE: ./src/shared/hcl/holes.ts
var holes = __webpack_require__(33778);
// EXTERNAL MODULE: ./src/shared/hcl/partial.ts
var partial = __webpack_require__(17056);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-globs.ts
var file_globs = __webpack_require__(74464);
// EXTERNAL MODULE: ./src/shared/terragrunt/named-files.ts + 1 modules
var named_files = __webpack_require__(91456);
;// CONCATENATED MODULE: ./src/shared/terragrunt/module-scope.ts








/** `path.root` differs by caller, so it stays relative. The odd spelling tells it from a plain dot. */
const WORKING_FOLDER = './.';
const MAX_INSTANCES = 64;
/** Evaluates a module's expressions as far as its own text allows. It reads no file. */
class ModuleScope {
    #folder;
    #variables = new Map();
    #results = new Map();
    constructor(folder, blocks, given) {
        this.#folder = folder;
        const locals = new Map(blocks.flatMap(({ type, body }) => (type === 'locals' ? [...body.attributes] : [])));
        const declared = new Map(blocks.flatMap(({ type, labels, body }) => (type === 'variable' ? [[labels[0], body]] : [])));
        const lazily = (name, member) => {
            const known = (key) => {
                const value = member(key);
                return value === undefined ? new hcl_values/* Term */.x1(name, [key]) : value;
            };
            this.#variables.set(name, new evaluator/* Namespace */.g(known, () => new hcl_values/* Term */.x1(name, [])));
        };
        const evaluate = (attribute) => attribute && this.evaluate(attribute);
        lazily('local', (name) => evaluate(locals.get(name)));
        lazily('var', (name) => {
            const fallback = evaluate(declared.get(name)?.attributes.get('default'));
            return given.get(name) ?? new hcl_values/* Term */.x1('variable', [name, fallback ?? null], fallback);
        });
        lazily('path', (name) => (name === 'module' ? folder : WORKING_FOLDER));
        lazily('terraform', (name) => given.get(`terraform.${name}`));
    }
    evaluate(attribute) {
        let value = this.#results.get(attribute);
        if (value !== undefined)
            return value;
        this.#results.set(attribute, new hcl_values/* Term */.x1('local', []));
        this.#results.set(attribute, (value = new evaluator/* Evaluator */.o(this).evaluate(attribute.value)));
        return value;
    }
    /** Gives `each` what it may be in the block that is evaluated next. */
    enter({ attributes }) {
        const attribute = attributes.get('for_each');
        const collection = attribute ? this.evaluate(attribute) : null;
        const match = new hcl_values/* Term */.x1('each', [collection]);
        const pairs = (0,hcl_values/* argsOf */.PL)(collection, 'matches')
            ? [[match, match]]
            : (0,loops/* pairsOf */.fq)(collection);
        this.#variables.delete('each');
        if (!pairs?.length || pairs.length > MAX_INSTANCES)
            return;
        const [keys, values] = [pairs.map(([key]) => key), pairs.map(([, value]) => value)];
        const each = new Map().set('key', (0,partial/* choice */.Yq)(null, keys)).set('value', (0,partial/* choice */.Yq)(null, values));
        this.#variables.set('each', each);
    }
    isOwnFolder(value) {
        return value === this.#folder || value === WORKING_FOLDER;
    }
    evaluateBody({ attributes, blocks }) {
        return new Map([
            ...[...attributes].map(([name, attribute]) => [name, this.evaluate(attribute)]),
            ...blocks.map(({ type, body }) => [type, this.evaluateBody(body)]),
        ]);
    }
    variable(name) {
        return this.#variables.get(name) ?? new hcl_values/* Term */.x1('reference', [holes/* HOLE */.vs.test(name) ? name : null]);
    }
    /** Every argument of a function, kept apart in case the result is dropped on the way up. */
    paths = [];
    call(name, args) {
        const [path = null, glob = null] = args;
        // For a root module, that is from its own folder, which `dirname` can then climb out of.
        if (name === 'abspath' && typeof path === 'string')
            return (0,partial/* choice */.Yq)(null, [path, external_node_path_.posix.resolve(this.#folder, path)]);
        if (name === 'abspath' || name === 'pathexpand')
            return path;
        this.paths.push(name === 'fileset' ? (0,partial/* concatenate */.u1)([path, '/', (0,file_globs/* globAsSpelling */.L)(glob), named_files/* EVERY_MATCH */.W]) : path);
        return name === 'fileset' ? new hcl_values/* Term */.x1('matches', [(0,file_globs/* globAsSpelling */.L)(glob)]) : undefined;
    }
}

// EXTERNAL MODULE: ./src/shared/terragrunt/parsed-files.ts
var parsed_files = __webpack_require__(42679);
// EXTERNAL MODULE: ./src/shared/terragrunt/source.ts
var terragrunt_source = __webpack_require__(34449);
;// CONCATENATED MODULE: ./src/shared/terragrunt/module.ts









const MAX_CALLS = 256;
const PROSE = ['description', 'error_message', 'tags', 'labels'];
const COUNT_WHERE_USED = ['locals', 'variable'];
/** `given` holds the values of variables, where they are known. */
function analyseModule(reader, folder, files, given = new Map()) {
    const scope = new ModuleScope(reader.absolute(folder), files.flatMap(({ body }) => body.blocks), given);
    const module = {
        folder,
        calls: [],
        remoteCalls: [],
        hasResources: false,
        hasDataSources: false,
        backend: undefined,
        stateReads: [],
        values: scope.paths,
        faults: [],
    };
    for (const { file, body } of files) {
        for (const block of body.blocks) {
            const { type, labels, line } = block;
            scope.enter(block.body);
            const source = type === 'module' ? block.body.attributes.get('source') : undefined;
            if (source) {
                const { local, remote } = (0,terragrunt_source/* resolveSource */.e)(reader, folder, scope.evaluate(source), 'engine');
                const variables = textsOf(scope.evaluateBody(block.body));
                module.calls.push(...local.map((called) => ({ folder: called, variables })));
                module.remoteCalls.push(...remote);
            }
            module.hasResources ||= type === 'resource' || type === 'module';
            module.hasDataSources ||=
                type === 'data' || type === 'ephemeral' || (0,syntax/* blocksOf */.SH)(block.body, 'data').some(() => type === 'check');
            if (type === 'data' && labels[0] === 'terraform_remote_state') {
                const read = scope.evaluateBody(block.body);
                const [backend = null, config = null, workspace = null] = ['backend', 'config', 'workspace'].map((key) => read.get(key));
                module.stateReads.push({
                    type: backend,
                    config,
                    workspace,
                    file,
                    line,
                    outputs: outputsRead(files, labels[1]),
                });
            }
            else if (type === 'terraform') {
                for (const inner of block.body.blocks.filter((candidate) => ['backend', 'cloud'].includes(candidate.type))) {
                    const backend = {
                        type: inner.labels[0] ?? 'cloud',
                        config: scope.evaluateBody(inner.body),
                        file,
                        line: inner.line,
                    };
                    if (!module.backend || (0,file_kinds/* isOverride */.jn)(file))
                        module.backend = backend;
                }
            }
            else {
                for (const attribute of (0,references/* attributesWithin */.dj)(block.body)) {
                    // Evaluating notes the files that functions read, whether or not the result can name one.
                    const value = scope.evaluate(attribute);
                    const isHere = attribute.name === 'working_dir' && scope.isOwnFolder(value);
                    if (attribute !== source &&
                        !isHere &&
                        !COUNT_WHERE_USED.includes(type) &&
                        !PROSE.includes(attribute.name))
                        module.values.push(value);
                }
            }
        }
    }
    return module;
}
function outputsRead(files, name) {
    const outputs = files
        .flatMap(({ body }) => (0,references/* attributesWithin */.dj)(body).flatMap(({ value }) => (0,references/* referencesOf */.CL)(value)))
        .filter(([root, type, label]) => root === 'data' && type === 'terraform_remote_state' && label === name)
        .map(([, , , member, output]) => (member === 'outputs' ? output : undefined));
    return outputs.every((output) => typeof output === 'string') ? [...new Set(outputs)] : 'all';
}
function readCode(reader, folder, faults) {
    return reader
        .list(folder, 'in')
        .filter(file_kinds/* isModuleCode */._)
        .flatMap((name) => {
        const file = (0,paths/* childOf */.GG)(folder, name);
        const found = reader.locate(file);
        const body = found.kind === 'file' ? (0,parsed_files/* parseFile */.C)(reader, found) : undefined;
        if (!(body instanceof parser/* HclSyntaxError */.j))
            return body ? [{ file, body }] : [];
        faults.push({ file, line: body.line, reason: body.reason });
        return [];
    });
}
function readModule(reader, folder) {
    return reader.memo('module', folder, () => {
        const faults = [];
        const module = analyseModule(reader, folder, readCode(reader, folder, faults));
        const { kind } = reader.locate(folder);
        const archive = kind === 'folder'
            ? undefined
            : (0,paths/* foldersUpFrom */.tD)(folder).find((above) => reader.locate(above).kind === 'file');
        if (archive !== undefined)
            module.values.push(reader.absolute(archive));
        if (kind === 'unreadable' || archive !== undefined)
            module.remoteCalls.push(folder);
        else if (kind !== 'folder')
            faults.push({ file: folder, line: undefined, reason: 'there is no such module folder' });
        return { ...module, faults };
    });
}
/** A module and the local modules that it calls, to any depth. */
function closureOf(reader, folder) {
    return reader.memo('closure', folder, () => {
        const folders = new Set([folder]);
        for (const next of folders)
            for (const call of readModule(reader, next).calls)
                folders.add(reader.realPath(call.folder));
        return [...folders].map((member) => readModule(reader, member));
    });
}
/** Only text is sure to reach a variable as it is: a type can add defaults to an object, or reorder a list. */
function textsOf(variables) {
    return new Map([...variables].flatMap(([name, value]) => {
        const text = (0,hcl_values/* toText */.fE)(value);
        return text === undefined ? [] : [[name, text]];
    }));
}
/** The text that each type leaves as it is. `01` becomes 1 for a number, and any other type reads its text as HCL. */
const UNCONVERTED = new Map([
    ['string', /^/],
    ['number', /^(0|-?[1-9]\d*)$/],
    ['bool', /^(true|false)$/],
]);
function withoutConverted(files, texts) {
    const kept = new Map(texts);
    for (const { labels, body } of files.flatMap((file) => (0,syntax/* blocksOf */.SH)(file.body, 'variable'))) {
        const [name = ''] = labels;
        const type = body.attributes.get('type')?.value;
        const pattern = type?.kind === 'variable' ? UNCONVERTED.get(type.name) : undefined;
        if (type && !pattern?.test((0,hcl_values/* toText */.fE)(texts.get(name)) ?? ''))
            kept.delete(name);
    }
    return kept;
}
/** The closure again, with each module read with the variables that it is given, once for each call that differs. */
function closureWith(reader, folder, variables) {
    const calls = new Map([['', { folder, variables }]]);
    const modules = [];
    for (const call of calls.values()) {
        if (calls.size > MAX_CALLS)
            return closureOf(reader, folder);
        const files = readCode(reader, call.folder, []);
        // An archive has no code to read, and an override file can replace the arguments of a call.
        if (files.length === 0 || files.some(({ file }) => (0,file_kinds/* isOverride */.jn)(file))) {
            modules.push(...closureOf(reader, call.folder));
            continue;
        }
        const module = analyseModule(reader, call.folder, files, withoutConverted(files, call.variables));
        modules.push(module);
        for (const next of module.calls) {
            const real = reader.realPath(next.folder);
            calls.set((0,hcl_values/* digest */.br)([real, next.variables]), { folder: real, variables: next.variables });
        }
    }
    return modules;
}


/***/ }),

/***/ 91456:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ EVERY_MATCH),
  t: () => (/* binding */ NamedFiles)
});

// EXTERNAL MODULE: ./src/shared/hcl/partial.ts
var partial = __webpack_require__(17056);
// EXTERNAL MODULE: ./src/shared/hcl/values.ts
var values = __webpack_require__(2927);
// EXTERNAL MODULE: ./src/shared/repo/file-tree.ts
var file_tree = __webpack_require__(36987);
// EXTERNAL MODULE: ./src/shared/repo/paths.ts
var paths = __webpack_require__(79122);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
;// CONCATENATED MODULE: ./src/shared/terragrunt/imports.ts
// The files that a script or a command loads without spelling out their names.
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(?:\(([^)]*)|(.*))/gm;
const RELATIVE_IMPORT = /\b(?:from|import|require)[ (]+["'](\.\.?\/[^"'\n]+)["']/g;
/** Each name may be a module, a package, or a member of the one before it. */
function pythonImports(code) {
    return [...code.matchAll(PYTHON_IMPORT)].flatMap(([, from = '', listed, inline]) => {
        const parent = from.replace(/^\.*/, '');
        const start = `./${'../'.repeat(Math.max(from.length - parent.length - 1, 0))}`;
        const names = (listed ?? inline ?? '').split(',').flatMap((name) => /[\w.]+/.exec(name) ?? []);
        return [parent, ...names.map((name) => `${parent}.${name}`)].flatMap((name) => {
            const segments = name.split('.').filter(Boolean);
            const paths = segments.map((_, at) => start + segments.slice(0, at + 1).join('/'));
            return paths.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
        });
    });
}
/** Paths that the imports of a Python or JavaScript file may lead to. Most do not exist. */
function importsOf(file, code) {
    if (file.endsWith('.py') || /^#!.*python/.test(code))
        return [...new Set(pythonImports(code))];
    if (!/\.([cm]?js|ts)$/.test(file))
        return [];
    return [...code.matchAll(RELATIVE_IMPORT)].flatMap(([, path = '']) => ['.js', '.ts', '.json', '/index.js', '/index.ts'].map((end) => path + end));
}
const OWN_FILES = new Map([
    ['make', ['Makefile']],
    ['just', ['justfile', 'Justfile']],
    ['task', ['Taskfile.yml', 'Taskfile.yaml']],
]);
/** What the programs of a command line look for in the folder that they run in. */
function loadedBy(command) {
    const modules = Array.from(command.matchAll(/\bpython[\d.]* +-m +([\w.]+)/g), ([, name]) => `import ${name ?? ''}.__main__`);
    const programs = command.split(/[\s;&|()]+/);
    return [...pythonImports(modules.join('\n')), ...programs.flatMap((word) => OWN_FILES.get(word) ?? [])];
}

// EXTERNAL MODULE: ./src/shared/terragrunt/unknown-paths.ts
var unknown_paths = __webpack_require__(10401);
;// CONCATENATED MODULE: ./src/shared/terragrunt/named-files.ts







/** Terms whose arguments name files that evaluation has already taken into account. */
const EVALUATED = [
    'secret',
    'outputs',
    'run_cmd',
    'failure',
    'unreadable',
    'file-names',
    'matches',
    'tfvars',
    'decrypted',
];
const SCRIPT = /\.(sh|bash|zsh|py|rb|pl|js|mjs|cjs|ts|ps1|mk)$|(^|\/)(Makefile|[jJ]ustfile|Taskfile\.ya?ml)$/;
const SHELL_SCRIPT = /\.(sh|bash|zsh|ps1)$/;
const DATA = /\.(ya?ml|json|tftpl|tpl|tmpl)$/;
/** These name the folders that their own is built on. */
const MANIFESTS = ['Chart.yaml', 'kustomization.yaml'];
/** A file, a folder, or a pattern for the files of a named folder. */
const PATH_IN_SCRIPT = /\w\.\w+$|\/\w[\w-]*$|\w\/$|\w\/[^/]*\0\.\w+$/;
const LONGEST_PATH = 4096;
/** Ends a pattern of which every match is read, not just one of them. */
const EVERY_MATCH = '/.';
const instances = new WeakMap();
/** Finds the changed files that strings name: a hook's script, a var file, a folder handed to a module. */
class NamedFiles {
    #reader;
    /** Every name along a changed path or a link. A string that ends in no such name can be passed over. */
    #names;
    static of(reader) {
        let instance = instances.get(reader);
        if (!instance)
            instances.set(reader, (instance = new NamedFiles(reader)));
        return instance;
    }
    constructor(reader) {
        this.#reader = reader;
        this.#names = new Set([...reader.changed.all, ...reader.tree.pointers.all].flatMap((path) => path.split('/')));
    }
    /** The strings in a value that may be paths. */
    spellingsIn(value) {
        if (typeof value === 'string')
            return this.#spellingsInText(value);
        return (0,values/* isComposite */.mO)(value) ? this.#spellingsInComposite(value) : [];
    }
    #spellingsInComposite = (0,values/* remembering */.Mw)((value) => {
        if (value instanceof values/* Term */.x1 && EVALUATED.includes(value.op))
            return [];
        let parts = (0,values/* partsOf */.CI)(value);
        if (value instanceof Map && hasPathAsKey(value))
            parts = [...value].flat();
        if (value instanceof values/* Term */.x1 && value.op === 'choice')
            parts = value.args.slice(1);
        if (value instanceof values/* Term */.x1 && value.op === 'template') {
            parts = [
                ...(0,partial/* spellingsOf */.Hz)(value),
                ...value.args.flatMap(partial/* optionsOf */.cz).filter((part) => part instanceof values/* Term */.x1),
            ];
        }
        const found = [];
        for (const part of parts)
            for (const spelling of this.spellingsIn(part))
                found.push(spelling);
        return found.length > 1 ? [...new Set(found)] : found;
    });
    #spellingsInText(text) {
        const { root } = this.#reader;
        if (!text.includes('/'))
            return this.#names.has(text) || (text.includes('.') && SCRIPT.test(text.slice(-9)))
                ? this.#wordsOf(text)
                : [];
        if (text.length > LONGEST_PATH && !text.includes(root) && !text.includes('../'))
            return [];
        const find = () => this.#wordsOf(text).filter((word) => this.#mayName(word));
        // A long text is likely to be one that every unit generates.
        return text.length > 200 ? this.#reader.memo('words', text, find) : find();
    }
    #mayName(word) {
        const name = (0,paths/* nameOf */.Vb)(word);
        if (word.startsWith(this.#reader.root) || this.#names.has(name) || SCRIPT.test(name))
            return true;
        return /^\.*$/.test(name) || word.includes(partial/* WILDCARD */.bs) || word.startsWith('.');
    }
    /** The text itself, and the paths that a command line or a piece of code would hold. */
    #wordsOf(text) {
        const { root } = this.#reader;
        // Shell variables and substitutions are unknown parts. The root is hidden, since it may hold spaces.
        const open = text
            .replaceAll(root, '\x01')
            .replace(/\$\{[^{}]*\}|\$\w+|\*+/g, partial/* WILDCARD */.bs)
            .replace(/(?<=[^\s"'=(,[])["'](?=\/)/g, '');
        const plain = open.replace(/\$\([^()]*\)/g, partial/* WILDCARD */.bs);
        // A substitution holds a command of its own, and a path may go on where it ends.
        const inner = /\$\(|`/.test(open) ? open.replace(/[)`](?=\/)/g, ` ${partial/* WILDCARD */.bs}`) : '';
        const quoted = plain.match(/(?<=")[^"\n]+(?=")|(?<=')[^'\n]+(?=')/g) ?? [];
        const split = `${plain} ${inner}`.split(/[\s"'`=;,|&<>()[\]]+/);
        const words = [
            ...split,
            // Such as `src:/app`, `HEAD:src`, `file://policy.json` and `@body.json`.
            ...split.flatMap((word) => (/^@|:(?!\/\/)|^fileb?:/.test(word) ? word.split(/^@|^fileb?:\/\/|:/) : [])),
            ...quoted,
            plain.replace(/^-[\w-]+=/, ''),
        ];
        const paths = words.map((word) => word.slice(Math.max(word.indexOf('\x01'), 0)).replaceAll('\x01', root));
        return [...new Set([text, ...paths])].filter((word) => word !== '' && word.length <= LONGEST_PATH && !word.includes('\n'));
    }
    /** A command may also start from the repository's root, or from a folder that it names. */
    inCommand(words, place, workingFolder = null) {
        if (this.#reader.changed.all.length === 0)
            return [];
        const texts = stringsOf(words);
        const spellings = texts.flatMap((text) => this.#wordsOf(text));
        spellings.push(...loadedBy(texts.join(' ')));
        const started = this.#foldersAmong((0,partial/* spellingsOf */.Hz)(workingFolder), [place.unit]);
        const bases = [...place.bases, ...started, '.'];
        const targets = texts.flatMap((text) => Array.from(text.matchAll(/\bcd +["']?([^\s"';&|]+)/g), ([, target = '']) => target));
        const read = spellings.filter((word) => !targets.includes(word));
        const entered = [...started, ...this.#foldersAmong(targets, bases)];
        const folders = [...new Set([...bases, ...this.#foldersAmong(spellings, bases)])];
        return [
            ...this.changedBy(read, { unit: place.unit, bases: folders }),
            ...entered.flatMap((folder) => this.#usedFrom(folder, read, place.unit)),
        ];
    }
    #foldersAmong(words, bases) {
        return words.flatMap((word) => bases.flatMap((base) => {
            const path = this.#reader.pathFrom(base, word.replace(/^\0\//, ''));
            return path !== undefined && this.#reader.tree.list.hasBelow(path) ? [path] : [];
        }));
    }
    /**
     * A command that runs in a folder may build all of it, though a shell script there runs only by name.
     * Of a folder above the unit, it takes the subfolders that it names.
     */
    #usedFrom(folder, words, unit) {
        const names = words.filter((word) => /^\w[\w.-]*$/.test(word));
        const folders = (0,paths/* isWithin */.UO)(unit, folder) ? this.#foldersAmong(names, [folder]) : [folder];
        return folders
            .flatMap((used) => ((0,paths/* isWithin */.UO)(unit, used) ? [] : this.#reader.changesAt(used)))
            .filter(({ relative }) => !(0,file_kinds/* isInert */.ND)((0,paths/* nameOf */.Vb)(relative)) && !SHELL_SCRIPT.test(relative))
            .map(({ path }) => path);
    }
    changedBy(spellings, place, scripts = new Set()) {
        const changed = [];
        for (const spelling of spellings) {
            if (/^[./]*$/.test(spelling) && !spelling.startsWith('./.'))
                continue;
            const isAbsolute = spelling.startsWith('/');
            // An unknown start stands for one of the bases.
            const written = spelling.replace(/^\0+\//, './');
            if (!isAbsolute &&
                written.includes(partial/* WILDCARD */.bs) &&
                !/(^|\/)[^/\0]*\w[^/\0]*(\/|$)|\0\.\w+(\/\.)?$/.test(written))
                continue;
            for (const base of isAbsolute ? ['.'] : place.bases) {
                const path = this.#reader.pathFrom(base, written);
                if (path === undefined)
                    continue;
                const found = path.includes(partial/* WILDCARD */.bs)
                    ? this.#matching(path, place, spelling.endsWith(EVERY_MATCH))
                    : this.#at(path, place, spelling.includes('/'), scripts);
                for (const file of found)
                    changed.push(file);
            }
        }
        return changed;
    }
    /** For a value that is certainly the path of a file, however little of it is known. */
    asFile(path, place) {
        return (0,partial/* spellingsOf */.Hz)(path).flatMap((spelling) => place.bases.flatMap((base) => {
            const pattern = (0,unknown_paths/* patternFrom */.dq)(this.#reader, base, spelling);
            if (pattern === undefined)
                return [];
            if (!pattern.includes(partial/* WILDCARD */.bs))
                return this.#at(pattern, place, true, new Set());
            return this.#matching((0,unknown_paths/* isWhollyUnknown */.I9)(pattern) ? `${partial/* WILDCARD */.bs}vars${partial/* WILDCARD */.bs}` : pattern, place);
        }));
    }
    #at(path, place, mayBeFolder, scripts) {
        const reader = this.#reader;
        // The unit's own folder is looked at more closely elsewhere, and one above it holds far more than is meant.
        if ((0,paths/* isWithin */.UO)(place.unit, path))
            return [];
        // A bare word is taken for a folder only beside the unit, and for what would not count there otherwise.
        const isPassedOver = (relative) => (0,paths/* parentOf */.gN)(path) === place.unit && (0,file_kinds/* isInert */.ND)((0,paths/* childOf */.GG)((0,paths/* nameOf */.Vb)(path), relative));
        const changes = reader
            .changesAt(path)
            .filter(({ relative }) => mayBeFolder || relative === '.' || isPassedOver(relative));
        return [...changes.map((change) => change.path), ...this.#namedInTurn(path, place, scripts, mayBeFolder)];
    }
    /** A script may run or read other files, and data may name some outside its folder. */
    #namedInTurn(path, place, scripts, mayBeFolder) {
        const reader = this.#reader;
        const file = reader.track(() => reader.locate(path)).result;
        if (file.kind === 'folder' && mayBeFolder) {
            const inside = { unit: place.unit, bases: [], followsData: true };
            return MANIFESTS.flatMap((name) => this.#namedInTurn((0,paths/* childOf */.GG)(path, name), inside, scripts, false));
        }
        if (file.kind !== 'file' || scripts.has(file.path))
            return [];
        const mayBeScript = SCRIPT.test(file.path) || !(0,paths/* nameOf */.Vb)(file.path).includes('.');
        if (!mayBeScript && !(place.followsData && DATA.test(file.path)))
            return [];
        const words = reader.memo('script', file.path, () => mayBeScript ? this.#pathsInScript(file) : this.#pathsInData(file));
        const bases = [...new Set([(0,paths/* parentOf */.gN)(file.path), ...place.bases, '.'])];
        return this.changedBy(words, { unit: place.unit, bases }, scripts.add(file.path));
    }
    #pathsInScript(file) {
        const text = this.#reader.text(file);
        const isScript = SCRIPT.test(file.path) || file.entry.mode === file_tree/* modes */.nI.executable || text.startsWith('#!');
        if (!isScript || text.includes('\0'))
            return [];
        return [...this.#wordsOf(withoutComments(text)), ...importsOf(file.path, text)].filter((word) => PATH_IN_SCRIPT.test(word) && this.#mayName(word));
    }
    #pathsInData(file) {
        const lines = withoutComments(this.#reader.text(file))
            .split('\n')
            .filter((line) => line.includes('../'));
        return lines.flatMap((line) => this.#wordsOf(line)).filter((word) => /^(\0\/)?\.\.\//.test(word));
    }
    #matching(pattern, { unit, bases }, readsAll = false) {
        const folder = (0,unknown_paths/* folderOfPattern */.K$)(pattern);
        const matches = (0,unknown_paths/* matcherOf */.Ke)(pattern);
        // `${path.module}/${name}` could be the README, but the name would then be written somewhere.
        const isLoose = !readsAll && pattern.endsWith(partial/* WILDCARD */.bs) && bases.some((base) => (0,paths/* isWithin */.UO)(base, folder));
        return this.#reader.changesAt(folder).flatMap(({ path, relative }) => {
            const [file = '', ...above] = (0,paths/* foldersUpFrom */.tD)((0,paths/* follow */.e6)(folder, relative) ?? (0,paths/* childOf */.GG)(folder, relative));
            if (isLoose && ((0,file_kinds/* isInert */.ND)((0,paths/* nameOf */.Vb)(relative)) || /\.(hcl|tf|tofu)$/.test(relative)))
                return [];
            return matches(file) || above.some((name) => matches(name) && !(0,paths/* isWithin */.UO)(unit, name)) ? [path] : [];
        });
    }
}
function withoutComments(text) {
    return text.replace(/^[ \t]*#.*$/gm, '');
}
function hasPathAsKey(map) {
    for (const key of map.keys())
        if (key.includes('/'))
            return true;
    return false;
}
function stringsOf(value) {
    return (0,values/* isComposite */.mO)(value) ? stringsOfComposite(value) : typeof value === 'string' ? [value] : [];
}
const stringsOfComposite = (0,values/* remembering */.Mw)((value) => {
    if (value instanceof values/* Term */.x1 && EVALUATED.includes(value.op))
        return [];
    if (value instanceof values/* Term */.x1 && value.op === 'template')
        return (0,partial/* spellingsOf */.Hz)(value);
    const parts = (0,values/* argsOf */.PL)(value, 'choice')?.slice(1) ?? [...(0,values/* partsOf */.CI)(value)];
    return [...new Set(parts.flatMap(stringsOf))];
});


/***/ }),

/***/ 42679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ parseFile),
/* harmony export */   j: () => (/* binding */ terragruntBlocks)
/* harmony export */ });
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81934);

const hook = { labels: 1 };
const terragruntBlocks = {
    terraform: {
        labels: 0,
        blocks: { before_hook: hook, after_hook: hook, error_hook: hook, extra_arguments: hook },
    },
    remote_state: { labels: 0 },
    include: { labels: 0 },
    locals: { labels: 0 },
    dependency: { labels: 1 },
    dependencies: { labels: 0 },
    generate: { labels: 1 },
    feature: { labels: 1 },
    exclude: { labels: 0 },
    errors: { labels: 0, blocks: { retry: hook, ignore: hook } },
    engine: { labels: 0 },
    catalog: { labels: 0 },
    unit: { labels: 1 },
    stack: { labels: 1 },
};
// Keeping the syntax of every unit would cost more in garbage collection than parsing does. So a blob is
// kept from the second time that it is needed, and until then only while it is the latest.
const kept = new Map();
let latest;
/** The error's `file` may be another with the same content. */
function parseFile(reader, file, schema) {
    if (file.entry.onDisk !== undefined || file.path.endsWith('.json')) {
        return reader.memo('parse', file.path, () => (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParse */ .x6)(reader.text(file), file.path, schema));
    }
    const { id } = file.entry;
    const known = kept.get(id) ?? (latest?.id === id ? latest.parsed : undefined);
    if (known)
        return known;
    const parsed = (0,_hcl_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParse */ .x6)(reader.text(file), file.path);
    kept.set(id, kept.has(id) ? parsed : undefined);
    latest = { id, parsed };
    return parsed;
}


/***/ }),

/***/ 40935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P2: () => (/* binding */ OVERLAY_NAME),
/* harmony export */   We: () => (/* binding */ CONFIG_NAMES),
/* harmony export */   bm: () => (/* binding */ STACK_NAME),
/* harmony export */   k$: () => (/* binding */ configIn),
/* harmony export */   mP: () => (/* binding */ Reader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _repo_file_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36987);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79122);
/* harmony import */ var _repo_working_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12253);





/**
 * The files as Terragrunt would see them. It notes every changed path that an answer rests on:
 * work that touches none would come out the same in the other tree, so it need not be repeated there.
 */
class Reader {
    tree;
    root;
    other;
    changed;
    /** Few repositories have any, and the rest are spared a lookup for each unit. */
    hasJsonConfigs;
    hasOverlays;
    #changed;
    #seesIgnoredFiles;
    #hasPointers;
    #mounts = new Map();
    #memos = new Map();
    #absolutes = new Map();
    #touched = [];
    constructor(tree, { root, comparison, seesIgnoredFiles = false }) {
        this.tree = tree;
        this.root = root;
        this.other = comparison?.other;
        this.changed = new _repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .PathList */ .i1(comparison?.changed ?? []);
        this.#changed = new Set(this.changed.all);
        const has = (text) => [tree.list, this.changed].some(({ all }) => all.some((path) => path.includes(text)));
        this.hasJsonConfigs = has('.hcl.json');
        this.hasOverlays = has(OVERLAY_NAME);
        this.#seesIgnoredFiles = seesIgnoredFiles;
        this.#hasPointers =
            tree.pointers.all.length > 0 ||
                this.changed.all.some((path) => this.other?.entries.get(path)?.mode.startsWith('100') === false);
    }
    absolute(path) {
        return path === '.' ? this.root : `${this.root}/${path}`;
    }
    /** Where a path that is written in `folder` leads. Undefined when that is outside the repository. */
    pathFrom(folder, written) {
        if (written.startsWith('~/'))
            return undefined;
        const direct = written.startsWith('/') ? this.#inside(written) : (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .follow */ .e6)(folder, written);
        return direct ?? this.#inside(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.resolve(this.absolute(folder), written));
    }
    #inside(absolute) {
        const known = this.#absolutes.get(absolute);
        if (known !== undefined)
            return known;
        const { length } = this.root;
        const isInside = absolute.startsWith(this.root) && (absolute[length] ?? '/') === '/';
        const path = isInside ? (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .follow */ .e6)('.', absolute.slice(length + 1)) : undefined;
        this.#absolutes.set(absolute, path);
        return path;
    }
    touch(paths) {
        for (const path of paths)
            this.#touched.push(path);
    }
    touchIfChanged(path) {
        if (this.#changed.has(path))
            this.#touched.push(path);
    }
    /** Runs `work`, and tells which changed paths it touched. They do not count for any work around it. */
    track(work) {
        const outer = this.#touched;
        const touched = (this.#touched = []);
        try {
            return { result: work(), touched: touched.length > 1 ? [...new Set(touched)] : touched };
        }
        finally {
            this.#touched = outer;
        }
    }
    /** Does `work` once for each key. Every caller touches what it touched. */
    memo(kind, key, work, keep) {
        let memos = this.#memos.get(kind);
        if (!memos)
            this.#memos.set(kind, (memos = new Map()));
        let memo = memos.get(key);
        if (!memo) {
            memo = this.track(work);
            if (keep?.(memo.result) ?? true)
                memos.set(key, memo);
        }
        this.touch(memo.touched);
        return memo.result;
    }
    mount(folder, mount) {
        this.#mounts.set(folder, mount);
    }
    mountAt(folder) {
        const mount = this.#mounts.get(folder);
        if (mount)
            this.touch(mount.touched);
        return mount;
    }
    locate(path) {
        const copied = this.#inTemplate(path);
        const found = copied === undefined ? undefined : this.#locateReal(copied);
        return found && found.kind !== 'missing' ? found : this.#locateReal(path);
    }
    /** The folder that a path leads to through links. It may be generated, or not exist. */
    realPath(path) {
        return (this.#hasPointers ? this.tree.resolve(path, (step) => this.touchIfChanged(step)) : path) ?? path;
    }
    text(file) {
        return this.tree.textOf(file.entry, file.path);
    }
    /** The files in a folder, or at any depth below it, relative to it. It touches only the way there. */
    list(folder, depth) {
        const lists = this.#realFolders(folder).map((real) => this.tree.list[depth](real).map((path) => (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(real, path)));
        return lists.length === 1 ? (lists[0] ?? []) : [...new Set(lists.flat())];
    }
    /** Like `list`, for the checkout, which has the files that git ignores. Empty unless this reader sees those. */
    listOnDisk(folder, depth) {
        if (!this.#seesIgnoredFiles)
            return [];
        return entriesOnDisk(this.absolute(folder)).flatMap((entry) => {
            if (entry.isFile())
                return entry.name;
            if (depth === 'in' || !entry.isDirectory() || ['.git', ..._repo_working_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKING_FOLDERS */ .g].includes(entry.name))
                return [];
            return this.listOnDisk((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(folder, entry.name), depth).map((name) => `${entry.name}/${name}`);
        });
    }
    /** What has changed at a path or below it, links followed. `relative` is `.` for the path itself. */
    changesAt(path, seen = new Set()) {
        if (this.#changed.size === 0)
            return [];
        const changes = [];
        const copied = this.#inTemplate(path);
        for (const start of copied === undefined ? [path] : [copied, path]) {
            const note = (step) => this.#changed.has(step) && changes.push({ path: step, relative: '.' });
            const real = this.#hasPointers ? this.tree.resolve(start, note) : start;
            if (real === undefined || seen.has(real))
                continue;
            if (!this.#hasPointers)
                note(real);
            for (const below of this.changed.below(real))
                changes.push({ path: below, relative: (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(real, below) });
            seen.add(real);
            for (const link of this.#hasPointers ? this.tree.pointers.below(real) : []) {
                for (const change of this.changesAt(link, seen)) {
                    changes.push({
                        path: change.path,
                        relative: (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .follow */ .e6)((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(real, link), change.relative) ?? '.',
                    });
                }
            }
        }
        return changes;
    }
    #realFolders(folder) {
        const copied = this.#inTemplate(folder);
        if (copied === undefined && !this.#hasPointers)
            return [folder];
        return [copied, folder].flatMap((path) => {
            const found = path === undefined ? undefined : this.#locateReal(path);
            return found?.kind === 'folder' ? [found.path] : [];
        });
    }
    #inTemplate(path) {
        const folder = this.#mounts.size > 0 ? (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(path).find((above) => this.#mounts.has(above)) : undefined;
        const template = folder === undefined ? undefined : this.mountAt(folder)?.template;
        return folder === undefined || template === undefined
            ? undefined
            : (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .follow */ .e6)(template, (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(folder, path));
    }
    #locateReal(written) {
        let path = written;
        let submodule;
        if (this.#hasPointers) {
            path = this.tree.resolve(written, (step) => {
                this.touchIfChanged(step);
                const entry = this.tree.entries.get(step);
                if (entry?.mode === _repo_file_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .modes */ .nI.submodule)
                    submodule = entry;
            });
        }
        if (path === undefined)
            return { kind: 'unreadable', identity: written };
        if (submodule)
            return { kind: 'unreadable', identity: `${path}@${submodule.id}` };
        this.touchIfChanged(path);
        const entry = this.tree.entries.get(path);
        if (entry)
            return { kind: 'file', path, entry };
        const isFolder = path === '.git' || this.tree.list.hasBelow(path);
        if (this.changed.hasBelow(path) && isFolder !== this.other?.list.hasBelow(path)) {
            this.touch(this.changed.below(path));
        }
        if (isFolder)
            return { kind: 'folder', path };
        const isIgnored = this.#seesIgnoredFiles && !path.includes('.terragrunt-stack') && isFileOnDisk(this.absolute(path));
        return isIgnored ? { kind: 'unreadable', identity: path } : { kind: 'missing', path };
    }
}
function entriesOnDisk(folder) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
function isFileOnDisk(file) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(file) && node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file).isFile();
}
const CONFIG_NAMES = ['terragrunt.hcl.json', 'terragrunt.hcl'];
const STACK_NAME = 'terragrunt.stack.hcl';
/** Followed by `.hcl` or `.stack.hcl`. */
const OVERLAY_NAME = 'terragrunt.autoinclude';
/** The configuration that Terragrunt takes for a folder. */
function configIn(reader, folder) {
    const json = (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(folder, 'terragrunt.hcl.json');
    return reader.hasJsonConfigs && reader.locate(json).kind === 'file'
        ? json
        : (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(folder, 'terragrunt.hcl');
}


/***/ }),

/***/ 34449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ resolveSource),
/* harmony export */   v: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79122);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81772);
/* harmony import */ var _unknown_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10401);





const REMOTE = /^[\w+-]+::|^[\w+-]+:\/\/|^[\w.-]+@[\w.-]+[:/]|^(github\.com|gitlab\.com|bitbucket\.org)\/|\.amazonaws\.com\/|\?/;
function sourceOf(settings) {
    const source = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(settings.get('terraform') ?? null, 'source');
    return source === null || source === '' ? undefined : source;
}
/**
 * Where a source leads. The engine takes only `./` and `../` paths as local; Terragrunt takes any
 * that is not an address. A `git::` source on a local path names a commit, so it counts as remote.
 */
function resolveSource(reader, folder, source, dialect) {
    // Many units name one module, from the repository's root.
    if (typeof source !== 'string' || !source.startsWith('/'))
        return resolve(reader, folder, source, dialect);
    return reader.memo('source', source, () => resolve(reader, folder, source, dialect));
}
function resolve(reader, folder, source, dialect) {
    const sources = { local: [], remote: [] };
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .argsOf */ .PL)(source, 'failure'))
        return { local: [], remote: ['*'] };
    for (const spelling of (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .spellingsOf */ .Hz)(source)) {
        // A folder is copied as it is, whatever `?ref=` follows it.
        const written = spelling.replace(/^file:\/\//, '').replace(/^([./\0][^?]*)\?.*/s, '$1');
        const isLocal = !REMOTE.test(written) && (dialect === 'terragrunt' || /^(\.\.?(\/|$)|\/|\0)/.test(written));
        const path = isLocal ? (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .patternFrom */ .dq)(reader, folder, written) : undefined;
        if (path?.includes(_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs)) {
            const code = (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .filesMatching */ .NP)(reader, `${path}/${_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs}`).filter(_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isModuleCode */ ._);
            sources.local.push(...new Set(code.map(_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN).filter((0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .matcherOf */ .Ke)(path))));
        }
        else if (path !== undefined) {
            sources.local.push(path);
        }
        if (path === undefined || path.startsWith(_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs))
            sources.remote.push(spelling.replaceAll(_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs, '*'));
    }
    return sources;
}


/***/ }),

/***/ 7401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   ad: () => (/* binding */ entriesOfStack),
/* harmony export */   ct: () => (/* binding */ componentsOf),
/* harmony export */   yg: () => (/* binding */ STACK_FOLDER)
/* harmony export */ });
/* harmony import */ var _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61736);
/* harmony import */ var _hcl_references_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27987);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73746);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79122);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40935);
// The `unit` and `stack` blocks of one terragrunt.stack.hcl.






const STACK_FOLDER = '.terragrunt-stack';
/** A stack file and the others that declare its entries. */
function filesOf(stack) {
    return [stack, ...stack.includes.flatMap(({ files }) => files), ...stack.overlay];
}
/** An entry of the overlay replaces one of the same name. */
function declarationsOf(stack) {
    const isReplaced = ({ type, labels }) => stack.overlay.some(({ body }) => (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(body, type).some((other) => other.labels[0] === labels[0]));
    return filesOf(stack).flatMap((owner) => owner.body.blocks
        .filter(({ type }) => type === 'unit' || type === 'stack')
        .filter((block) => stack.overlay.includes(owner) || !isReplaced(block))
        .map((block) => ({ owner, block })));
}
function destinationOf(owner, { attributes }) {
    const [path, flag] = ['path', 'no_dot_terragrunt_stack'].map((name) => {
        const attribute = attributes.get(name);
        return attribute && owner.evaluate(attribute);
    });
    const beside = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toBoolean */ .G4)(flag ?? false);
    if (typeof path !== 'string' || beside === undefined)
        return undefined;
    const parent = beside ? owner.folder : (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(owner.folder, STACK_FOLDER);
    const destination = (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .follow */ .e6)(parent, path);
    return destination !== undefined && (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(destination, parent) ? destination : undefined;
}
/** Such blocks are finished in the unit, so what fails here is no fault. */
function innerBlocks(owner, blocks) {
    const body = { attributes: new Map(), blocks };
    return [(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .syntaxOf */ .rS)(body), ...(0,_hcl_references_js__WEBPACK_IMPORTED_MODULE_5__/* .attributesWithin */ .dj)(body).map(({ value }) => new _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .o(owner).evaluate(value))];
}
function entriesOfStack(stack) {
    return declarationsOf(stack).flatMap(({ owner, block: { type, body } }) => {
        const settings = owner.evaluateBody({ attributes: body.attributes, blocks: [] });
        if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toBoolean */ .G4)(settings.get('enabled')) === false)
            return [];
        const [autoinclude] = (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .blocksOf */ .SH)(body, 'autoinclude');
        return {
            type,
            path: destinationOf(owner, body),
            settings,
            injection: autoinclude && { body: autoinclude.body, owner },
            blocks: body.blocks.length > 0 ? innerBlocks(owner, body.blocks) : null,
        };
    });
}
/** What `unit` and `stack` give in a stack file. */
function componentsOf(stack, type) {
    if ((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(stack.file) !== _reader_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_NAME */ .bm)
        return undefined;
    const member = (name) => {
        const found = declarationsOf(stack).find(({ block }) => block.type === type && block.labels[0] === name);
        if (!found)
            return undefined;
        const folder = destinationOf(found.owner, found.block.body);
        const path = folder === undefined ? new _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1(type, [name]) : stack.run.reader.absolute(folder);
        return new Map([
            ['name', name],
            ['path', path],
        ]);
    };
    return new _hcl_evaluator_js__WEBPACK_IMPORTED_MODULE_0__/* .Namespace */ .g(member, () => new _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1(type, []));
}


/***/ }),

/***/ 87621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ VALUES_NAME),
/* harmony export */   a: () => (/* binding */ valuesIn)
/* harmony export */ });
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2927);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79122);
/* harmony import */ var _file_functions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2070);
/* harmony import */ var _unknown_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10401);




const VALUES_NAME = 'terragrunt.values.hcl';
/** What a stack has given the folder, or what its own values file holds. */
function valuesIn(reader, folder) {
    const given = reader.mountAt(folder)?.values;
    if (given !== undefined)
        return given;
    const found = reader.locate((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(folder, VALUES_NAME));
    if (found.kind !== 'file')
        return found.kind === 'unreadable' ? (0,_unknown_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadable */ .O$)(found.identity) : undefined;
    const values = (0,_file_functions_js__WEBPACK_IMPORTED_MODULE_1__/* .readConstants */ .eB)(reader, found);
    return values instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR ? new _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Term */ .x1('failure', [found.entry.id]) : values;
}


/***/ }),

/***/ 5911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ withArguments),
/* harmony export */   Lx: () => (/* binding */ mayBeSame),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   ll: () => (/* binding */ engineOptions),
/* harmony export */   zK: () => (/* binding */ IDENTITY)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67729);
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2927);
/* harmony import */ var _file_functions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2070);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66074);





/** The settings that say where a backend keeps a state. The others, such as credentials and locking, do not. */
const IDENTITY = {
    azurerm: ['storage_account_name', 'container_name', 'key'],
    cloud: ['organization', 'workspaces'],
    consul: ['path'],
    cos: ['bucket', 'prefix', 'key'],
    gcs: ['bucket', 'prefix'],
    http: ['address'],
    kubernetes: ['namespace', 'secret_suffix'],
    local: ['path'],
    oci: ['namespace', 'bucket', 'key'],
    oss: ['bucket', 'prefix', 'key'],
    pg: ['conn_str', 'schema_name'],
    remote: ['organization', 'workspaces'],
    s3: ['bucket', 'key'],
};
/** `folder` is where the engine runs, from which a local state's path starts. */
function identify(reader, folder, { type, config }, workspace) {
    const selected = workspace === null || workspace === '' ? 'default' : workspace;
    const names = typeof type === 'string' && Object.hasOwn(IDENTITY, type) ? IDENTITY[type] : undefined;
    if (!names)
        return [type, selected, config];
    const setting = (name) => (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(config, name) ?? null;
    if (type === 'local') {
        const path = selected === 'default'
            ? (setting('path') ?? 'terraform.tfstate')
            : (setting('workspace_dir') ?? 'terraform.tfstate.d');
        const [first = '', ...rest] = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .templateParts */ .Di)(path);
        if (typeof first !== 'string')
            return [type, selected, path];
        // The last character keeps a final slash, which matters when more follows.
        const start = reader.pathFrom(folder, `${first}_`)?.slice(0, -1);
        return [type, selected, (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .concatenate */ .u1)([start === undefined ? first : `./${start}`, ...rest])];
    }
    const prefix = type === 's3' && selected !== 'default' ? [setting('workspace_key_prefix') ?? 'env:'] : [];
    const tidy = (value) => type === 'gcs' && typeof value === 'string' ? value.replace(/^\/+|\/$/g, '') : value;
    return [
        type === 'remote' ? 'cloud' : type,
        selected,
        ...names.map((name) => tidy(setting(name))),
        ...prefix,
    ];
}
/** The same in every checkout, whatever it is compared with. */
function locationOf(reader, folder, backend, workspace) {
    const portable = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .rewriting */ .kT)((part) => {
        if (typeof part === 'string')
            return part.replaceAll(reader.root, '');
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .argsOf */ .PL)(part, 'revisions') ? new _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .Term */ .x1('revisions', []) : part;
    });
    return identify(reader, folder, backend, workspace).map(portable);
}
function keyOf(location) {
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(location));
}
/** False only when the two certainly differ. An unknown part that both have is taken to be the same in both. */
function mayBeSame(one, other) {
    return one.every((part, index) => index >= other.length || mayBeEqual(part, other[index] ?? null));
}
/** No backend nests what locates a state deeper than this. */
const MAX_DEPTH = 3;
function mayBeEqual(one, other, depth = 0) {
    const [end, otherEnd] = [(0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .templateParts */ .Di)(one).at(-1), (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .templateParts */ .Di)(other).at(-1)];
    if (typeof end === 'string' &&
        typeof otherEnd === 'string' &&
        !end.endsWith(otherEnd) &&
        !otherEnd.endsWith(end))
        return false;
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isSame */ .Ft)(one, other))
        return true;
    if (one instanceof Map && other instanceof Map)
        return (depth >= MAX_DEPTH ||
            [...one].every(([key, part]) => mayBeEqual(part, other.get(key) ?? null, depth + 1)));
    // A setting that is left out can come from the environment or the command line.
    if (one === null || other === null)
        return true;
    const tokensOf = (value) => (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .templateParts */ .Di)(value).flatMap((part) => (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toText */ .fE)(part)?.split('') ?? [part]);
    const [left, right] = [tokensOf(one), tokensOf(other)];
    for (let side = 0; side < 2; side++, left.reverse(), right.reverse()) {
        while (left.length > 0 && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isSame */ .Ft)(left.at(-1), right.at(-1))) {
            left.pop();
            right.pop();
        }
        if (typeof left.at(-1) === 'string' && typeof right.at(-1) === 'string')
            return false;
    }
    const isText = (token) => typeof token === 'string';
    return left.length > 0 && right.length > 0 ? true : ![...left, ...right].some(isText);
}
/** Lays `-backend-config` arguments, each a file or `key=value`, over a backend's own settings. */
function withArguments(reader, folders, config, args) {
    const layers = args.map((arg) => {
        const [first = '', ...rest] = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .templateParts */ .Di)(arg);
        const [, key, start = ''] = /^(\w+)=(.*)$/s.exec((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toText */ .fE)(first) ?? '') ?? [];
        if (key !== undefined)
            return new Map([[key, (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .concatenate */ .u1)([start, ...rest])]]);
        for (const folder of typeof arg === 'string' ? folders : []) {
            const found = reader.locate(reader.pathFrom(folder, (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toText */ .fE)(arg) ?? '') ?? '.');
            const settings = found.kind === 'file' ? (0,_file_functions_js__WEBPACK_IMPORTED_MODULE_3__/* .readConstants */ .eB)(reader, found) : undefined;
            if (settings && !(settings instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR))
                return settings;
        }
        return new _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .Term */ .x1('unreadable', [arg]);
    });
    return (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeMaps */ .MT)([config, ...layers]);
}
/** The `-backend-config` arguments and the workspace that `extra_arguments` and variables give. */
function engineOptions(settings, variables) {
    const blocks = (0,_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .extraArgumentsOf */ ._H)(settings);
    const fromVariables = (variables.TF_CLI_ARGS_init ?? '').replace(/["']/g, '').split(/\s+/);
    const words = [...blocks.flatMap((block) => (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(block, 'arguments') ?? []), ...fromVariables];
    const backendConfig = words.flatMap((word, index) => {
        const [first, ...rest] = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .templateParts */ .Di)(word);
        const [, value] = /^--?backend-config(?:=|$)(.*)$/s.exec((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toText */ .fE)(first) ?? '') ?? [];
        if (value === undefined)
            return [];
        return [value === '' && rest.length === 0 ? (words[index + 1] ?? '') : (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .concatenate */ .u1)([value, ...rest])];
    });
    const workspaces = blocks.map((block) => (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)((0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(block, 'env_vars') ?? null, 'TF_WORKSPACE'));
    const selected = (0,_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .hooksOf */ .uj)(settings)
        .map((hook) => (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_1__/* .elementOf */ .MC)(hook, 'execute'))
        .find((command) => Array.isArray(command) && command.includes('workspace'));
    const workspace = workspaces.findLast((name) => name !== undefined) ??
        variables.TF_WORKSPACE ??
        (Array.isArray(selected) ? selected.at(-1) : null);
    return { backendConfig, workspace: workspace ?? null };
}


/***/ }),

/***/ 16306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ codeOf)
/* harmony export */ });
/* harmony import */ var _hcl_holes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33778);
/* harmony import */ var _generated_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60483);
/* harmony import */ var _module_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74648);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34449);




/** `depth` `paths` leaves out generated code that names no module, which is nearly all of it. */
function codeOf(reader, unit, settings, depth) {
    const source = (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceOf */ .v)(settings);
    const sources = source === undefined ? { local: [unit], remote: [] } : (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveSource */ .e)(reader, unit, source, 'terragrunt');
    const roots = sources.local.length > 0 ? sources.local : [unit];
    const faults = [];
    const beside = sources.local.includes(unit) ? [] : (0,_module_js__WEBPACK_IMPORTED_MODULE_2__/* .readCode */ .wr)(reader, unit, faults);
    const wanted = (0,_generated_js__WEBPACK_IMPORTED_MODULE_1__/* .generatedFiles */ .Ro)(settings).filter(({ contents }) => depth === 'all' || (0,_hcl_holes_js__WEBPACK_IMPORTED_MODULE_0__/* .spellOut */ .tr)(contents, () => 'module').includes('module'));
    const [only] = sources.local;
    if (wanted.length + beside.length + faults.length === 0 && sources.local.length < 2) {
        const modules = only === undefined ? [] : (0,_module_js__WEBPACK_IMPORTED_MODULE_2__/* .closureOf */ .TQ)(reader, only);
        return { sources, modules, added: [], backend: modules[0]?.backend, incomplete: false };
    }
    const generated = (0,_generated_js__WEBPACK_IMPORTED_MODULE_1__/* .parseGenerated */ .LJ)(wanted);
    const files = [...beside, ...generated.files];
    // A call to `./x` may find its folder in the source or beside the unit, since both are copied to one place.
    const added = files.length + faults.length === 0
        ? []
        : [...new Set([...roots, unit])].map((root) => ({ ...(0,_module_js__WEBPACK_IMPORTED_MODULE_2__/* .analyseModule */ .ij)(reader, root, files), faults }));
    const called = added
        .flatMap(({ calls }) => calls.map(({ folder }) => folder))
        .filter((folder) => reader.locate(folder).kind !== 'missing');
    const closures = [...sources.local, ...called].map((folder) => (0,_module_js__WEBPACK_IMPORTED_MODULE_2__/* .closureOf */ .TQ)(reader, folder));
    const modules = closures.length === 1 ? (closures[0] ?? []) : [...new Set(closures.flat())];
    const own = added[0]?.backend;
    const restored = own && { ...own, config: generated.restore(own.config) };
    const inModule = sources.local.length > 0 ? modules[0]?.backend : undefined;
    const yields = wanted.some(({ path, ifExists }) => path === own?.file && ifExists === 'skip' && inModule?.file.endsWith(`/${path}`));
    return {
        sources,
        modules,
        added,
        backend: yields ? inModule : (restored ?? inModule),
        incomplete: generated.incomplete,
    };
}


/***/ }),

/***/ 10401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I9: () => (/* binding */ isWhollyUnknown),
/* harmony export */   K$: () => (/* binding */ folderOfPattern),
/* harmony export */   Ke: () => (/* binding */ matcherOf),
/* harmony export */   NP: () => (/* binding */ filesMatching),
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   Ow: () => (/* binding */ revisionsOf),
/* harmony export */   _j: () => (/* binding */ candidatesFor),
/* harmony export */   dq: () => (/* binding */ patternFrom),
/* harmony export */   gg: () => (/* binding */ forEachCandidate)
/* harmony export */ });
/* harmony import */ var _hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17056);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2927);
/* harmony import */ var _repo_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79122);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81772);




const MAX_MATCHES = 512;
function unreadable(identity) {
    return new _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('unreadable', [identity]);
}
/** Where a spelling leads. One that starts with an unknown part may be absolute, so it can lead anywhere. */
function patternFrom(reader, folder, spelling) {
    if (!spelling.startsWith(_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs))
        return reader.pathFrom(folder, spelling);
    const rest = spelling
        .slice(1)
        .replace(/^.*\/\.\.(?=\/|$)/s, '')
        .replace(/\/(\.?\/)+/g, '/');
    return _hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs + rest.replace(/\/$/, '');
}
/** The folder that holds every match. */
function folderOfPattern(pattern) {
    return (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(pattern.slice(0, pattern.indexOf(_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs)));
}
function matcherOf(pattern) {
    const matches = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .patternOf */ .Id)(pattern);
    // An unknown start may be the repository's root, after which comes the slash.
    return pattern.startsWith(_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs) ? (path) => matches(`/${path}`) : matches;
}
function isWhollyUnknown(pattern) {
    return pattern.replaceAll(_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs, '').replaceAll('/', '') === '';
}
function filesMatching(reader, pattern) {
    return reader.memo('match', pattern, () => {
        const folder = folderOfPattern(pattern);
        const matches = matcherOf(pattern);
        const changes = reader.changesAt(folder).filter(({ relative }) => matches((0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(folder, relative)));
        reader.touch(changes.map(({ path }) => path));
        return reader
            .list(folder, 'below')
            .map((relative) => (0,_repo_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(folder, relative))
            .filter(matches);
    });
}
/** The present contents of changed files, to make a term differ when they do. */
function revisionsOf(reader, changed) {
    reader.touch(changed);
    const revisions = [...new Set(changed)].sort().map((path) => {
        const entry = reader.tree.entries.get(path);
        return `${path} ${entry?.mode ?? ''} ${entry?.id ?? ''}`;
    });
    return new _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('revisions', revisions);
}
/** The files that a path may name. `anything` stands for the rest, when there are too many to follow. */
function candidatesFor(reader, folder, path) {
    const patterns = (0,_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .spellingsOf */ .Hz)(path).flatMap((spelling) => patternFrom(reader, folder, spelling) ?? []);
    const exact = patterns.filter((pattern) => !pattern.includes(_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs));
    const open = patterns.filter((pattern) => pattern.includes(_hcl_partial_js__WEBPACK_IMPORTED_MODULE_0__/* .WILDCARD */ .bs));
    const matches = open.flatMap((pattern) => (isWhollyUnknown(pattern) ? [] : filesMatching(reader, pattern)));
    const tooMany = matches.length > MAX_MATCHES;
    const files = [...new Set([...exact, ...(tooMany ? [] : matches)])];
    if (!tooMany && !open.some(isWhollyUnknown))
        return { files };
    const mayBeRead = (file) => tooMany || !((0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isInertAnywhere */ .S1)(file) || (0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isModuleCode */ ._)(file) || (0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isTerragruntFile */ .lx)(file));
    const anything = reader.memo('anything', String(tooMany), () => revisionsOf(reader, reader.changed.all.filter(mayBeRead)));
    return { files, anything };
}
/** Calls `read` for the file that `path` names, or for each that it may name. */
function forEachCandidate(access, folder, path, read) {
    const { reader, evaluator } = access;
    if (!(path instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1)) {
        if (typeof path !== 'string')
            return new _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('a path is not a string');
        const file = reader.pathFrom(folder, path);
        if (file !== undefined)
            return read(file);
    }
    evaluator.doubt();
    if (typeof path === 'string' || path.op === 'failure' || path.op === 'unreadable')
        return unreadable(path);
    access.onGuess(path);
    const { files, anything = null } = candidatesFor(reader, folder, path);
    // It may also name a file that the repository lacks.
    const selector = unreadable([path, files, anything]);
    if (files.length === 0)
        return selector;
    return evaluator.branch(new _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Term */ .x1('choice', [selector, ...files]), (file) => {
        const outcome = read(file);
        return outcome instanceof _hcl_values_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR
            ? evaluator.fail(outcome)
            : outcome === undefined
                ? unreadable(file)
                : outcome;
    });
}


/***/ })

};
