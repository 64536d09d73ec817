export const id = 6207;
export const ids = [6207];
export const modules = {

/***/ 39107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ findBuiltFiles),
/* harmony export */   h: () => (/* binding */ restoreBuiltFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58382);
/* harmony import */ var _runner_engine_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9755);
/* harmony import */ var _runner_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44801);
/* harmony import */ var _runner_terragrunt_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23245);
/* harmony import */ var _secrets_json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7173);







/** State, and what Terragrunt and the engine make anew in every job. */
const NEVER_CARRIED = /\.tfstate|^\.terragrunt-|^\.terraform\.lock\.hcl$|\.(tf|tofu|tfvars)(\.json)?$/;
const PATH_LIKE = /^(?=.*[./])[^\0\n]{1,1000}$/;
function archivesIn(module) {
    const own = module?.resources?.filter(({ type }) => type === 'archive_file').map(({ values }) => values);
    return [own, module?.child_modules?.map(archivesIn)];
}
function isWithinReach(file, site, root) {
    const top = [(0,_runner_terragrunt_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceRootOf */ .XJ)(site.cwd), root].find((folder) => (0,_runner_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(folder, file));
    return top !== undefined && !node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(top, file).split((node_path__WEBPACK_IMPORTED_MODULE_1___default().sep)).includes('.git');
}
function writtenSince(file, since) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file).isFile() && node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file).ctimeMs >= since;
    }
    catch {
        // Most strings in a plan are no path at all.
        return false;
    }
}
/** Files written since init in the copied source, and anywhere in the checkout when the plan names them. */
function findBuiltFiles({ site, initialisedAt }, plan, root) {
    const changed = plan.resource_changes?.filter(({ change }) => !change.actions.includes('no-op'));
    const values = [
        changed?.map(({ change }) => change.after),
        archivesIn(plan.prior_state?.values?.root_module),
    ];
    const texts = [...new Set((0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .leavesOf */ .wf)(values))].filter((text) => PATH_LIKE.test(text));
    const named = new Set(texts.map((text) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(site.cwd, text)));
    const modules = node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_runner_engine_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .dataFolder */ .pS)(site), 'modules');
    const enter = (folder) => folder !== (0,_runner_engine_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .dataFolder */ .pS)(site) && !/^(\.terra(form|grunt-)|node_modules$)/.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(folder));
    const found = [(0,_runner_terragrunt_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceRootOf */ .XJ)(site.cwd), modules]
        .flatMap((folder) => [...(0,_runner_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)(folder, enter)])
        .filter(([file, entry]) => entry.isFile() && file !== node_path__WEBPACK_IMPORTED_MODULE_1___default().join(modules, 'modules.json'))
        .map(([file]) => file);
    return [...new Set([...found, ...named])]
        .filter((file) => isWithinReach(file, site, root) && !NEVER_CARRIED.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file)))
        .filter((file) => writtenSince(file, initialisedAt))
        .map((file) => ({ path: node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(site.cwd, file), named: named.has(file) }));
}
function realPathOf(folder) {
    if (node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(folder, { throwIfNoEntry: false }))
        return node_fs__WEBPACK_IMPORTED_MODULE_0___default().realpathSync(folder);
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(realPathOf(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(folder)), node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(folder));
}
/** Puts a carried file back. Nothing is written outside the checkout and the copied source. */
function restoreBuiltFile({ site, initialisedAt }, built, from, root) {
    const wanted = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(site.cwd, built.path);
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(realPathOf(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(wanted)), node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(wanted));
    if (!isWithinReach(file, site, root) || NEVER_CARRIED.test(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file))) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .TerraceError */ .HR(`The bundle would write ${built.path}, which is not a place for a built file.`);
    }
    // What a hook has just written again, such as credentials, is newer. What the plan names must be as approved.
    if (!built.named && writtenSince(file, initialisedAt + 1))
        return;
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), { recursive: true });
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(file, { force: true });
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().copyFileSync(from, file);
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

/***/ 91175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qj: () => (/* binding */ actionOf),
  ci: () => (/* binding */ addressOf),
  df: () => (/* binding */ describePlan)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/shared/runner/plan-json.ts
var plan_json = __webpack_require__(74460);
// EXTERNAL MODULE: ./src/shared/secrets/json-value.ts
var json_value = __webpack_require__(7173);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/shared/secrets/redactor.ts
var redactor = __webpack_require__(77267);
// EXTERNAL MODULE: ./src/shared/secrets/taint.ts
var secrets_taint = __webpack_require__(69055);
// EXTERNAL MODULE: ./src/shared/plan/placeholder.ts
var plan_placeholder = __webpack_require__(83552);
;// CONCATENATED MODULE: ./src/shared/plan/describe-values.ts





function sideAt(side, key) {
    return {
        value: (0,json_value/* memberAt */.mz)(side.value, key),
        from: side.from,
        taint: (0,secrets_taint/* partOf */.BU)(side.taint, key),
        sensitive: (0,json_value/* markAt */.Hf)(side.sensitive, key),
        unknown: (0,json_value/* markAt */.Hf)(side.unknown, key),
        placeholder: (0,json_value/* markAt */.Hf)(side.placeholder, key),
    };
}
const isUnknown = (side) => side.unknown === true || side.placeholder === true || (0,plan_placeholder/* isMarker */.rg)(side.value);
const hasUnknown = (side) => (0,json_value/* hasMark */.mP)(side.unknown) || (0,json_value/* hasMark */.mP)(side.placeholder);
const isNull = (side) => (side.value ?? null) === null && !isUnknown(side);
const isContainer = (value) => typeof value === 'object' && value !== null;
/** Providers turn null, `[]` and `{}` into one another. */
const isEmpty = (side) => isNull(side) || (isContainer(side.value) && keysOf(side).length === 0);
const absent = (side) => ({ ...side, value: undefined, unknown: false, placeholder: false });
function keysOf({ value, unknown }) {
    const pending = (0,json_value/* membersOf */.lS)(unknown).filter(([, mark]) => mark === true);
    return [...new Set([...(0,json_value/* membersOf */.lS)(value), ...pending].map(([key]) => key))];
}
function parsedJson({ value, taint, sensitive }) {
    if (typeof value !== 'string' || !/^\s*[[{]/.test(value) || taint.most > 0 || sensitive === true)
        return undefined;
    try {
        return JSON.parse(value);
    }
    catch {
        return undefined;
    }
}
/** Pairs the items of two lists: equal ones are left out wherever they stand, and the rest go in order. */
function pairItems(before, after) {
    const [olds, news] = [keysOf(before), keysOf(after)];
    const spare = new Map();
    for (const index of olds.toReversed()) {
        const text = JSON.stringify((0,json_value/* memberAt */.mz)(before.value, index));
        if (!spare.get(text)?.push(index))
            spare.set(text, [index]);
    }
    const added = news.filter((index) => {
        const item = sideAt(after, index);
        return hasUnknown(item) || spare.get(JSON.stringify(item.value))?.pop() === undefined;
    });
    const removed = [...spare.values()].flat().sort((one, other) => one - other);
    // Only the order has changed, which matters in a list.
    if (added.length + removed.length === 0)
        return news.map((index) => [index, index]);
    return Array.from({ length: Math.max(added.length, removed.length) }, (_, at) => [removed[at], added[at]]);
}
/** Lists what differs between two values, down to single strings and numbers where nothing is hidden above them. */
class ValueComparison {
    differences = [];
    #secrets;
    constructor(secrets) {
        this.#secrets = secrets;
    }
    /** The names of a resource's attributes are the provider's, so they are shown whatever else is not. */
    compareAttributes(before, after) {
        for (const key of new Set([...keysOf(before), ...keysOf(after)])) {
            this.compare([key], String(key), sideAt(before, key), sideAt(after, key));
        }
        return this;
    }
    compare(keys, path, before, after) {
        if (isEmpty(before) && isEmpty(after))
            return this;
        if (!hasUnknown(after) && (0,external_node_util_.isDeepStrictEqual)(before.value, after.value))
            return this;
        const count = this.differences.length;
        const sealed = before.sensitive === true || after.sensitive === true;
        if (!sealed && this.#secrets.showValues && !isUnknown(after))
            this.#descend(keys, path, before, after);
        if (this.differences.length > count)
            return this;
        const shown = { path };
        if (!isNull(before))
            shown.before = this.#show(before, sealed);
        if (!isNull(after))
            shown.after = this.#show(after, sealed);
        this.differences.push({ keys, shown });
        return this;
    }
    #descend(keys, path, before, after) {
        const present = [before, after].filter((side) => !isNull(side));
        if (present.some(({ taint }) => taint.level > 0)) {
            // Only the old value is hidden whole, so the new one can still be shown in its parts.
            if (isNull(before) || !isContainer(after.value) || after.taint.level > 0)
                return;
            this.differences.push({ keys, shown: { path, before: { kind: 'hidden' } } });
            this.compare(keys, path, absent(before), after);
        }
        else if (present.every(({ value }) => (0,json_value/* isObject */.Gv)(value))) {
            for (const key of new Set([...keysOf(before), ...keysOf(after)].map(String))) {
                const [old, planned] = [sideAt(before, key), sideAt(after, key)];
                const name = this.#secrets.showsKey(key, (isNull(planned) ? before : after).from)
                    ? nameOf(key)
                    : `[${redactor/* HIDDEN */.R}]`;
                this.compare([...keys, key], path + name, old, planned);
            }
        }
        else if (present.every(({ value }) => Array.isArray(value))) {
            // A new or dropped list of plain values reads best on one line.
            const [only] = present.length === 1 ? present : [];
            if (only && !(0,json_value/* membersOf */.lS)(only.value).some(([, item]) => isContainer(item)) && this.#showsAll(only))
                return;
            for (const [old, planned] of pairItems(before, after)) {
                const index = planned ?? old ?? 0;
                const item = (side, at) => at === undefined ? absent(sideAt(side, 0)) : sideAt(side, at);
                this.compare([...keys, index], `${path}[${index}]`, item(before, old), item(after, planned));
            }
        }
        else {
            // Two policy documents, say, that differ in one statement.
            const [old, planned] = [parsedJson(before), parsedJson(after)];
            if (!old || !planned || present.some(({ value }) => this.#secrets.holdsSecret(String(value))))
                return;
            const count = this.differences.length;
            this.#descend(keys, path, { ...before, value: old }, { ...after, value: planned });
            for (const { shown } of this.differences.slice(count))
                shown.within = path;
        }
    }
    #showsAll(side) {
        if (side.sensitive === true || side.unknown === true || side.placeholder === true)
            return false;
        if (!isContainer(side.value))
            return this.#secrets.shows(side.value, side.taint, side.from);
        return (this.#secrets.showValues &&
            side.taint.level === 0 &&
            keysOf(side).every((key) => (typeof key === 'number' || this.#secrets.showsKey(key, side.from)) &&
                this.#showsAll(sideAt(side, key))));
    }
    #show(side, sealed) {
        if (isUnknown(side))
            return { kind: 'unknown' };
        if (sealed || !this.#showsAll(side))
            return { kind: 'hidden' };
        return { kind: 'value', text: withoutMarkers(JSON.stringify(side.value)) };
    }
}
function withoutMarkers(text) {
    return text.replace(plan_placeholder/* MARKER */.tl, '(known after apply)');
}
function nameOf(key) {
    const name = withoutMarkers(key);
    return /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
}

// EXTERNAL MODULE: ./src/shared/plan/plan-report.ts
var plan_report = __webpack_require__(47413);
;// CONCATENATED MODULE: ./src/shared/plan/describe.ts






/** Undefined when nothing happens to the resource. Reading a data source changes nothing. */
function actionOf({ mode, change, previous_address }) {
    const [action, ...more] = change.actions;
    if (mode === 'data')
        return undefined;
    if (more.length > 0)
        return 'replace';
    if (action !== 'no-op' && action !== 'read')
        return action;
    if (change.importing)
        return 'import';
    return previous_address === undefined ? undefined : 'move';
}
/** As it may be published. */
function addressOf(resource, secrets) {
    const from = (resource.change.after ?? null) === null ? 'stored' : 'planned';
    const address = withoutMarkers(secrets.address(resource.address, from));
    return resource.deposed ? `${address} (deposed ${resource.deposed})` : address;
}
function sidesOf(change, { planned, stored }) {
    return [
        { value: change.before, from: 'stored', taint: stored, sensitive: change.before_sensitive },
        {
            value: change.after,
            from: 'planned',
            taint: planned,
            sensitive: change.after_sensitive,
            unknown: change.after_unknown,
            placeholder: change.after_placeholder,
        },
    ];
}
/** Paths that answer whether another lies above or below one of them. List positions are ignored: sets have none. */
class Paths {
    #whole = new Set();
    #above = new Set();
    constructor(paths) {
        for (const path of paths) {
            const prefixes = Paths.#prefixesOf(path);
            for (const prefix of prefixes)
                this.#above.add(prefix);
            this.#whole.add(prefixes.at(-1) ?? '');
        }
    }
    touches(path) {
        const prefixes = Paths.#prefixesOf(path);
        return this.#above.has(prefixes.at(-1) ?? '') || prefixes.some((prefix) => this.#whole.has(prefix));
    }
    static #prefixesOf(path) {
        let prefix = '';
        return path.filter((key) => typeof key === 'string').map((key) => (prefix += `\0${key}`));
    }
}
/** What forces a replacement comes first, and what a reviewer cannot read comes last. */
function inReadingOrder(differences) {
    const rank = ({ forcesReplacement, before, after }) => forcesReplacement ? 0 : { value: 1, hidden: 2, unknown: 3 }[(after ?? before)?.kind ?? 'value'];
    return differences.map(({ shown }) => shown).sort((one, other) => rank(one) - rank(other));
}
function differencesOf(resource, action, secrets) {
    if (action === 'forget' || action === 'move' || action === 'import')
        return [];
    const sides = sidesOf(resource.change, secrets.resource(resource.address));
    const { differences } = new ValueComparison(secrets).compareAttributes(...sides);
    const forcing = new Paths(resource.change.replace_paths ?? []);
    for (const { keys, shown } of differences) {
        if (action === 'replace' && forcing.touches(keys))
            shown.forcesReplacement = true;
    }
    return differences;
}
function restsOnPlaceholders({ change, address }, secrets) {
    const [, after] = sidesOf(change, secrets.resource(address));
    const forcing = (change.replace_paths ?? []).map((path) => path.reduce(sideAt, after));
    return (forcing.length > 0 &&
        forcing.every(({ value, placeholder }) => (0,json_value/* hasMark */.mP)(placeholder) || (0,plan_placeholder/* holdsMarker */.Fx)(value)));
}
const CAUSES = {
    replace_because_tainted: 'tainted',
    replace_by_triggers: 'triggered',
    replace_by_request: 'requested',
};
function describeChange(resource, action, differences, secrets) {
    const { previous_address: previous, change } = resource;
    const cause = CAUSES[resource.action_reason ?? ''];
    return {
        address: addressOf(resource, secrets),
        action,
        ...(previous !== undefined && { previousAddress: secrets.address(previous) }),
        ...(change.importing && { imported: true }),
        ...(action === 'replace' && restsOnPlaceholders(resource, secrets) && { possible: true }),
        ...(cause && { cause }),
        attributes: inReadingOrder(differences),
    };
}
/** In a change made outside, the new value is reality's. It can derive from whatever the state's value did. */
function driftOf({ address, change }, secrets) {
    const { stored } = secrets.resource(address);
    const { differences } = new ValueComparison(secrets).compareAttributes(...sidesOf(change, { planned: stored, stored }));
    for (const { shown } of differences) {
        if (shown.before?.kind === 'hidden' && shown.after)
            shown.after = shown.before;
    }
    return differences;
}
function publish(differences, secrets) {
    const texts = differences.flatMap(({ shown: { after } }) => (after?.kind === 'value' ? after.text : []));
    secrets.addPublic(() => texts.join(' '));
}
function describeResources(plan, secrets, refreshOnly) {
    const drifted = new Map((plan.resource_drift ?? []).map((resource) => [(0,plan_json/* changeKey */.C)(resource), resource]));
    const changes = [];
    const drift = [];
    /** Providers keep counters and timestamps up to date by themselves, so only what `undoing` touches is drift. */
    function takeDrift(resource, undoing) {
        const action = actionOf(resource);
        const all = action === 'update' ? driftOf(resource, secrets) : [];
        const differences = all.filter(({ keys }) => undoing?.touches(keys) ?? true);
        publish(differences, secrets);
        if (action !== 'delete' && differences.length === 0)
            return;
        const address = action === 'delete' ? secrets.address(resource.address) : addressOf(resource, secrets);
        drift.push({ address, action: action ?? 'update', attributes: inReadingOrder(differences) });
    }
    for (const resource of plan.resource_changes ?? []) {
        const action = actionOf(resource);
        if (!action)
            continue;
        let differences = differencesOf(resource, action, secrets);
        const outside = drifted.get((0,plan_json/* changeKey */.C)(resource));
        if (outside && !refreshOnly && ['create', 'update', 'replace'].includes(action)) {
            // The state holds what the plan restores, and reality what it overwrites: each vouches for the other's words.
            publish(differences, secrets);
            const undoing = differences.filter(({ shown }) => shown.after?.kind !== 'unknown' || shown.forcesReplacement);
            takeDrift(outside, new Paths(undoing.map(({ keys }) => keys)));
            differences = differencesOf(resource, action, secrets);
        }
        changes.push(describeChange(resource, action, differences, secrets));
    }
    if (refreshOnly)
        for (const resource of drifted.values())
            takeDrift(resource);
    return { changes, drift };
}
function describeOutputs(plan, secrets) {
    return Object.entries(plan.output_changes ?? {}).flatMap(([name, change]) => {
        if (change.actions.includes('no-op'))
            return [];
        const sides = sidesOf(change, secrets.output(name));
        const { differences } = new ValueComparison(secrets).compare([name], name, ...sides);
        // An output whose value is empty, or that only becomes sensitive, changes all the same.
        return differences.length > 0 ? differences.map(({ shown }) => shown) : [{ path: name }];
    });
}
/**
 * A hash of a hidden value would let anyone test guesses, so only what is public goes in: the description, and the
 * ciphertext that stands for sops values. Old values stay out, since how many are shown depends on the clone's depth.
 */
function digestOf({ changes, outputs, drift }, secrets, refreshOnly) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    const listed = refreshOnly ? drift : changes;
    for (const { attributes, ...change } of [...listed, { attributes: outputs }]) {
        const isDelete = 'action' in change && change.action === 'delete';
        const planned = isDelete ? [] : attributes.map(({ path, after }) => JSON.stringify([path, after]));
        hash.update(JSON.stringify([change, planned.sort()]));
    }
    const hidesValues = (0,plan_report/* hidesNewValues */.k)({ changes: listed, outputs });
    return hash.update(JSON.stringify(hidesValues ? secrets.ciphertext() : [])).digest('hex');
}
/** What a plan does, with every secret hidden. `secrets` must have learnt this plan. */
function describePlan(plan, secrets, { refreshOnly = false } = {}) {
    const description = {
        ...describeResources(plan, secrets, refreshOnly),
        outputs: describeOutputs(plan, secrets),
    };
    return { ...description, digest: digestOf(description, secrets, refreshOnly) };
}


/***/ }),

/***/ 54375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ openGates)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
var promises_default = /*#__PURE__*/__webpack_require__.n(promises_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/shared/errors.ts
var shared_errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/repo/settings.ts
var settings = __webpack_require__(91149);
// EXTERNAL MODULE: ./src/shared/runner/engine.ts
var engine = __webpack_require__(45456);
// EXTERNAL MODULE: ./src/shared/runner/folders.ts
var folders = __webpack_require__(44801);
// EXTERNAL MODULE: ./src/shared/runner/process.ts
var process = __webpack_require__(35221);
// EXTERNAL MODULE: ./src/shared/runner/tool-output.ts
var tool_output = __webpack_require__(6096);
;// CONCATENATED MODULE: ./src/shared/runner/infracost.ts






/** What a plan adds to the monthly bill. */
async function runInfracost(planJson, { env, signal }) {
    // The plan holds secrets, and Infracost leaves a cache in its working folder. Only we can read this one.
    return (0,folders/* inTemporaryFolder */.PX)('cost', async (cwd) => {
        await promises_default().writeFile(external_node_path_default().join(cwd, 'plan.json'), planJson);
        const args = ['diff', '--path', 'plan.json', '--format', 'json', '--no-color'];
        const quiet = { INFRACOST_SKIP_UPDATE_CHECK: 'true', ...env };
        const outcome = await (0,process/* runProcess */.R3)('infracost', args, { cwd, env: quiet, signal });
        if (outcome.exitCode !== 0)
            throw (0,tool_output/* toolFailure */.Lu)('infracost', outcome);
        const report = (0,tool_output/* parseOutput */.Fw)('infracost', outcome);
        // A project that could not be read is reported here, with a cost of zero.
        const errors = report?.projects?.flatMap(({ metadata }) => metadata?.errors ?? []) ?? [];
        if (errors.length > 0)
            throw new shared_errors/* TerraceError */.HR(`infracost failed: ${errors.map(({ message }) => message).join('\n')}`);
        const monthlyDifference = Number(report?.diffTotalMonthlyCost);
        if (!report?.currency || Number.isNaN(monthlyDifference))
            throw new shared_errors/* TerraceError */.HR('infracost printed no currency or diffTotalMonthlyCost. Use version 0.10.');
        return { currency: report.currency, monthlyDifference };
    });
}

// EXTERNAL MODULE: ./src/shared/secrets/json-value.ts
var json_value = __webpack_require__(7173);
// EXTERNAL MODULE: ./src/shared/secrets/redactor.ts
var redactor = __webpack_require__(77267);
// EXTERNAL MODULE: ./src/shared/secrets/taint.ts
var secrets_taint = __webpack_require__(69055);
;// CONCATENATED MODULE: ./src/shared/runner/masked-plan.ts



function mapValues(record, change) {
    return (record && Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)])));
}
/** A copy of a plan with a constant in place of every value that a report would hide, and no configuration values. */
function maskPlan(plan, secrets) {
    function mask(value, taint, from, sensitive) {
        if (value === null || value === undefined)
            return value;
        if (typeof value !== 'object')
            return sensitive !== true && secrets.shows(value, taint, from) ? value : redactor/* HIDDEN */.R;
        if (sensitive === true || taint.level > 0)
            return Array.isArray(value) ? [] : {};
        const member = (item, key) => mask(item, (0,secrets_taint/* partOf */.BU)(taint, key), from, (0,json_value/* markAt */.Hf)(sensitive, key));
        if (Array.isArray(value))
            return value.map(member);
        const entries = Object.entries(value).filter(([key]) => secrets.showsKey(key, from));
        return Object.fromEntries(entries.map(([key, item]) => [key, member(item, key)]));
    }
    /** The marks go too, since they repeat the keys of the values. */
    function maskChange(change, { planned, stored }) {
        const marks = (mark, taint, from) => typeof mark === 'boolean' ? mark : mask(mark, taint, from, false);
        return {
            actions: change.actions,
            before: mask(change.before, stored, 'stored', change.before_sensitive),
            after: mask(change.after, planned, 'planned', change.after_sensitive),
            after_unknown: marks(change.after_unknown, planned, 'planned'),
            before_sensitive: marks(change.before_sensitive, stored, 'stored'),
            after_sensitive: marks(change.after_sensitive, planned, 'planned'),
            replace_paths: change.replace_paths?.map((path) => path.slice(0, 1)),
            importing: change.importing && {},
        };
    }
    function maskIdentity(resource, from) {
        const address = secrets.address(resource.address, from);
        return address === resource.address
            ? resource
            : { ...resource, address, index: redactor/* HIDDEN */.R, module_address: redactor/* HIDDEN */.R };
    }
    const maskResource = (resource) => ({
        ...maskIdentity(resource, resource.change.after ? 'planned' : 'stored'),
        previous_address: resource.previous_address && secrets.address(resource.previous_address),
        change: maskChange(resource.change, secrets.resource(resource.address)),
    });
    function maskModule(module, from) {
        return {
            address: module.address && secrets.address(module.address, from),
            resources: module.resources?.map((resource) => ({
                ...maskIdentity(resource, from),
                values: mask(resource.values, secrets.resource(resource.address)[from], from, resource.sensitive_values),
                sensitive_values: {},
                identity: undefined,
            })),
            child_modules: module.child_modules?.map((child) => maskModule(child, from)),
        };
    }
    const maskValues = ({ outputs, root_module }, from) => ({
        outputs: mapValues(outputs, ({ sensitive, value }, name) => ({
            sensitive,
            value: mask(value, secrets.output(name)[from], from, sensitive),
        })),
        root_module: root_module && maskModule(root_module, from),
    });
    /** A constant may stand in a generated file. Names and references are the code's own. */
    function maskConfiguration(node, key = '') {
        if (key === 'constant_value' || key === 'default')
            return mask(node, secrets_taint/* CLEAR */.uJ, 'stored', false);
        if (Array.isArray(node))
            return node.map((item) => maskConfiguration(item));
        if ((0,json_value/* isObject */.Gv)(node))
            return mapValues(node, maskConfiguration);
        return typeof node === 'string' && secrets.holdsSecret(node) ? redactor/* HIDDEN */.R : node;
    }
    const declared = (name) => ['root_module', 'variables', name, 'sensitive'].reduce(json_value/* markAt */.Hf, plan.configuration) === true;
    return {
        format_version: plan.format_version,
        terraform_version: plan.terraform_version,
        errored: plan.errored,
        variables: mapValues(plan.variables, ({ value }, name) => ({
            value: mask(value, declared(name) ? secrets_taint/* SECRET */.bB : secrets.variable(name), 'planned', false),
        })),
        planned_values: plan.planned_values && maskValues(plan.planned_values, 'planned'),
        prior_state: plan.prior_state?.values && { values: maskValues(plan.prior_state.values, 'stored') },
        resource_changes: plan.resource_changes?.map(maskResource),
        resource_drift: plan.resource_drift?.map((resource) => {
            const { stored } = secrets.resource(resource.address);
            return { ...maskResource(resource), change: maskChange(resource.change, { planned: stored, stored }) };
        }),
        output_changes: mapValues(plan.output_changes, (change, name) => maskChange(change, secrets.output(name))),
        configuration: maskConfiguration(plan.configuration),
    };
}

;// CONCATENATED MODULE: ./src/shared/checks/policies.ts


const keyOf = ({ rule, text }) => `${rule}\n${text}`;
/**
 * The two sets run apart, because together an `exception` rule or a data file of the head's would switch
 * off a rule of the base's.
 */
async function reviewPolicies(sets, subject) {
    const ofHead = sets.head ? await findingsOf(sets.head, subject) : [];
    const ofBase = sets.base ? await findingsOf(sets.base, subject) : [];
    const known = new Set(ofHead.filter(({ severity }) => severity === 'error').map(({ message }) => message));
    const stillDenied = ofBase.filter(({ severity, message }) => severity === 'error' && !known.has(message));
    const why = 'This is the policy as it was before this change. To relax it, merge that on its own first.';
    return [...ofHead, ...stillDenied.map((one) => ({ ...one, message: `${one.message}\n${why}` }))];
}
/**
 * A policy can print any value in any form, which no search for known secrets would find. So the verdict
 * comes from the real plan, and a text is shown only if the plan without its secrets gives that text too.
 */
async function findingsOf(evaluate, subject) {
    const { unit, plan, json, secrets } = subject;
    const finding = (severity, message) => ({
        check: 'policy',
        severity,
        message,
        path: unit.path,
    });
    let messages;
    try {
        ({ messages } = await evaluate(json, unit));
    }
    catch (error) {
        return [finding('error', secrets.redact((0,shared_errors/* messageOf */.bD)(error)))];
    }
    if (messages.length === 0)
        return [];
    const masked = await evaluate(JSON.stringify(maskPlan(plan, secrets)), unit).catch(() => undefined);
    const harmless = new Set(masked?.messages.map(keyOf));
    const addresses = new Set(plan.resource_changes?.map(({ address }) => address));
    const findings = new Map();
    for (const message of messages) {
        const shown = harmless.has(keyOf(message))
            ? secrets.redact(message.text)
            : withheld(message.text, addresses, secrets);
        const text = `${shown} (${message.rule})`;
        findings.set(text, finding(message.kind === 'deny' ? 'error' : 'warning', text));
    }
    // Conftest goes through its rules in a random order.
    return [...findings].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, one]) => one);
}
function withheld(text, addresses, secrets) {
    const words = text.match(/[\w-]+(?:\.[\w-]+|\[(?:\d+|"(?:[^"\\]|\\.)*")\])*/g) ?? [];
    const named = [...new Set(words)].filter((word) => addresses.has(word));
    const about = named.length > 0 ? ` about ${named.map((one) => secrets.address(one)).join(', ')}` : '';
    return `The message${about} is withheld, because it depends on a hidden value`;
}

// EXTERNAL MODULE: ./src/shared/checks/policy-set.ts + 1 modules
var policy_set = __webpack_require__(63571);
// EXTERNAL MODULE: ./src/shared/repo/globs.ts
var globs = __webpack_require__(39309);
// EXTERNAL MODULE: ./src/shared/secrets/address.ts
var secrets_address = __webpack_require__(71775);
;// CONCATENATED MODULE: ./src/shared/checks/protected-resources.ts



const MODULES = String.raw `(?:module\.[^.[]+(?:${secrets_address/* INSTANCE_KEY */.S1})?\.)*`;
/**
 * A pattern with no dot is a resource type. Any other is an address, which covers its instances and, for a
 * module, all that is inside. It may start at any depth of modules.
 */
function addressMatcher(pattern) {
    const isType = !pattern.includes('.');
    const body = pattern.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replace(/\*+/g, isType ? '[^.]*' : '.*');
    const rest = isType ? String.raw `\.[^.]+$` : String.raw `(?:$|[.[])`;
    const expression = new RegExp(`^${MODULES}${body}${rest}`, 's');
    return (address) => expression.test(address) || expression.test((0,secrets_address/* withoutKeys */.Pe)(address));
}
function protection(entries) {
    const compiled = entries.map(({ units, resources }) => ({
        coversUnit: (0,globs/* pathMatcher */.k)(units.length > 0 ? units : ['.']),
        tests: resources.map(addressMatcher),
    }));
    return (unitPaths) => {
        const tests = compiled.flatMap(({ coversUnit, tests }) => (unitPaths.some(coversUnit) ? tests : []));
        return (address) => tests.some((test) => test(address));
    };
}
/**
 * The patterns of both trees hold. `allow_delete` is the head's: it names one resource, its use is always
 * shown, and an entry that had to be applied first could never unblock a default branch that it holds up.
 */
function protectedResources(base, head) {
    const protectedIn = protection([...(base?.protected ?? []), ...head.protected]);
    return ({ unit, movedFrom, resourceChanges, possible, show }) => {
        const unitPaths = movedFrom ? [unit.path, movedFrom.path] : [unit.path];
        const isProtected = protectedIn(unitPaths);
        const allowedBy = (settings) => new Set(settings?.allow_delete.filter((one) => one.unit === unit.path).map(({ address }) => address));
        const [allowed, allowedBefore] = [allowedBy(head), allowedBy(base)];
        const judge = ({ address, previous_address, change }) => {
            const names = previous_address === undefined ? [address] : [previous_address, address];
            const guarded = names.find(isProtected);
            if (guarded === undefined)
                return undefined;
            const name = `The protected resource ${show(guarded)}`;
            if (change.actions.includes('forget'))
                return warning(`${name} leaves the state. It is not deleted, and no longer protected.`);
            let fate;
            if (change.actions.includes('delete'))
                fate = change.actions.includes('create') ? 'replaced' : 'deleted';
            else if (!isProtected(address))
                fate = `moved to ${show(address)}, where it is not protected`;
            else
                return undefined;
            const entry = names.find((one) => allowed.has(one));
            if (entry !== undefined) {
                const when = !base || allowedBefore.has(entry) ? 'an entry' : 'an entry that this change adds';
                return warning(`${name} will be ${fate}. It is allowed by ${when} under allow_delete.`);
            }
            if (fate === 'replaced' && possible.has(show(address)))
                return warning(`${name} may be replaced. If the real upstream values cause that, the apply stops.`);
            const permit = `{ unit: ${JSON.stringify(unit.path)}, address: ${JSON.stringify(show(guarded))} }`;
            const message = `${name} would be ${fate}. If that is meant, add ${permit} to allow_delete in ${settings/* SETTINGS_FILE */.tP}.`;
            return { severity: 'error', message };
        };
        return resourceChanges.flatMap((resource) => {
            const verdict = resource.mode === 'managed' ? judge(resource) : undefined;
            return verdict ? [{ check: 'protected', path: unit.path, ...verdict }] : [];
        });
    };
}
function warning(message) {
    return { severity: 'warning', message };
}

;// CONCATENATED MODULE: ./src/shared/checks/plan-gate.ts











/** Throws when a check that is switched on cannot run, so open it before anything is planned. */
async function openPlanGate(context, trees, options = {}) {
    const { base, head } = trees;
    const estimatesCost = options.cost === true && head.settings.checks.infracost;
    if (estimatesCost)
        (0,engine/* requireProgram */.qi)('infracost', context.env, context.git.root);
    const reviewProtected = protectedResources(base?.settings, head.settings);
    const { sets, notices, close } = await openPolicies(context, trees);
    return {
        needsUnchangedPlans: sets.head !== undefined || sets.base !== undefined,
        close,
        async review(subject) {
            const { unit, movedFrom, plan, json, secrets, changes } = subject;
            const resourceChanges = plan.resource_changes ?? [];
            const possible = new Set(changes.filter((one) => one.possible).map(({ address }) => address));
            const show = (address) => secrets.address(address);
            const findings = [
                // These are about the whole run, so the first unit carries them.
                ...notices.splice(0),
                ...reviewProtected({ unit, movedFrom, resourceChanges, possible, show }),
                ...(await reviewPolicies(sets, subject)),
            ];
            if (!estimatesCost || resourceChanges.every(({ change }) => change.actions.includes('no-op')))
                return { findings };
            try {
                return { findings, cost: await runInfracost(json, context) };
            }
            catch (error) {
                const message = secrets.redact((0,shared_errors/* messageOf */.bD)(error));
                return { findings: [...findings, { check: 'cost', severity: 'error', message, path: unit.path }] };
            }
        },
    };
}
async function openPolicies(context, { base, head }) {
    const sets = { base: undefined, head: undefined };
    const notices = [];
    const [ofBase, ofHead] = [base, head].map((catalog) => catalog && catalog.settings.policies.length > 0 ? (0,policy_set/* readPolicies */.h9)(catalog) : undefined);
    if (!ofBase && !ofHead)
        return { sets, notices, close: () => Promise.resolve() };
    (0,engine/* requireProgram */.qi)('conftest', context.env, context.git.root);
    const folder = (0,folders/* temporaryFolder */.yy)('policies');
    const close = () => promises_default().rm(folder, { recursive: true, force: true });
    try {
        if (ofHead)
            sets.head = await (0,policy_set/* loadPolicies */.hd)(context, ofHead, external_node_path_default().join(folder, 'head'));
        if (ofBase && !(0,external_node_util_.isDeepStrictEqual)(ofBase, ofHead)) {
            sets.base = await (0,policy_set/* loadPolicies */.hd)(context, ofBase, external_node_path_default().join(folder, 'base')).catch((error) => {
                if (!(error instanceof policy_set/* BrokenPolicies */.GT))
                    throw error;
                // No change can mend the base, so failing here would block the very change that mends the policies.
                const message = `The policies from before this change are broken, so only its own hold. ${error.message}`;
                notices.push({ check: 'policy', severity: 'warning', message, path: settings/* SETTINGS_FILE */.tP });
                return undefined;
            });
        }
    }
    catch (error) {
        await close();
        throw error;
    }
    return { sets, notices, close };
}

;// CONCATENATED MODULE: ./src/shared/plan/gates.ts

/** What a plan must pass: the rules of the head, of the base, and of an older commit that still binds the change. */
async function openGates(context, { head, base, rules }, options) {
    const gate = await openPlanGate(context, { head, base }, options);
    if (!rules)
        return gate;
    const older = await openPlanGate(context, { head, base: rules }).catch(async (error) => {
        await gate.close();
        throw error;
    });
    return {
        needsUnchangedPlans: gate.needsUnchangedPlans || older.needsUnchangedPlans,
        close: () => gate.close().finally(() => older.close()),
        async review(subject) {
            const review = await gate.review(subject);
            const known = new Set(review.findings.map(({ message }) => message));
            const more = (await older.review(subject)).findings.filter(({ message }) => !known.has(message));
            return { ...review, findings: [...review.findings, ...more] };
        },
    };
}


/***/ }),

/***/ 83552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fx: () => (/* binding */ holdsMarker),
/* harmony export */   YE: () => (/* binding */ markPlaceholders),
/* harmony export */   eS: () => (/* binding */ makePlaceholder),
/* harmony export */   rg: () => (/* binding */ isMarker),
/* harmony export */   tl: () => (/* binding */ MARKER)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67729);
/* harmony import */ var _secrets_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71775);
/* harmony import */ var _secrets_json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7173);
/* harmony import */ var _secrets_taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69055);




/** Letters and digits only, so that it survives a change of case and passes for a name nearly anywhere. */
const MARKER = /terraceunknown[\da-f]{8}/gi;
function holdsMarker(value) {
    return (0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .leavesOf */ .wf)(value).some((leaf) => leaf.search(MARKER) >= 0);
}
/** Nothing of the real value is known, not even the length of a list. */
function isMarker(value) {
    if (Array.isArray(value))
        return value.length > 0 && value.every(isMarker);
    return typeof value === 'string' && value !== '' && value.replace(MARKER, '') === '';
}
/** A stand-in for an output that is unknown until apply, shaped like its prior value or its mock. */
function makePlaceholder(name, { type, value }) {
    const [kind, inner] = Array.isArray(type) ? type : [type];
    const part = (key, member) => {
        const partType = kind === 'object' || kind === 'tuple' ? (0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .memberAt */ .mz)(inner, key) : inner;
        return makePlaceholder(`${name}.${key}`, { type: partType, value: member });
    };
    if (typeof value === 'number' || typeof value === 'boolean')
        return value;
    if (Array.isArray(value) && value.length > 0)
        return value.map((item, index) => part(index, item));
    if ((0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value))
        return Object.fromEntries((0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(value).map(([key, member]) => [key, part(key, member)]));
    if (kind === 'object')
        return Object.fromEntries((0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(inner).map(([key]) => [key, part(key)]));
    if (kind === 'tuple')
        return (0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(inner).map(([index]) => part(index));
    if (kind === 'list' || kind === 'set' || Array.isArray(value))
        return [part(0)];
    if (kind === 'map')
        return {};
    if (kind === 'number')
        return 1;
    if (kind === 'bool')
        return false;
    return `terraceunknown${(0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(name).slice(0, 8)}`;
}
/** A path without its list positions, so that it names the same argument in every item. */
const below = (path, key) => (typeof key === 'number' ? path : `${path}\0${key}`);
/**
 * Marks the values that derive from placeholders and carry no marker to say so: numbers, booleans, hashes and
 * mocks. Where a marker has come through, it is the more exact witness, and the rest stays as it was planned.
 */
function markPlaceholders(plan, secrets, standIns) {
    const flow = secrets.follow(standIns);
    const witnessed = new Set();
    function witness(value, path) {
        const members = (0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(value).map(([key, member]) => witness(member, below(path, key)));
        const found = typeof value === 'string' ? holdsMarker(value) : members.includes(true);
        if (found)
            witnessed.add(path);
        return found;
    }
    function marksOf(value, taint, path) {
        if (taint.most === 0 || value === null || value === undefined)
            return false;
        const isLeaf = typeof value !== 'object';
        if (isLeaf || (taint.level > 0 && !witnessed.has(path)))
            return !witnessed.has(path);
        const marks = (0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(value).map(([key, member]) => {
            const isBesideMarker = taint.level > 0 && typeof member === 'string';
            return [key, !isBesideMarker && marksOf(member, (0,_secrets_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(taint, key), below(path, key))];
        });
        return Array.isArray(value) ? marks.map(([, mark]) => mark) : Object.fromEntries(marks);
    }
    const marked = (change, taint, path) => ({
        ...change,
        after_placeholder: marksOf(change.after, taint ?? _secrets_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .CLEAR */ .uJ, path),
    });
    const resources = (plan.resource_changes ?? []).map((resource) => {
        const steps = (0,_secrets_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(resource.address) ?? [];
        const path = steps.map(({ name }) => name).join('.');
        witness(resource.change.after, path);
        return { resource, steps, path };
    });
    const outputs = Object.entries(plan.output_changes ?? {}).map(([name, change]) => {
        witness(change.after, name);
        return [name, marked(change, flow.output(name), name)];
    });
    return {
        ...plan,
        resource_changes: resources.map(({ resource, steps, path }) => ({
            ...resource,
            change: marked(resource.change, flow.instance(steps).value, path),
        })),
        output_changes: Object.fromEntries(outputs),
    };
}


/***/ }),

/***/ 28680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PN: () => (/* binding */ listOutputs),
/* harmony export */   cO: () => (/* binding */ consumes),
/* harmony export */   lm: () => (/* binding */ relianceOf)
/* harmony export */ });
/* harmony import */ var _detect_unit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38207);
/* harmony import */ var _first_few_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64092);
/* harmony import */ var _runner_outputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65170);
/* harmony import */ var _runner_terragrunt_queue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70624);
/* harmony import */ var _secrets_json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7173);





function consumes({ outputs }) {
    return outputs === 'all' || outputs.length > 0;
}
function listOutputs(outputs) {
    const names = outputs.map(({ unit, output }) => `${output} of ${(0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_2__/* .pathOf */ .XM)(unit)}`);
    return (0,_first_few_js__WEBPACK_IMPORTED_MODULE_3__/* .firstFew */ .D)(names, 5);
}
/** Whether a deep merge takes anything from the mock. A part of it that is not known is null. */
function fillsIn(real, mock) {
    if ((real ?? null) === null)
        return true;
    if (!(0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(real))
        return false;
    return (mock === null ||
        ((0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(mock) && (0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .membersOf */ .lS)(mock).some(([key, part]) => fillsIn((0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .memberAt */ .mz)(real, key), part))));
}
/** Terragrunt does not say when it merges mocks in, so this follows its rules. */
function mockedOutputs(unit, { id, outputs }, given) {
    const { mockOutputs, mockMerges } = unit.facts();
    const merge = mockMerges.get(id);
    const isEmpty = Object.keys(given).length === 0;
    if (!isEmpty && !merge)
        return [];
    const mocks = mockOutputs.get(id);
    const names = outputs === 'all' ? (mocks ? Object.keys(mocks) : ['any output']) : outputs;
    return names.filter((name) => {
        if (mocks && !Object.hasOwn(mocks, name))
            return false;
        return (!Object.hasOwn(given, name) || (merge === 'deep' && fillsIn(given[name]?.value, mocks?.[name] ?? null)));
    });
}
/** `reads` is what Terragrunt was given. It asks for no outputs of a dependency whose mocks are meant as constants. */
function relianceOf(unit, reads, index) {
    const direct = new Map(unit.dependencies.map((dependency) => [dependency.id, dependency]));
    const reliance = {
        relied: [],
        mocked: [],
        unserved: unit.dependencies.filter((dependency) => consumes(dependency) && !reads.has(dependency.id)),
    };
    for (const [id, given] of reads) {
        // Terragrunt also fetches the upstreams of upstreams, only to parse their configuration.
        const isIndirect = !direct.has(id) && index.reaches(unit, id);
        if (isIndirect && !(0,_runner_terragrunt_queue_js__WEBPACK_IMPORTED_MODULE_1__/* .hasUnknownOrigin */ .d)(unit))
            continue;
        const { outputs } = direct.get(id) ?? { outputs: 'all' };
        if (!consumes({ outputs }))
            continue;
        reliance.relied.push({ id, outputs, digest: (0,_runner_outputs_js__WEBPACK_IMPORTED_MODULE_0__/* .outputsDigest */ .F8)(given, outputs) });
        if (isIndirect)
            continue;
        reliance.mocked.push(...mockedOutputs(unit, { id, outputs }, given).map((output) => ({ unit: id, output })));
    }
    return reliance;
}


/***/ }),

/***/ 38737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ removalEntry),
/* harmony export */   Ne: () => (/* binding */ oldStateEntry),
/* harmony export */   c6: () => (/* binding */ removalOf),
/* harmony export */   ed: () => (/* binding */ leftoverEntry)
/* harmony export */ });
/* harmony import */ var _detect_unit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38207);
// What the entries under `destroy:` and `forget:` stand for. An entry stays in the file after it has been used,
// so each covers one removal or move, and no later one.

/** The entry that a removed unit needs. Its path alone would also cover the environments that still deploy it. */
function removalEntry(head, unit) {
    return head.units().some(({ path }) => path === unit.path) ? (0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .unitId */ .KF)(unit) : unit.path;
}
/** To forget is the safer. */
function listHolding({ settings }, entries) {
    return ['forget', 'destroy'].find((list) => entries.some((one) => settings[list].includes(one)));
}
/** What the head says to do with the resources of a removed unit. */
function removalOf(head, unit) {
    return listHolding(head, [(0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .unitId */ .KF)(unit), removalEntry(head, unit)]);
}
/** An entry from an earlier removal, which would approve the next removal of a unit that is back. */
function leftoverEntry(head, unit) {
    for (const entry of [unit.path, (0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .unitId */ .KF)(unit)]) {
        const list = listHolding(head, [entry]);
        if (list)
            return { entry, list };
    }
    return undefined;
}
/** The entry under `forget:` that gives up the state which a live unit had in `earlier`. */
function oldStateEntry(earlier, unit) {
    return `${unit.path}@${earlier.unit((0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .unitId */ .KF)(unit))?.facts().stateKey?.slice(0, 8) ?? 'local'}`;
}


/***/ }),

/***/ 92612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ stateRevision),
/* harmony export */   gV: () => (/* binding */ shownError),
/* harmony export */   hi: () => (/* binding */ takePlan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _detect_unit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38207);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58382);
/* harmony import */ var _first_few_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64092);
/* harmony import */ var _runner_backend_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80268);
/* harmony import */ var _runner_outputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65170);
/* harmony import */ var _runner_plan_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11840);
/* harmony import */ var _runner_visit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79075);
/* harmony import */ var _terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81772);
/* harmony import */ var _built_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39107);











const LONGEST_ERROR = 20_000;
/** A tool's error as it may be published. */
function shownError(text, secrets) {
    const shown = secrets.redact(text).trim() || 'It stopped without saying why.';
    if (shown.length <= LONGEST_ERROR)
        return shown;
    return `${shown.slice(0, LONGEST_ERROR / 2)}\n[...]\n${shown.slice(-LONGEST_ERROR / 2)}`;
}
/** Terragrunt says this in 25 lines, and starts by calling `dependency` an unknown variable. */
function unappliedUpstream(error, reads) {
    const empty = [...reads]
        .filter(([, outputs]) => Object.keys(outputs).length === 0)
        .map(([id]) => (0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .pathOf */ .XM)(id));
    const named = empty.filter((folder) => error.includes(`${folder}/terragrunt.hcl is a dependency of`));
    if (named.length === 0)
        return undefined;
    return `It needs the outputs of ${(0,_first_few_js__WEBPACK_IMPORTED_MODULE_9__/* .firstFew */ .D)(named.sort(), 5)}, and the state has none. Apply that first, or give the dependency \`mock_outputs\` for a preview.`;
}
function hasManaged(module) {
    return [
        module?.resources?.some(({ mode }) => mode === 'managed'),
        module?.child_modules?.some(hasManaged),
    ].includes(true);
}
/** A unit's own `-out`, which a hook of its may read. */
function ownPlanFile(options) {
    const at = options.findLastIndex((option) => /^--?out(=|$)/.test(option));
    return at < 0 ? undefined : (/=(.*)/s.exec(options[at] ?? '')?.[1] ?? options[at + 1]);
}
/** Plans one unit, and keeps all that applying the plan would need. */
function takePlan(checkout, order) {
    const { unit, secrets, files, options, answers, lockFile } = order;
    const { engines, root, context } = checkout.stage;
    let arrival;
    let plan;
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(files.folder, { recursive: true });
    async function work(here) {
        const { site } = (arrival = here);
        plan = undefined;
        order.onPlanning?.();
        // A read-only role cannot lock, and a plan that raced with an apply is refused as stale.
        const ours = ['-detailed-exitcode', '-lock=false', '-input=false', '-no-color', `-out=${files.plan}`];
        const outcome = await engines.run(site, ['plan', ...here.options, ...ours]);
        // Neither Terragrunt nor a log gets the plan's text, which shows secrets, or exit code 2, which is no failure.
        if (outcome.exitCode !== 0 && outcome.exitCode !== 2)
            return { ...outcome, stdout: '' };
        const hasChanges = outcome.exitCode === 2;
        const stored = await (0,_runner_plan_file_js__WEBPACK_IMPORTED_MODULE_4__/* .stateInPlan */ .y)(files.plan, 'tfstate-prev');
        const needsJson = hasChanges || !stored || order.alwaysShow;
        const shown = needsJson ? documentIn(await engines.read(site, ['show', '-json'], files.plan)) : undefined;
        const json = shown === undefined ? { format_version: '1.2' } : (0,_runner_outputs_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePlan */ .vS)(shown);
        if (json.errored)
            return { exitCode: 1, stdout: '', stderr: `The plan is incomplete.\n${outcome.stderr}` };
        const wasEmpty = stored
            ? !(0,_runner_plan_file_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsResources */ .w)(stored)
            : !hasManaged(json.prior_state?.values?.root_module) && !json.resource_drift?.length;
        const state = (0,_runner_backend_js__WEBPACK_IMPORTED_MODULE_2__/* .stateAddress */ .o)(site, root);
        plan = { site, hasChanges, json, shown, stored, wasEmpty, state, built: [] };
        if (order.carriesFiles)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(files.text, outcome.stdout);
        const own = ownPlanFile(here.options);
        if (own)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().copyFileSync(files.plan, node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(site.cwd, own));
        return _runner_visit_js__WEBPACK_IMPORTED_MODULE_5__/* .SUCCESS */ .q;
    }
    function conclude({ outcome, error, folder, reads }) {
        if (folder !== undefined)
            secrets.learn({ folder, call: arrival?.site, plan: plan?.shown ? plan.json : undefined });
        if (outcome === 'excluded')
            return { outcome, reads };
        if (outcome === 'failed' || !plan || !arrival) {
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(files.plan, { force: true });
            // For whoever holds the key to the bundle.
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(files.text, error);
            const step = arrival ? 'plan' : folder === undefined ? 'terragrunt' : 'init';
            // The checkout of an earlier commit is gone by the time that anyone reads this.
            const text = root === context.git.root ? error : error.replaceAll(`${root}/`, '');
            const plain = step === 'terragrunt' ? unappliedUpstream(error, reads) : undefined;
            return { outcome: 'failed', error: plain ?? shownError(text, secrets), step, reads };
        }
        if (order.carriesFiles) {
            const { cwd } = plan.site;
            if (node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(cwd, _terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_6__/* .LOCK_FILE */ .FI)))
                node_fs__WEBPACK_IMPORTED_MODULE_0___default().copyFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(cwd, _terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_6__/* .LOCK_FILE */ .FI), files.lock);
            if (plan.hasChanges)
                plan.built = (0,_built_files_js__WEBPACK_IMPORTED_MODULE_7__/* .findBuiltFiles */ .D)(arrival, plan.json, root);
            plan.built.forEach((built, at) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().copyFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, built.path), files.built(at)));
        }
        return { outcome, plan, reads };
    }
    return checkout.visit({ unit, command: 'plan', options, planFile: files.plan, answers, lockFile, work }, conclude);
}
/** A wrapper around the engine may print lines of its own before and after the JSON. */
function documentIn(stdout) {
    const document = /^\{[^\n]*/m.exec(stdout)?.[0];
    if (document === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_10__/* .TerraceError */ .HR('`show -json` printed no JSON for the plan.');
    return document;
}
/** Tells one version of a state from every other. Undefined when the plan is encrypted. */
async function stateRevision(planFile) {
    const state = await (0,_runner_plan_file_js__WEBPACK_IMPORTED_MODULE_4__/* .stateInPlan */ .y)(planFile, 'tfstate');
    return state && `${state.lineage ?? ''}/${state.serial ?? 0}`;
}


/***/ }),

/***/ 45646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ readUncommitted)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67729);
/* harmony import */ var _repo_working_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12253);
/* harmony import */ var _runner_terragrunt_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23245);
/* harmony import */ var _terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81772);






const CODE = [
    '*.hcl',
    '*.hcl.json',
    '*.tf',
    '*.tf.json',
    '*.tofu',
    '*.tfvars',
    '*.tfvars.json',
    '.terrace.yml',
];
function contentOf(file) {
    const found = node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(file, { throwIfNoEntry: false });
    if (found?.isSymbolicLink())
        return `link ${node_fs__WEBPACK_IMPORTED_MODULE_0___default().readlinkSync(file)}`;
    return found?.isFile() ? node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file) : found ? 'folder' : 'absent';
}
/**
 * How the working tree differs from its commit: tracked files, and untracked code. Other untracked files, such as
 * credentials and logs, come and go between two jobs. Lock files travel in the bundle.
 */
async function readUncommitted(git) {
    const [tracked, untracked] = await Promise.all([
        git.fields(['diff', '--name-only', '-z', '--no-renames', '--ignore-submodules=untracked', 'HEAD', '--']),
        git.fields([
            'ls-files',
            '-z',
            '--others',
            '--exclude-standard',
            ..._repo_working_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .WORKING_FOLDERS */ .g.map((name) => `-x${name}`),
            '--',
            ...CODE,
        ]),
    ]);
    const isUntracked = new Set(untracked);
    const digests = [...tracked, ...untracked].flatMap((name) => {
        const content = contentOf(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(git.root, name));
        if ((isUntracked.has(name) && (0,_runner_terragrunt_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .isGenerated */ .UK)(content)) || node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(name) === _terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .LOCK_FILE */ .FI)
            return [];
        return [[name, (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(content)]];
    });
    return {
        digests: Object.fromEntries(digests),
        incidental: new Set(untracked.filter((name) => !/\.(hcl|yml)$/.test(name))),
    };
}


/***/ }),

/***/ 80268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ forgetBackend),
/* harmony export */   o: () => (/* binding */ stateAddress)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67729);
/* harmony import */ var _if_present_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24768);
/* harmony import */ var _secrets_json_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7173);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44801);
/* harmony import */ var _terragrunt_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5911);
/* harmony import */ var _engine_commands_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9755);








/** Where an initialised folder keeps its state, by the engine's own record. `root` is the checkout's. */
function stateAddress(site, root) {
    const record = (0,_if_present_js__WEBPACK_IMPORTED_MODULE_3__/* .textIfPresent */ .W)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_engine_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .dataFolder */ .pS)(site), 'terraform.tfstate')) ?? '{}';
    const { type, config = {} } = JSON.parse(record).backend ?? { type: 'local' };
    const workspace = site.env.TF_WORKSPACE || (0,_if_present_js__WEBPACK_IMPORTED_MODULE_3__/* .textIfPresent */ .W)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_engine_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .dataFolder */ .pS)(site), 'environment'))?.trim() || 'default';
    let settings;
    let isRelative = false;
    let isInCheckout = false;
    if (type === 'local') {
        const named = workspace === 'default' ? config.path : config.workspace_dir;
        const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().normalize(typeof named === 'string' && named ? named : 'terraform.tfstate');
        isRelative = !node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(file);
        isInCheckout = isRelative || (0,_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(root, file);
        settings = [file];
    }
    else {
        // A connection string holds a password, which differs between a plan's role and an apply's.
        const names = (_terragrunt_state_js__WEBPACK_IMPORTED_MODULE_5__/* .IDENTITY */ .zK[type] ?? []).filter((name) => name !== 'conn_str');
        settings = names.map((name) => config[name]);
        if (workspace !== 'default')
            settings.push(config.workspace_key_prefix);
    }
    const digest = (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonDigest */ .jW)([type, workspace, settings]);
    const isNearCheckout = (0,_secrets_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .leavesOf */ .wf)([settings, config.path, config.workspace_dir]).some((setting) => setting.includes(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(root)));
    return { digest, isRelative, isInCheckout, isNearCheckout };
}
/** Makes the next init take the configured backend as it is, and never offer to move another one's state into it. */
function forgetBackend(site) {
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_engine_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .dataFolder */ .pS)(site), 'terraform.tfstate'), { force: true });
}


/***/ }),

/***/ 9755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ earlyVariables),
/* harmony export */   pS: () => (/* binding */ dataFolder),
/* harmony export */   qS: () => (/* binding */ Engines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81772);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45456);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65170);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35221);
/* harmony import */ var _scheduler_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86573);
/* harmony import */ var _tool_output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6096);
/* harmony import */ var _version_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17986);









const VERSION_FILES = [...new Map([...(0,_version_files_js__WEBPACK_IMPORTED_MODULE_7__/* .versionPlaces */ .RJ)('tofu'), ...(0,_version_files_js__WEBPACK_IMPORTED_MODULE_7__/* .versionPlaces */ .RJ)('terraform')]).keys()];
function dataFolder({ cwd, env }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, env.TF_DATA_DIR || '.terraform');
}
/** OpenTofu takes variables in its backend, module sources and state encryption, so every command needs them. */
function earlyVariables(site) {
    return (0,_engine_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .du)(site.version, 'OpenTofu', 8) ? site.variables : [];
}
/** Runs the engine for a whole plan or apply, never more than `parallelism` processes at once. */
class Engines {
    #context;
    #slots;
    #installer = (0,_scheduler_js__WEBPACK_IMPORTED_MODULE_8__/* .limiter */ .TA)(1);
    #versions = new Map();
    constructor(context) {
        this.#context = context;
        this.#slots = (0,_scheduler_js__WEBPACK_IMPORTED_MODULE_8__/* .limiter */ .TA)(context.parallelism);
    }
    /** Asked once for all the folders that a version manager would treat alike. */
    version(engine, folder, env) {
        let cwd = folder;
        const isPinned = () => VERSION_FILES.some((name) => node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(cwd, name)));
        while (cwd !== node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(cwd) && !isPinned())
            cwd = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(cwd);
        const key = `${engine}\0${cwd}`;
        const version = this.#versions.get(key) ??
            (0,_engine_js__WEBPACK_IMPORTED_MODULE_3__/* .engineVersion */ .TR)(engine, { ...env, TF_CLI_ARGS: undefined }, isPinned() ? cwd : this.#context.git.root);
        this.#versions.set(key, version);
        return version;
    }
    run(site, args, outputTo) {
        const env = {
            ...site.env,
            TF_IN_AUTOMATION: '1',
            TF_INPUT: '0',
            CHECKPOINT_DISABLE: '1',
            // The engine's log holds requests in clear, and with no file it would be part of an error.
            ...(site.env.TF_LOG_PATH
                ? {}
                : { TF_LOG: undefined, TF_LOG_CORE: undefined, TF_LOG_PROVIDER: undefined }),
        };
        const { signal } = this.#context;
        // These end a unit's work, which lets its dependents start.
        const isLastStep = args[0] === 'show' || args[0] === 'output';
        return this.#slots(() => (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .runProcess */ .R3)(site.engine, args, { cwd: site.cwd, env, signal, outputTo }), isLastStep);
    }
    /** `args` starts with `init`. */
    init(site, args) {
        const words = [...args, '-input=false', '-no-color'];
        if (!site.env.TF_PLUGIN_CACHE_DIR)
            return this.run(site, words);
        // With no lock file, every engine writes a cached provider anew, even while another unit is starting it.
        const reuse = node_fs__WEBPACK_IMPORTED_MODULE_0___default().existsSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(site.cwd, _terragrunt_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCK_FILE */ .FI))
            ? {}
            : { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true' };
        const install = () => this.run({ ...site, env: { ...reuse, ...site.env } }, words);
        return (0,_engine_js__WEBPACK_IMPORTED_MODULE_3__/* .locksPluginCache */ .w)(site.version) ? install() : this.#installer(install);
    }
    /** The stdout of a command that only reads. `options` go before `operands`. */
    async read(site, options, ...operands) {
        const args = [...options, ...earlyVariables(site), ...operands];
        const outcome = await this.run({ ...site, env: { ...site.env, TF_CLI_ARGS: '-no-color' } }, args);
        if (outcome.exitCode === 0)
            return outcome.stdout;
        // What it has printed so far is state, not a diagnostic.
        throw (0,_tool_output_js__WEBPACK_IMPORTED_MODULE_6__/* .toolFailure */ .Lu)(`${node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(site.engine)} ${options.join(' ')}`, { ...outcome, stdout: '' });
    }
    async outputs(site) {
        const text = await this.read(site, ['output', '-json']);
        // A wrapper or a credential helper may print lines of its own.
        return (0,_outputs_js__WEBPACK_IMPORTED_MODULE_4__/* .parseExact */ .jM)(text.slice(text.search(/^\{/m), text.lastIndexOf('}') + 1));
    }
}


/***/ }),

/***/ 10404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ Invocation)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _detect_unit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38207);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58382);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65170);
/* harmony import */ var _terragrunt_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23245);
/* harmony import */ var _terragrunt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36446);
/* harmony import */ var _visit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79075);








function variableOptions(args) {
    const isVariable = (arg = '') => /^--?var(-file)?(=|$)/.test(arg);
    const takesValue = (arg = '') => isVariable(arg) && !arg.includes('=');
    return args.filter((arg, index) => isVariable(arg) || takesValue(args[index - 1]));
}
function mayNoticePath(unit) {
    const readsPath = ({ source }) => source.kind === 'env' && (source.name ?? 'PATH') === 'PATH';
    return unit.facts().hookCommands.length > 0 || (0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_6__/* .originsOf */ .TZ)(unit).some(readsPath);
}
function namesAnOutput(args) {
    const variables = variableOptions(args);
    return args.slice(1).some((arg) => !arg.startsWith('-') && !variables.includes(arg));
}
/** One Terragrunt process, and the answers to the calls that it makes to the engine. */
class Invocation {
    reads = new Map();
    /** Why a state could not be read. Terragrunt answers some such errors with mocks. */
    readError;
    #around;
    #unit;
    #members;
    #events;
    #pendingInits = new Map();
    /** Stands for each member's saved plan, and marks the call that is ours. */
    planFile;
    /** `unit` gives the environment's variables and the engine. */
    constructor(around, unit, members = [], events = {}) {
        this.#around = around;
        this.#unit = unit;
        this.#members = new Map(members.map((member) => [member.visit.unit.path, member]));
        this.#events = events;
        this.planFile = members[0]?.visit.planFile;
    }
    async run(args, cwd) {
        const { stage } = this.#around;
        const units = [this.#unit, ...[...this.#members.values()].map(({ visit }) => visit.unit)];
        const plain = stage.environmentOf(this.#unit);
        const env = units.some(mayNoticePath) ? plain : stage.withProbeAnswer(plain);
        // Terragrunt's first call asks for the version, so find it out while Terragrunt starts.
        stage.siteOf(this.#unit, cwd, env).catch(() => undefined);
        return (await this.#around.shim()).during((call) => this.#answer(call), (shim) => (0,_terragrunt_js__WEBPACK_IMPORTED_MODULE_4__/* .runTerragrunt */ .wk)(args, { cwd, env, signal: stage.context.signal, shim }));
    }
    /** In a process that serves several units, the reads that are this one's. */
    readsOf({ visit }) {
        if (this.#members.size === 1)
            return this.reads;
        const own = visit.unit.dependencies.map(({ id }) => [id, this.reads.get(id)]);
        return new Map(own.filter((read) => read[1] !== undefined));
    }
    async #answer(call) {
        const { stage, index } = this.#around;
        const { args, cwd, env } = call;
        const line = args.join(' ');
        if (line === '-version') {
            const { name, version } = (await stage.siteOf(this.#unit, cwd, env)).version;
            return { ..._visit_js__WEBPACK_IMPORTED_MODULE_5__/* .SUCCESS */ .q, stdout: `${name} v${version}\n` };
        }
        const owner = index.ownerOf(cwd, this.#unit.environment);
        const member = (0,_terragrunt_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .isBackendOnly */ .dW)(cwd) ? undefined : this.#members.get(owner.path);
        const isFromHook = env.TG_CTX_HOOK_NAME !== undefined;
        if (!isFromHook && args.some((arg) => this.#isPlanFile(arg))) {
            return member
                ? this.#arrive(member, call)
                : (0,_visit_js__WEBPACK_IMPORTED_MODULE_5__/* .refusal */ .x)(`Terrace cannot tell which unit ${cwd} belongs to.`);
        }
        const unit = member?.visit.unit ?? (owner.unit?.root ? undefined : owner.unit) ?? this.#unit;
        const isRead = args[0] === 'output' && args.includes('-json') && !namesAnOutput(args);
        if (isFromHook || (args[0] !== 'init' && !isRead)) {
            // A `run_cmd` may start another Terragrunt, whose command does need the init that was put off.
            const pending = this.#pendingInits.get(cwd);
            this.#pendingInits.delete(cwd);
            const init = pending ? await stage.init(owner, pending.site, pending.args) : _visit_js__WEBPACK_IMPORTED_MODULE_5__/* .SUCCESS */ .q;
            return init.exitCode === 0 ? { become: stage.engineOf(unit) } : init;
        }
        const site = await stage.siteOf(unit, cwd, env, isRead ? variableOptions(args) : []);
        if (isRead)
            return this.#read(owner, site);
        if (member)
            return this.#init(member, site, args);
        // A hook, or Terragrunt's provider cache, may count on the init.
        const canWait = (0,_terragrunt_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .isBackendOnly */ .dW)(cwd) || (owner.unit?.facts().hookCommands.length === 0 && !env.TG_PROVIDER_CACHE);
        if (!canWait)
            return stage.init(owner, site, args);
        this.#pendingInits.set(cwd, { site, args });
        return _visit_js__WEBPACK_IMPORTED_MODULE_5__/* .SUCCESS */ .q;
    }
    #isPlanFile(arg) {
        return this.planFile !== undefined && (arg === this.planFile || arg === `-out=${this.planFile}`);
    }
    async #read(upstream, site) {
        const [first] = this.#members.values();
        try {
            const outputs = first?.visit.answers?.get(upstream.id) ??
                (await this.#around.outputs.read(upstream, site, this.#pendingInits.get(site.cwd)));
            this.reads.set(upstream.id, outputs);
            this.#notePrepared();
            return { ..._visit_js__WEBPACK_IMPORTED_MODULE_5__/* .SUCCESS */ .q, stdout: (0,_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyExact */ .zX)(outputs) };
        }
        catch (error) {
            this.readError = `The outputs of ${upstream.path} could not be read: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`;
            // Not the engine's words, some of which make Terragrunt go on with mocks.
            return (0,_visit_js__WEBPACK_IMPORTED_MODULE_5__/* .refusal */ .x)(`The outputs of ${upstream.path} could not be read.`);
        }
    }
    #notePrepared() {
        const hasAll = ({ visit, folder }) => folder !== undefined || visit.unit.dependencies.every(({ id }) => this.reads.has(id));
        if ([...this.#members.values()].every(hasAll))
            this.#events.prepared?.();
    }
    async #init(member, site, args) {
        const { stage } = this.#around;
        member.folder = site.cwd;
        this.#notePrepared();
        member.last = await stage.init(member.visit.unit, site, args, member.visit.lockFile);
        member.initialisedAt = stage.now();
        return { ...member.last, stdout: '' };
    }
    async #arrive(member, { args, cwd, env }) {
        const { stage, index } = this.#around;
        const { visit, initialisedAt } = member;
        member.folder = cwd;
        this.#notePrepared();
        if (initialisedAt === undefined) {
            // What an earlier run left here may point at another backend.
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(cwd, _terragrunt_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .INIT_MARKER */ .WV), '');
            member.startOver = true;
            return (0,_visit_js__WEBPACK_IMPORTED_MODULE_5__/* .refusal */ .x)('Terragrunt did not run init.');
        }
        if (this.#members.size > 1) {
            const units = [...this.#members.values()].map((other) => other.visit.unit);
            const isDirect = new Set(units.flatMap(({ dependencies }) => dependencies.map(({ id }) => id)));
            const isUnseen = (id) => !isDirect.has(id) && !units.some((unit) => index.reaches(unit, id));
            member.startOver = [...this.reads.keys()].some(isUnseen);
            if (member.startOver)
                return (0,_visit_js__WEBPACK_IMPORTED_MODULE_5__/* .refusal */ .x)('One of these units has a dependency that detection did not see.');
        }
        if (this.readError !== undefined)
            return (0,_visit_js__WEBPACK_IMPORTED_MODULE_5__/* .refusal */ .x)(this.readError);
        const options = args.slice(1).filter((arg) => !this.#isPlanFile(arg));
        const site = await stage.siteOf(visit.unit, cwd, env, variableOptions(options));
        member.arrived = true;
        member.last = await visit
            .work({ site, options, initialisedAt, reads: this.readsOf(member) })
            .catch((error) => (0,_visit_js__WEBPACK_IMPORTED_MODULE_5__/* .refusal */ .x)((0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)));
        if (member.last.exitCode === 0)
            this.#events.succeeded?.(member);
        return member.last;
    }
}


/***/ }),

/***/ 65170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ outputsDigest),
/* harmony export */   jM: () => (/* binding */ parseExact),
/* harmony export */   uO: () => (/* binding */ mayHoldLongNumber),
/* harmony export */   vS: () => (/* binding */ parsePlan),
/* harmony export */   zX: () => (/* binding */ stringifyExact),
/* harmony export */   zr: () => (/* binding */ isExactNumber)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67729);

/** Stands in for a number that a double would round, such as a 19-digit id, and keeps its digits. */
const EXACT = '\0number:';
const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.]{15,}(?:[eE][+-]?\d+)?/g;
function mayHoldLongNumber(text) {
    return /[:,[]\s*-?\d[\d.]{15}/.test(text);
}
function parseKeeping(text, keep) {
    if (!mayHoldLongNumber(text))
        return JSON.parse(text);
    const rewrite = (token) => (token.startsWith('"') ? token : JSON.stringify(keep(token)));
    return JSON.parse(text.replace(STRING_OR_LONG_NUMBER, rewrite));
}
/** For JSON that holds outputs, which a dependent must get digit for digit. */
function parseExact(text) {
    return parseKeeping(text, (digits) => EXACT + digits);
}
/** An integer that a double would round becomes the string of its digits, to be shown and compared as it is. */
function parsePlan(text) {
    const isRounded = (digits) => /^-?\d+$/.test(digits) && !Number.isSafeInteger(Number(digits));
    return parseKeeping(text, (digits) => (isRounded(digits) ? digits : Number(digits)));
}
function stringifyExact(value) {
    return JSON.stringify(value).replace(/(?<!\\)"\\u0000number:([\d.eE+-]+)"/g, '$1');
}
function isExactNumber(value) {
    return typeof value === 'string' && value.startsWith(EXACT);
}
/** Equal for two sets of outputs that give a dependent the same values. */
function outputsDigest(outputs, consumed) {
    const names = [...(consumed === 'all' ? Object.keys(outputs) : consumed)].sort();
    const values = names.map((name) => [name, outputs[name]?.type, outputs[name]?.value]);
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonDigest */ .jW)(values);
}


/***/ }),

/***/ 11840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ holdsResources),
/* harmony export */   y: () => (/* binding */ stateInPlan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65170);


function holdsResources({ resources = [] }) {
    return resources.some(({ mode, instances = [] }) => mode === 'managed' && instances.length > 0);
}
/**
 * The state that a saved plan was made from, which costs no process to read. `tfstate-prev` is the state as it
 * was stored, and `tfstate` has its serial. Undefined when the plan is encrypted or in a format that we do not know.
 */
async function stateInPlan(file, entry) {
    const zip = node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(file);
    if (zip.toString('latin1', 0, 2) !== 'PK')
        return undefined;
    const { unzipSync } = await __webpack_require__.e(/* import() */ 1306).then(__webpack_require__.bind(__webpack_require__, 51306));
    const bytes = unzipSync(zip, { filter: ({ name }) => name === entry })[entry];
    if (!bytes)
        return undefined;
    const state = (0,_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExact */ .jM)(Buffer.from(bytes).toString());
    return state.version === 4 ? state : undefined;
}


/***/ }),

/***/ 74460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ changeKey)
/* harmony export */ });
// What `show -json PLAN` and `output -json` print, as far as Terrace reads it. It holds secrets in clear.
/** Tells the objects of one plan apart. */
function changeKey({ address, deposed = '' }) {
    return `${address} ${deposed}`;
}


/***/ }),

/***/ 23245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ clearCache),
/* harmony export */   Lr: () => (/* binding */ folderHash),
/* harmony export */   UK: () => (/* binding */ isGenerated),
/* harmony export */   WV: () => (/* binding */ INIT_MARKER),
/* harmony export */   WZ: () => (/* binding */ unitFolderOf),
/* harmony export */   XJ: () => (/* binding */ sourceRootOf),
/* harmony export */   Zx: () => (/* binding */ initialisedFolders),
/* harmony export */   dW: () => (/* binding */ isBackendOnly)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44801);




// Terragrunt runs the engine in DOWNLOAD_DIR/<hash of the unit's folder>/<hash of its source>/<subfolder>.
const CACHE = '.terragrunt-cache';
const HASHES = /^(.*?)\/([\w-]{27})\/[\w-]{27}(?=\/|$)/;
/** Makes Terragrunt run init in the working folder that holds it. */
const INIT_MARKER = '.terragrunt-init-required';
/** Whether a file starts with the signature of a `generate` block. */
function isGenerated(content) {
    return content.slice(0, 200).includes('Generated by Terragrunt');
}
function folderHash(folder) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(folder).digest('base64url');
}
/** A folder with nothing but a backend, which Terragrunt makes in order to read an upstream's outputs. */
function isBackendOnly(cwd) {
    return /\/\.terragrunt-cache\/\d+$/.test(cwd);
}
/** The folder of the unit that the engine is called for. `byHash` is needed when a unit sets `download_dir`. */
function unitFolderOf(cwd, byHash) {
    if (isBackendOnly(cwd))
        return node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(cwd));
    const names = cwd.split('/');
    for (const [index, name] of names.entries()) {
        if (name.length !== 27 || names[index + 1]?.length !== 27)
            continue;
        const beside = names.slice(0, index - 1).join('/');
        const folder = folderHash(beside) === name ? beside : byHash(name);
        if (folder)
            return folder;
    }
    return cwd;
}
/** The top of the copied source that holds a working folder, or the folder itself when it is no copy. */
function sourceRootOf(cwd) {
    return HASHES.exec(cwd)?.[0] ?? cwd;
}
const isDataFolder = (folder) => node_path__WEBPACK_IMPORTED_MODULE_2___default().basename(folder) === '.terraform';
/** The unit's working folders that an earlier run has initialised. */
function initialisedFolders(unitFolder) {
    const cached = [...(0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(unitFolder, CACHE), (folder) => !isDataFolder(folder))];
    const found = [node_path__WEBPACK_IMPORTED_MODULE_2___default().join(unitFolder, '.terraform'), ...cached.map(([file]) => file).filter(isDataFolder)];
    return found.filter((folder) => node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(folder)).map((folder) => node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(folder));
}
/** A local backend may give its file any name, and every state, even an encrypted one, has a lineage. */
function isState(file) {
    return node_path__WEBPACK_IMPORTED_MODULE_2___default().basename(file).includes('.tfstate') || node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(file).includes('"lineage":');
}
/** Removes what was generated and initialised for another environment. A local state is kept. */
function clearCache(unitFolder) {
    node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(unitFolder, '.terraform'), { recursive: true, force: true });
    const folders = [];
    for (const [file, entry] of (0,_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(unitFolder, CACHE), () => true)) {
        const isDisposable = entry.isDirectory()
            ? isDataFolder(file) || entry.name === '.git'
            : !entry.isFile() || !isState(file);
        if (isDisposable)
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(file, { recursive: true, force: true });
        else if (entry.isDirectory())
            folders.push(file);
    }
    // Terragrunt takes even an empty folder for a clone to update, which fails when the source has no ref.
    for (const folder of folders.reverse())
        if (node_fs__WEBPACK_IMPORTED_MODULE_1___default().readdirSync(folder).length === 0)
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmdirSync(folder);
}


/***/ }),

/***/ 70624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ TerragruntQueue),
/* harmony export */   d: () => (/* binding */ hasUnknownOrigin)
/* harmony export */ });
/* harmony import */ var _detect_unit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38207);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58382);
/* harmony import */ var _secrets_job_credentials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42075);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10404);
/* harmony import */ var _scheduler_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86573);
/* harmony import */ var _terragrunt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36446);
/* harmony import */ var _tool_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6096);







/** Credentials are taken for all the units of a process at its start, so the last must not wait for too long. */
const UNITS_PER_SLOT = 10;
function hasUnknownOrigin(unit) {
    return !unit.facts().origins.inputs || (0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .originsOf */ .TZ)(unit).some(({ source }) => source.kind === 'unknown');
}
const hasHooks = (unit) => unit.facts().hookCommands.length > 0;
/**
 * Starts Terragrunt for the visits that are due. Starting it costs as much as a small plan, so those that have
 * queued up share a process. Sharing only ever saves time: a unit that it does not bring to the engine runs again alone.
 */
class TerragruntQueue {
    #around;
    #inits;
    #tickets = new Set();
    #running = new Set();
    /**
     * To read an upstream that has no `remote_state` block, Terragrunt copies and generates its files anew, which
     * would break another process that is doing the same.
     */
    preparing = (0,_scheduler_js__WEBPACK_IMPORTED_MODULE_4__/* .limiter */ .TA)(1);
    #isPreparing = false;
    #active = 0;
    #canShare = true;
    constructor(around, inits) {
        this.#around = around;
        this.#inits = inits;
    }
    visit(visit) {
        const { unit, command, options, answers } = visit;
        const { stage } = this.#around;
        const canShare = !hasHooks(unit) &&
            !hasUnknownOrigin(unit) &&
            !answers &&
            !options.includes('-destroy') &&
            (0,_terragrunt_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlainPath */ .qW)(unit.path) &&
            // Terragrunt before 1.0 mixed up the credentials of units that it ran together.
            !(0,_secrets_job_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .hasAuthProvider */ .M5)(stage.environmentOf(unit));
        const environment = Object.keys(unit.variables).length > 0 || this.#around.index.isShared(unit) ? unit.environment : '';
        const kind = JSON.stringify([command, options, environment, stage.engineOf(unit)]);
        return new Promise((end) => this.#enqueue({ visit, kind: canShare ? kind : undefined, attempts: 0, end }));
    }
    /** A visit can end before its process does. */
    async idle() {
        while (this.#running.size > 0)
            await Promise.all(this.#running);
    }
    #enqueue(ticket) {
        this.#tickets.add(ticket);
        this.#startSoon();
    }
    /** Not at once, so that units which become due together are seen together. */
    #startSoon() {
        setImmediate(() => {
            while (!this.#isPreparing && this.#start())
                ;
        });
    }
    #start() {
        const { parallelism } = this.#around.stage.context;
        const [first] = this.#tickets;
        const kind = this.#canShare ? first?.kind : undefined;
        // With no hook, nothing but the engine does any work, so Terragrunt may start before a slot is free.
        if (!first || this.#active >= parallelism + (kind === undefined ? 0 : 1))
            return false;
        const batch = [];
        for (const ticket of kind === undefined ? [first] : this.#tickets) {
            if (ticket.kind === first.kind)
                batch.push(ticket);
            if (batch.length >= parallelism * UNITS_PER_SLOT)
                break;
        }
        for (const ticket of batch)
            this.#tickets.delete(ticket);
        this.#active += batch.length;
        const running = this.#run(first, batch).finally(() => this.#running.delete(running));
        this.#running.add(running);
        return true;
    }
    async #run(first, batch) {
        const { stage } = this.#around;
        const open = new Map(batch.map((ticket) => [{ visit: ticket.visit }, ticket]));
        const members = [...open.keys()];
        const finish = (member, result) => {
            const ticket = open.get(member);
            if (!ticket || !open.delete(member))
                return;
            this.#active--;
            if (result === 'again')
                this.#enqueue({ ...ticket, kind: undefined, attempts: ticket.attempts + 1 });
            else
                ticket.end({ ...result, folder: member.folder, reads: invocation.readsOf(member) });
            this.#startSoon();
        };
        const turn = this.#takeTurn(members);
        const invocation = new _invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .Invocation */ .p(this.#around, first.visit.unit, members, {
            prepared: turn.release,
            succeeded(member) {
                if (!hasHooks(member.visit.unit))
                    finish(member, { outcome: 'done', error: '' });
            },
        });
        let outcome;
        try {
            await turn.granted;
            for (const { visit } of members)
                this.#inits.beforeVisit(visit.unit);
            const { command, options, planFile, unit } = first.visit;
            const words = ['--', command, ...options, command === 'plan' ? `-out=${planFile}` : planFile];
            const paths = members.map(({ visit }) => visit.unit.path);
            outcome = await (paths.length > 1
                ? invocation.run(['run', ...(0,_terragrunt_js__WEBPACK_IMPORTED_MODULE_1__/* .severalUnits */ .IQ)(paths), ...words], stage.root)
                : invocation.run(['run', ...words], stage.folderOf(unit)));
        }
        catch (error) {
            outcome = { exitCode: 1, stdout: '', stderr: (0,_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error) };
        }
        turn.release();
        const isShared = members.length > 1;
        if (isShared && members.every(({ folder }) => folder === undefined))
            this.#canShare = false;
        for (const [member, { attempts }] of [...open]) {
            const { arrived, last, startOver } = member;
            const mayRepeat = !stage.context.signal.aborted && attempts < 2;
            if (mayRepeat && !arrived && (isShared || startOver))
                finish(member, 'again');
            else if (last && last.exitCode !== 0)
                finish(member, { outcome: 'failed', error: last.stderr });
            else if (outcome.exitCode === 0 && !startOver && invocation.readError === undefined) {
                // Terragrunt also exits 0 when an `errors` block ignores what kept it from the engine.
                const wasQuiet = arrived || (member.folder === undefined && outcome.stderr.trim() === '');
                finish(member, {
                    outcome: arrived ? 'done' : wasQuiet ? 'excluded' : 'failed',
                    error: (0,_tool_output_js__WEBPACK_IMPORTED_MODULE_2__/* .printedBy */ .e_)(outcome),
                });
            }
            else
                finish(member, { outcome: 'failed', error: invocation.readError ?? (0,_tool_output_js__WEBPACK_IMPORTED_MODULE_2__/* .printedBy */ .e_)(outcome) });
        }
    }
    #takeTurn(members) {
        const isReadInPeace = ({ id }) => this.#around.index.unit(id)?.facts().hasRemoteState;
        if (members.every(({ visit }) => visit.unit.dependencies.every(isReadInPeace))) {
            return { granted: Promise.resolve(), release: () => undefined };
        }
        this.#isPreparing = true;
        let release = () => undefined;
        const released = new Promise((resolve) => (release = resolve));
        const granted = new Promise((grant) => {
            void this.preparing(async () => {
                grant();
                await released;
                this.#isPreparing = false;
                this.#startSoon();
            });
        });
        return { granted, release };
    }
}


/***/ }),

/***/ 36446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   De: () => (/* binding */ writeReader),
/* harmony export */   IQ: () => (/* binding */ severalUnits),
/* harmony export */   Nh: () => (/* binding */ terragruntVersion),
/* harmony export */   Z_: () => (/* binding */ RENDER),
/* harmony export */   qW: () => (/* binding */ isPlainPath),
/* harmony export */   wH: () => (/* binding */ readRendered),
/* harmony export */   wk: () => (/* binding */ runTerragrunt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45456);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35221);
/* harmony import */ var _tool_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6096);





/** Settings that would bypass the shim, run other units or other code than the commit's, or log secrets. */
const OVERRIDDEN = new RegExp(`^(TG|TERRAGRUNT)_(${[
    'DOWNLOAD(_DIR)?|(DEPENDENCY_)?FETCH_(DEPENDENCY_)?OUTPUT_FROM_STATE|EXPERIMENTAL_ENGINE|EXPERIMENT_MODE|TF_?PATH',
    'ALL|GRAPH|FILTER.*|QUEUE_.*|(IN|EX)CLUDE_.*|FAIL_FAST|PARALLELISM|WORKING_DIR|CONFIG|SOURCE|(NO_)?AUTO_(INIT|APPROVE)',
    '(JSON_)?OUT_DIR|CTX_.*|REPORT_.*|LOG_.*|(TF_)?JSON_LOG|(INPUTS_)?DEBUG(_INPUTS)?',
].join('|')})$`);
const BYPASSING_EXPERIMENTS = ['dependency-fetch-output-from-state', 'iac-engine'];
function terragruntEnvironment(env) {
    const experiments = env.TG_EXPERIMENT?.split(',').filter((name) => !BYPASSING_EXPERIMENTS.includes(name.trim()));
    return {
        ...(0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutVariables */ .KC)(env, OVERRIDDEN),
        TG_EXPERIMENT: experiments?.join(',') || undefined,
        TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
        TG_NO_ENGINE: 'true',
        TG_NON_INTERACTIVE: 'true',
        TG_NO_COLOR: 'true',
        TG_LOG_LEVEL: 'error',
        TG_LOG_CUSTOM_FORMAT: '%msg',
        TG_TF_FORWARD_STDOUT: 'true',
    };
}
function runTerragrunt(args, { cwd, env, signal, shim }) {
    const program = (0,_engine_js__WEBPACK_IMPORTED_MODULE_2__/* .requireProgram */ .qi)('terragrunt', env, cwd);
    return (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R3)(program, args, {
        cwd,
        env: { ...terragruntEnvironment(env), PWD: cwd, ...shim },
        signal,
    });
}
/** A path that means only itself in a filter. */
function isPlainPath(unitPath) {
    return /^[\w./-]+$/.test(unitPath) && unitPath !== '.' && !unitPath.includes('...');
}
/** One process for several units that do not depend on each other. Older versions refuse these flags. */
function severalUnits(unitPaths) {
    return [
        '--all',
        '--no-filters-file',
        '--no-stack-generate',
        '--summary-disable',
        '--queue-ignore-dag-order',
        '--queue-ignore-errors',
        `--parallelism=${unitPaths.length}`,
        ...unitPaths.map((unitPath) => `--filter=./${unitPath}`),
    ];
}
/** A unit of our own in `folder`. Rendering it makes Terragrunt fetch the outputs of `upstreams`. */
function writeReader(folder, upstreams) {
    const literal = (text) => JSON.stringify(text).replace(/([$%])\{/g, '$1$1{');
    const blocks = upstreams.map((upstream, index) => `dependency "u${index}" {\n  config_path = ${literal(upstream)}\n  mock_outputs = {}\n}\n`);
    node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, 'terragrunt.hcl'), blocks.join(''));
}
const RENDER = ['render', '--json'];
/** What `render` says that the repository alone cannot. The rest of it holds secrets. */
function readRendered(outcome) {
    if (outcome.exitCode !== 0)
        throw (0,_tool_output_js__WEBPACK_IMPORTED_MODULE_4__/* .toolFailure */ .Lu)('terragrunt render', { ...outcome, stdout: '' });
    const stdout = outcome.stdout.slice(outcome.stdout.search(/^\{"/m));
    const { skip, exclude, terraform_binary } = (0,_tool_output_js__WEBPACK_IMPORTED_MODULE_4__/* .parseOutput */ .Fw)('terragrunt render', {
        ...outcome,
        stdout: stdout.trimEnd().endsWith('}') ? stdout : '',
    });
    const covers = exclude?.actions?.some((action) => /^(all|all_except_output|plan|apply)$/i.test(action));
    return {
        excluded: skip === true || (exclude?.if === true && covers === true),
        engine: terraform_binary || undefined,
    };
}
async function terragruntVersion(options) {
    const outcome = await runTerragrunt(['--version'], options);
    const version = /version (\S+)/.exec(outcome.stdout)?.[1];
    if (version)
        return version;
    throw (0,_tool_output_js__WEBPACK_IMPORTED_MODULE_4__/* .toolFailure */ .Lu)('terragrunt --version', outcome);
}


/***/ }),

/***/ 17986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ versionFromFiles),
/* harmony export */   RJ: () => (/* binding */ versionPlaces),
/* harmony export */   js: () => (/* binding */ ownVersionFile),
/* harmony export */   y: () => (/* binding */ exactVersion)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58382);

const managedName = (tool) => (tool === 'tofu' ? 'opentofu' : tool);
function ownVersionFile(tool) {
    return `.${managedName(tool)}-version`;
}
/** Where tenv, tfenv, tgenv, asdf and mise name a tool's version. The first that does holds. */
function versionPlaces(tool) {
    const name = managedName(tool);
    const inToml = new RegExp(`^\\s*"?${name}"?\\s*=\\s*(?:\\[\\s*|\\{.*?version\\s*=\\s*)?["']([^"']+)`, 'm');
    return [
        [ownVersionFile(tool), /^\s*([^#\s]+)/m],
        ['.tool-versions', new RegExp(`^\\s*${name}[ \\t]+([^#\\s]+)`, 'm')],
        ['mise.toml', inToml],
        ['.mise.toml', inToml],
    ];
}
/** `read` gives a file at the repository root. */
function versionFromFiles(tool, read) {
    for (const [file, pattern] of versionPlaces(tool)) {
        const version = pattern.exec(read(file) ?? '')?.[1];
        if (version)
            return exactVersion(tool, version, file);
    }
    return undefined;
}
/** A saved plan applies only with the version that made it, so a range could change between the two jobs. */
function exactVersion(tool, text, source) {
    const version = /^v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/.exec(text)?.[1];
    if (version)
        return { version, source };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .TerraceError */ .HR(`${source} asks for ${tool} ${JSON.stringify(text)}. Name an exact version, such as 1.2.3, so that plan and apply use the same one.`);
}


/***/ }),

/***/ 79075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ SUCCESS),
/* harmony export */   x: () => (/* binding */ refusal)
/* harmony export */ });
const SUCCESS = { exitCode: 0, stdout: '', stderr: '' };
function refusal(reason) {
    return { exitCode: 1, stdout: '', stderr: `${reason}\n` };
}


/***/ }),

/***/ 13521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ Workshop)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
var external_node_fs_default = /*#__PURE__*/__webpack_require__.n(external_node_fs_);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/shared/detect/catalog.ts + 4 modules
var catalog = __webpack_require__(32274);
// EXTERNAL MODULE: ./src/shared/detect/unit.ts
var detect_unit = __webpack_require__(38207);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(58382);
// EXTERNAL MODULE: ./src/shared/runner/backend.ts
var backend = __webpack_require__(80268);
// EXTERNAL MODULE: ./src/shared/if-present.ts
var if_present = __webpack_require__(24768);
// EXTERNAL MODULE: ./src/shared/terragrunt/file-kinds.ts
var file_kinds = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/shared/runner/terragrunt-cache.ts
var terragrunt_cache = __webpack_require__(23245);
;// CONCATENATED MODULE: ./src/shared/runner/stale-code.ts





const writtenAt = (file) => external_node_fs_default().statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
/**
 * Terragrunt leaves a file in its cache after the `generate` block is gone, and keeps one whose block says `skip`.
 * A plan would then be of other code than the commit's. `root` is the checkout's.
 */
function dropStaleCode(unit, workingFolder, root) {
    if (workingFolder === external_node_path_default().resolve(root, unit.path))
        return;
    const { origins, generatedFiles, rootModule, source, hookCommands } = unit.facts();
    const copy = (0,terragrunt_cache/* sourceRootOf */.XJ)(workingFolder);
    // Terragrunt writes it once it has fetched the source, and fetches again when it is missing.
    const receipt = external_node_path_default().join(copy, '.terragrunt-source-version');
    // Terragrunt cannot update a clone that has no ref.
    const canFetch = /[?&]ref=/.test(source?.text ?? '') || !external_node_fs_default().existsSync(external_node_path_default().join(copy, '.git'));
    const isRewritten = (name) => origins.generated.has(name) &&
        !generatedFiles.some((file) => file.path === name && file.ifExists === 'skip');
    function isAdded(name) {
        const isIn = (folder) => external_node_fs_default().existsSync(external_node_path_default().resolve(root, folder, name));
        if (rootModule !== undefined)
            return !isIn(rootModule) && !isIn(unit.path);
        const file = external_node_path_default().join(workingFolder, name);
        const delay = writtenAt(file) - writtenAt(receipt);
        if (isIn(unit.path) || delay < 0)
            return false;
        // With `disable_signature` it looks like a file of the source or of a hook, which only a fetch brings back.
        if (canFetch || (0,terragrunt_cache/* isGenerated */.UK)(external_node_fs_default().readFileSync(file)))
            return true;
        const isCloned = (0,if_present/* bytesIfPresent */.O)(external_node_path_default().join(copy, '.git/index'))?.includes(`${name}\0`) ?? true;
        return delay > 0 && !isCloned && hookCommands.length === 0;
    }
    const stale = external_node_fs_default().readdirSync(workingFolder, { withFileTypes: true })
        .filter((entry) => entry.isFile() && ((0,file_kinds/* isModuleCode */._)(entry.name) || (0,file_kinds/* isVariablesFile */.qk)(entry.name)))
        .filter(({ name }) => !isRewritten(name) && isAdded(name));
    // Terragrunt also misses a change behind a symbolic link, and a local source is cheap to copy again.
    if (stale.length === 0 && rootModule === undefined)
        return;
    for (const { name } of stale)
        external_node_fs_default().rmSync(external_node_path_default().join(workingFolder, name));
    // One of them may have stood in for a file of the source.
    if (canFetch)
        external_node_fs_default().rmSync(receipt, { force: true });
}

;// CONCATENATED MODULE: ./src/shared/runner/earlier-inits.ts





const dataOf = (folder) => external_node_path_default().join(folder, '.terraform');
const asideOf = (folder) => external_node_path_default().join(folder, '.terraform-set-aside');
/** Terragrunt would trust an earlier init, even though the code, the backend or the lock file has changed since. */
class EarlierInits {
    #stage;
    /** The working folders whose init is set aside, by their unit's path. */
    #aside = new Map();
    constructor(stage) {
        this.#stage = stage;
    }
    /**
     * For a unit whose outputs may be read. Terragrunt reads a `remote_state` from an initialised folder without a
     * look at the configuration, so that folder must not look initialised. Its providers are kept for later.
     */
    beforeReading(unit) {
        const { root } = this.#stage;
        const env = this.#stage.environmentOf(unit);
        // A state in the folder itself can be read in no other way.
        const holdsState = (cwd) => unit.facts().backend?.type === 'local' && (0,backend/* stateAddress */.o)({ cwd, env }, root).isRelative;
        const folders = this.#requireInit(unit).filter((cwd) => unit.facts().hasRemoteState && !holdsState(cwd));
        if (folders.length > 0)
            this.#aside.set(unit.path, folders);
        for (const folder of folders) {
            external_node_fs_default().rmSync(asideOf(folder), { recursive: true, force: true });
            external_node_fs_default().renameSync(dataOf(folder), asideOf(folder));
        }
    }
    beforeVisit(unit) {
        this.#putBack(unit.path);
        this.#requireInit(unit);
    }
    close() {
        for (const unitPath of this.#aside.keys())
            this.#putBack(unitPath);
    }
    #requireInit(unit) {
        const folders = (0,terragrunt_cache/* initialisedFolders */.Zx)(this.#stage.folderOf(unit));
        for (const folder of folders) {
            dropStaleCode(unit, folder, this.#stage.root);
            const marker = external_node_path_default().join(folder, terragrunt_cache/* INIT_MARKER */.WV);
            this.#stage.borrowed.borrow(marker);
            external_node_fs_default().writeFileSync(marker, '');
        }
        return folders;
    }
    #putBack(unitPath) {
        for (const folder of this.#aside.get(unitPath) ?? []) {
            if (external_node_fs_default().existsSync(dataOf(folder)))
                external_node_fs_default().rmSync(asideOf(folder), { recursive: true, force: true });
            else if (external_node_fs_default().existsSync(asideOf(folder)))
                external_node_fs_default().renameSync(asideOf(folder), dataOf(folder));
        }
        this.#aside.delete(unitPath);
    }
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
var external_node_net_default = /*#__PURE__*/__webpack_require__.n(external_node_net_);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
var external_node_readline_default = /*#__PURE__*/__webpack_require__.n(external_node_readline_);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/shared/shell.ts
var shell = __webpack_require__(31907);
// EXTERNAL MODULE: ./src/shared/runner/process.ts
var runner_process = __webpack_require__(35221);
// EXTERNAL MODULE: ./src/shared/runner/tool-output.ts
var tool_output = __webpack_require__(6096);
;// CONCATENATED MODULE: ./src/shared/runner/engine-shim.ts









const INVOCATION = 'TERRACE_INVOCATION';
/**
 * It announces itself on one pipe, sleeps on another, and then runs the reply. Its variables are read from
 * /proc where there is one, because dash drops those whose names hold a hyphen, as an input's may.
 */
const script = (folder) => `#!/bin/sh
trap '' INT
call=${(0,shell/* shellQuote */.Z)(folder)}/$$
kill -0 ${process.pid} && mkfifo "$call.wake" || exit 1
[ -r /proc/$$/environ ] || env -0 >"$call.env"
cd -P . && printf '%s\\0' "$PWD" "$@" >"$call.args"
echo $$ >${(0,shell/* shellQuote */.Z)(external_node_path_default().join(folder, 'calls'))}
read -r _ <"$call.wake"
trap - INT
. "$call.reply"
`;
const fieldsOf = (file) => external_node_fs_default().readFileSync(file, 'utf8').split('\0').slice(0, -1);
/** Opening a pipe in the blocking way would hang this process for good if the reader had been killed. */
async function openForWriting(pipe, reader) {
    for (;;) {
        try {
            return external_node_fs_default().openSync(pipe, (external_node_fs_default()).constants.O_WRONLY | (external_node_fs_default()).constants.O_NONBLOCK);
        }
        catch (error) {
            if (error.code !== 'ENXIO')
                throw error;
            process.kill(reader, 0);
            await (0,promises_.setTimeout)(1);
        }
    }
}
/** A program for Terragrunt to run in place of the engine. Each call is answered in this process. */
class EngineShim {
    #folder;
    #calls;
    #listeners = new Map();
    #count = 0;
    constructor(folder) {
        this.#folder = folder;
        // Open for writing too, so that the pipe does not end between two calls.
        const fd = external_node_fs_default().openSync(external_node_path_default().join(folder, 'calls'), (external_node_fs_default()).constants.O_RDWR | (external_node_fs_default()).constants.O_NONBLOCK);
        this.#calls = new (external_node_net_default()).Socket({ fd, writable: false });
        external_node_readline_default().createInterface(this.#calls).on('line', (pid) => {
            // A shim that cannot be served has died, which Terragrunt reports.
            this.#serve(pid).catch(() => undefined);
        });
    }
    /** `folder` must be private, since replies hold outputs. */
    static async open(folder, env) {
        external_node_fs_default().writeFileSync(external_node_path_default().join(folder, 'engine'), script(folder), { mode: 0o700 });
        const made = await (0,runner_process/* runProcess */.R3)('mkfifo', ['calls'], {
            cwd: folder,
            env: { PATH: `${env.PATH ?? ''}:/usr/bin:/bin` },
        });
        if (made.exitCode !== 0)
            throw (0,tool_output/* toolFailure */.Lu)('mkfifo', made);
        return new EngineShim(folder);
    }
    /** Runs `start` with the variables that send engine calls to `answer`, and waits for the last answer too. */
    async during(answer, start) {
        const id = String(this.#count++);
        const answers = [];
        this.#listeners.set(id, (call) => {
            const reply = answer(call);
            answers.push(reply);
            return reply;
        });
        try {
            return await start({ [INVOCATION]: id, TG_TF_PATH: external_node_path_default().join(this.#folder, 'engine') });
        }
        finally {
            this.#listeners.delete(id);
            await Promise.allSettled(answers);
        }
    }
    close() {
        this.#calls.destroy();
    }
    async #serve(pid) {
        const file = (suffix) => external_node_path_default().join(this.#folder, `${pid}.${suffix}`);
        const wake = await openForWriting(file('wake'), Number(pid));
        try {
            external_node_fs_default().rmSync(file('wake'));
            external_node_fs_default().rmSync(file('reply'), { force: true });
            const reply = await this.#answer(file, pid).catch((error) => ({
                exitCode: 1,
                stdout: '',
                stderr: `${(0,errors/* messageOf */.bD)(error)}\n`,
            }));
            const lines = 'become' in reply
                ? [`exec ${(0,shell/* shellQuote */.Z)(reply.become)} "$@"`]
                : [
                    `printf %s ${(0,shell/* shellQuote */.Z)(reply.stdout)}`,
                    `printf %s ${(0,shell/* shellQuote */.Z)(reply.stderr)} >&2`,
                    `exit ${reply.exitCode ?? 1}`,
                ];
            external_node_fs_default().writeFileSync(file('reply'), lines.join('\n'));
        }
        finally {
            external_node_fs_default().closeSync(wake);
        }
    }
    async #answer(file, pid) {
        const [cwd = '', ...args] = fieldsOf(file('args'));
        const pairs = fieldsOf(external_node_fs_default().existsSync(file('env')) ? file('env') : `/proc/${pid}/environ`);
        const env = Object.fromEntries(pairs.map((pair) => [pair.slice(0, pair.indexOf('=')), pair.slice(pair.indexOf('=') + 1)]));
        const listener = this.#listeners.get(env[INVOCATION] ?? '');
        if (!listener)
            throw new Error(`The engine was called without ${INVOCATION}, or after its unit had ended.`);
        return listener({ args, cwd, env });
    }
}

// EXTERNAL MODULE: ./src/shared/runner/invocation.ts
var invocation = __webpack_require__(10404);
// EXTERNAL MODULE: ./src/shared/runner/engine-commands.ts
var engine_commands = __webpack_require__(9755);
// EXTERNAL MODULE: ./src/shared/runner/engine.ts
var engine = __webpack_require__(45456);
;// CONCATENATED MODULE: ./src/shared/runner/root-visit.ts




/** Runs a plain Terraform or OpenTofu root module in its own folder. */
async function visitRoot(stage, visit, root) {
    const { unit, command } = visit;
    const cwd = stage.folderOf(unit);
    const env = stage.environmentOf(unit);
    const wasSelectedByHand = external_node_fs_default().existsSync(external_node_path_default().join((0,engine_commands/* dataFolder */.pS)({ cwd, env }), 'environment'));
    env.TF_WORKSPACE = root.workspace ?? env.TF_WORKSPACE ?? (wasSelectedByHand ? 'default' : undefined);
    const site = await stage.siteOf(unit, cwd, env, root.varFiles.map((file) => `-var-file=${file}`));
    const reads = new Map();
    const backend = root.backendConfig.map((setting) => `-backend-config=${setting}`);
    const args = ['init', ...backend, ...(0,engine_commands/* earlyVariables */.D7)(site)];
    let outcome = await stage.init(unit, site, args, visit.lockFile);
    // Init refuses a workspace that is new, while a plan or an apply makes it.
    if (/workspace ".*" does not exist/.test(outcome.stderr)) {
        outcome = await stage.init(unit, { ...site, env: { ...env, TF_WORKSPACE: 'default' } }, args, visit.lockFile);
    }
    if (outcome.exitCode === 0) {
        // From 1.11, OpenTofu holds a saved plan against the variables that it finds, so it must find the same.
        const takesVariables = command === 'plan' || (0,engine/* isAtLeast */.du)(site.version, 'OpenTofu', 11);
        const options = [...visit.options, ...(takesVariables ? site.variables : [])];
        outcome = await visit.work({ site, options, initialisedAt: stage.now(), reads });
    }
    return { outcome: outcome.exitCode === 0 ? 'done' : 'failed', error: outcome.stderr, folder: cwd, reads };
}

// EXTERNAL MODULE: ./src/shared/runner/scheduler.ts
var scheduler = __webpack_require__(86573);
// EXTERNAL MODULE: ./src/shared/runner/terragrunt-queue.ts
var terragrunt_queue = __webpack_require__(70624);
// EXTERNAL MODULE: ./src/shared/runner/terragrunt.ts
var terragrunt = __webpack_require__(36446);
;// CONCATENATED MODULE: ./src/shared/runner/turns.ts
/** Lets any amount of work run together while it is for one key, and makes work for another key wait. */
class Turns {
    #onChange;
    #waiting = new Map();
    #current;
    #running = 0;
    /** `onChange` runs between two turns, and before the first. */
    constructor(onChange) {
        this.#onChange = onChange;
    }
    async take(key, work) {
        while (this.#running > 0 && this.#current !== key) {
            const others = this.#waiting.get(key) ?? [];
            this.#waiting.set(key, others);
            await new Promise((resolve) => others.push(resolve));
        }
        this.#running++;
        try {
            if (this.#current !== key)
                this.#onChange(key);
            this.#current = key;
            return await work();
        }
        finally {
            this.#running--;
            // A little later, so that the dependents of what has just ended can stay in its turn.
            setImmediate(() => this.#wakeNext());
        }
    }
    #wakeNext() {
        if (this.#running > 0)
            return;
        for (const [key, others] of this.#waiting) {
            this.#waiting.delete(key);
            for (const wake of others)
                wake();
            return;
        }
    }
}

;// CONCATENATED MODULE: ./src/shared/runner/unit-index.ts



/** The units of a run and all their upstreams, found by id or by the folder in which the engine is called. */
class UnitIndex {
    #root;
    #catalog;
    #byId = new Map();
    #byPath = new Map();
    #byHash = new Map();
    #hasAll = false;
    constructor(root, catalog) {
        this.#root = root;
        this.#catalog = catalog;
    }
    /** Returns those of the units and their upstreams that were not known yet. */
    add(units) {
        const pending = [...units];
        const added = [];
        for (const unit of pending) {
            if (this.#byId.get(unit.id) === unit)
                continue;
            this.#byId.set(unit.id, unit);
            this.#byPath.set(unit.path, unit);
            this.#addFolder(unit);
            added.push(unit);
            for (const { id } of unit.dependencies) {
                const upstream = this.#byId.has(id) ? undefined : this.#catalog.unit(id);
                if (upstream)
                    pending.push(upstream);
            }
        }
        return added;
    }
    unit(id) {
        return this.#byId.get(id) ?? this.#catalog.unit(id);
    }
    /** The unit that the engine is called for in `cwd`, as `environment` sees it. It may be one that we do not know. */
    ownerOf(cwd, environment) {
        const folder = (0,terragrunt_cache/* unitFolderOf */.WZ)(cwd, (hash) => this.#byHash.get(hash) ?? this.#amongAll(hash));
        const name = { path: external_node_path_default().relative(this.#root, folder) || '.', environment };
        const unit = this.unit((0,detect_unit/* unitId */.KF)(name)) ?? this.#byPath.get(name.path);
        return { id: unit?.id ?? (0,detect_unit/* unitId */.KF)(name), path: name.path, unit };
    }
    /** Whether the unit's folder is deployed to another environment too. */
    isShared({ path, environment }) {
        const { environments, roots } = this.#catalog.settings;
        const names = [environments, ...roots.map((root) => root.environments ?? {})].flatMap(Object.keys);
        return names.some((name) => name !== environment && this.#catalog.unit((0,detect_unit/* unitId */.KF)({ path, environment: name })));
    }
    /** Whether detection knows that `unit` depends on `id`, however indirectly. */
    reaches(unit, id) {
        const seen = new Set([unit.id]);
        for (const next of seen) {
            for (const upstream of this.unit(next)?.dependencies ?? [])
                seen.add(upstream.id);
            if (seen.has(id))
                return true;
        }
        return false;
    }
    #addFolder(unit) {
        const folder = external_node_path_default().resolve(this.#root, unit.path);
        this.#byHash.set((0,terragrunt_cache/* folderHash */.Lr)(folder), folder);
    }
    #amongAll(hash) {
        if (!this.#hasAll)
            for (const unit of this.#catalog.units())
                this.#addFolder(unit);
        this.#hasAll = true;
        return this.#byHash.get(hash);
    }
}

;// CONCATENATED MODULE: ./src/shared/runner/upstream-outputs.ts





/** What Terragrunt is told when it asks for an upstream's outputs. Each state is read at most once. */
class UpstreamOutputs {
    #stage;
    #onRead;
    #answers = new Map();
    constructor(stage, onRead) {
        this.#stage = stage;
        this.#onRead = onRead;
    }
    set(id, outputs) {
        this.#answers.set(id, Promise.resolve(outputs));
    }
    forget(id) {
        this.#answers.delete(id);
    }
    get(id) {
        return this.#answers.get(id);
    }
    /** Reads the state through the folder and the credentials that Terragrunt has prepared for it. */
    read(upstream, site, init) {
        const known = this.#answers.get(upstream.id);
        if (known)
            return known;
        const reading = this.#fromState(upstream, site, init).then((outputs) => {
            this.#onRead(upstream.id, outputs);
            return outputs;
        });
        this.#answers.set(upstream.id, reading);
        reading.catch(() => this.#answers.get(upstream.id) === reading && this.forget(upstream.id));
        return reading;
    }
    async #fromState(upstream, site, init) {
        const { engines } = this.#stage;
        if (!init)
            return engines.outputs(site);
        if (!(0,terragrunt_cache/* isBackendOnly */.dW)(site.cwd)) {
            const outcome = await this.#stage.init(upstream, init.site, init.args);
            if (outcome.exitCode !== 0)
                throw (0,tool_output/* toolFailure */.Lu)(`init of ${upstream.path}`, { ...outcome, stdout: '' });
            return engines.outputs(site);
        }
        // Outputs need no provider. With nowhere to find one, init fails just after it has set up the backend.
        external_node_fs_default().rmSync(external_node_path_default().join(site.cwd, file_kinds/* LOCK_FILE */.FI), { force: true });
        const outcome = await engines.run(init.site, [...init.args, '-no-color', '-plugin-dir=.']);
        return engines.outputs(site).catch((error) => {
            const isCause = outcome.exitCode !== 0 && !/provider/i.test(outcome.stderr);
            throw isCause ? (0,tool_output/* toolFailure */.Lu)(`init of ${upstream.path}`, { ...outcome, stdout: '' }) : error;
        });
    }
}

;// CONCATENATED MODULE: ./src/shared/runner/checkout.ts

















/** The files of one commit on disk, in which units are planned and applied. */
class Checkout {
    stage;
    catalog;
    index;
    outputs;
    #inits;
    #queue;
    #roots;
    /** Units whose folder is deployed to several environments. While there is one, environments take turns. */
    #shared = [];
    #turns = new Turns(() => this.#changeEnvironment());
    /** Generations by the stack's folder. */
    #stacks = new Map();
    #hasStacks = false;
    #shim;
    constructor(stage, catalog, onRead) {
        this.stage = stage;
        this.catalog = catalog;
        this.index = new UnitIndex(stage.root, catalog);
        this.outputs = new UpstreamOutputs(stage, onRead);
        this.#inits = new EarlierInits(stage);
        this.#queue = new terragrunt_queue/* TerragruntQueue */.U(this, this.#inits);
        this.#roots = (0,scheduler/* limiter */.TA)(stage.context.parallelism);
    }
    /** Names the units that will be visited, before the first one is. */
    expect(units) {
        for (const unit of this.index.add(units)) {
            if (this.index.isShared(unit))
                this.#shared.push(unit);
            else if (!unit.root)
                this.#inits.beforeReading(unit);
            if (unit.stack !== undefined)
                this.#hasStacks = true;
        }
    }
    shim() {
        return (this.#shim ??= EngineShim.open(this.stage.scratch, this.stage.context.env));
    }
    /** The units that an `unexpanded` one turns out to be. */
    expand(unit) {
        this.expect([unit]);
        return this.#inTurn(unit, async () => {
            await this.#generateStacks(unit);
            return (0,catalog/* expandUnit */.Z9)(this.catalog, unit, this.stage.root);
        });
    }
    /** `conclude` runs while the unit's working folder is still as the visit left it. */
    async visit(visit, conclude) {
        const { unit } = visit;
        const early = { error: '', folder: undefined, reads: new Map() };
        const run = async () => {
            const { root } = unit;
            if (root)
                return this.#roots(() => visitRoot(this.stage, visit, root));
            await this.#generateStacks(unit);
            // An earlier commit is visited for a removed unit, which may have made resources before it was excluded.
            const isHead = this.stage.root === this.stage.context.git.root;
            if ((await this.#isExcluded(unit)) && isHead)
                return { ...early, outcome: 'excluded' };
            return this.#queue.visit(visit);
        };
        const failed = (error) => ({ ...early, outcome: 'failed', error: (0,errors/* messageOf */.bD)(error) });
        return this.#inTurn(unit, async () => conclude(await run().catch(failed)));
    }
    /** Has Terragrunt read those states that `outputs` lacks, in one process. One that cannot be read stays lacking. */
    async readOutputs(reader, ids) {
        const lacking = () => ids.filter((id) => !this.outputs.get(id));
        if (lacking().length === 0)
            return;
        const read = async () => {
            const upstreams = lacking().map((id) => this.stage.folderOf({ path: (0,detect_unit/* pathOf */.XM)(id) }));
            if (upstreams.length === 0)
                return;
            const folder = external_node_fs_default().mkdtempSync(external_node_path_default().join(this.stage.scratch, 'reader-'));
            (0,terragrunt/* writeReader */.De)(folder, upstreams);
            await new invocation/* Invocation */.p(this, reader).run(terragrunt/* RENDER */.Z_, folder);
        };
        await this.#inTurn(reader, async () => {
            await this.#generateStacks(reader, ids);
            await this.#queue.preparing(read);
        }).catch(() => undefined);
    }
    async close() {
        await this.#queue.idle();
        (await this.#shim?.catch(() => undefined))?.close();
        this.#inits.close();
        this.stage.borrowed.giveBack();
    }
    /** Terragrunt ignores `exclude` when it runs a single unit. It is also the only judge of a computed engine. */
    async #isExcluded(unit) {
        const { excluded, engineIsComputed } = unit.facts();
        if (excluded === true || (excluded === false && !engineIsComputed))
            return excluded;
        const render = () => new invocation/* Invocation */.p(this, unit).run(terragrunt/* RENDER */.Z_, this.stage.folderOf(unit));
        const rendered = (0,terragrunt/* readRendered */.wH)(await this.#queue.preparing(render));
        if (rendered.engine)
            this.stage.renderedEngines.set(unit, rendered.engine);
        return rendered.excluded;
    }
    #inTurn(unit, work) {
        return this.#shared.length > 0 ? this.#turns.take(unit.environment, work) : work();
    }
    #changeEnvironment() {
        for (const unit of this.#shared) {
            if (unit.stack !== undefined)
                this.#stacks.delete(unit.stack);
            if (!unit.root)
                (0,terragrunt_cache/* clearCache */.IL)(this.stage.folderOf(unit));
        }
    }
    /** Terragrunt reads the configuration of every upstream, so their stacks must be on disk too. */
    async #generateStacks(unit, others = []) {
        const seen = new Set(this.#hasStacks ? [unit.id, ...others] : []);
        for (const id of seen) {
            const next = this.index.unit(id);
            for (const upstream of next?.dependencies ?? [])
                seen.add(upstream.id);
            if (next?.stack === undefined)
                continue;
            const generation = this.#stacks.get(next.stack) ?? this.#generate(next, next.stack);
            this.#stacks.set(next.stack, generation);
            await generation;
        }
    }
    async #generate(unit, stack) {
        const folder = this.stage.folderOf({ path: stack });
        const outcome = await this.#queue.preparing(() => new invocation/* Invocation */.p(this, unit).run(['stack', 'generate'], folder));
        if (outcome.exitCode !== 0)
            throw (0,tool_output/* toolFailure */.Lu)(`terragrunt stack generate in ${stack}`, outcome);
    }
}

// EXTERNAL MODULE: ./src/shared/runner/folders.ts
var folders = __webpack_require__(44801);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
var external_node_os_default = /*#__PURE__*/__webpack_require__.n(external_node_os_);
;// CONCATENATED MODULE: ./src/shared/runner/quick-start.ts





const SMALLEST_LIMIT = 512 * 2 ** 20;
/**
 * Terragrunt, the engines and their providers are Go programs that spend a quarter of a short run collecting
 * garbage. This lets them put that off, up to a share of the machine's memory. The user's own settings win.
 */
function lazyCollector(env, parallelism) {
    if (env.GOGC || env.GOMEMLIMIT)
        return {};
    const memory = Math.min(external_node_os_default().totalmem(), process.constrainedMemory() || Infinity);
    // Each unit at work is an engine and its providers.
    const limit = Math.floor(memory / (parallelism * 3));
    return limit < SMALLEST_LIMIT ? {} : { GOGC: '400', GOMEMLIMIT: String(limit) };
}
/**
 * Terragrunt starts by running `tofu -version` to see whether it is installed, even when it is told which engine
 * to use. Returns a folder for the front of the PATH whose `tofu` answers that at once, and passes all else on.
 */
function writeProbeAnswer(scratch, env) {
    const folder = external_node_path_default().join(scratch, 'bin');
    const tofu = (0,engine/* findProgram */.Kp)('tofu', env, scratch);
    external_node_fs_default().mkdirSync(folder);
    if (tofu) {
        const script = `#!/bin/sh\n[ "$*" = -version ] && [ /dev/stdout -ef /dev/null ] || exec ${(0,shell/* shellQuote */.Z)(tofu)} "$@"\n`;
        external_node_fs_default().writeFileSync(external_node_path_default().join(folder, 'tofu'), script, { mode: 0o700 });
    }
    return folder;
}

;// CONCATENATED MODULE: ./src/shared/runner/borrowed-files.ts



/** Files that a run has to change, and puts back as they were when it ends. */
class BorrowedFiles {
    #contents = new Map();
    borrow(file) {
        if (this.#contents.has(file))
            return;
        this.#contents.set(file, (0,if_present/* bytesIfPresent */.O)(file));
    }
    giveBack() {
        for (const [file, content] of this.#contents) {
            if (!content)
                external_node_fs_default().rmSync(file, { force: true });
            else if (!external_node_fs_default().existsSync(external_node_path_default().dirname(file)))
                continue;
            else if (!(0,if_present/* bytesIfPresent */.O)(file)?.equals(content))
                replaceFile(file, content);
        }
        this.#contents.clear();
    }
}
/** Takes the place of a symbolic link, and never writes through it. */
function replaceFile(file, content) {
    external_node_fs_default().rmSync(file, { force: true });
    external_node_fs_default().writeFileSync(file, content);
}

;// CONCATENATED MODULE: ./src/shared/runner/stage.ts








/** What running a unit in one checkout needs, whether Terragrunt is involved or not. */
class Stage {
    context;
    engines;
    root;
    /** A private folder. */
    scratch;
    borrowed = new BorrowedFiles();
    /** For units whose `terraform_binary` only Terragrunt could work out. */
    renderedEngines = new Map();
    #secrets;
    #probeAnswer;
    constructor(context, engines, root, scratch, secrets) {
        this.context = context;
        this.engines = engines;
        this.root = root;
        this.scratch = scratch;
        this.#secrets = secrets;
    }
    folderOf(unit) {
        return external_node_path_default().resolve(this.root, unit.path);
    }
    environmentOf(unit) {
        return { ...this.context.env, ...unit.variables };
    }
    /** For a Terragrunt that runs no hook and does not read the PATH. */
    withProbeAnswer(env) {
        if (env.PATH === undefined || env.PATH !== this.context.env.PATH)
            return env;
        this.#probeAnswer ??= writeProbeAnswer(this.scratch, env);
        return { ...env, PATH: `${this.#probeAnswer}${(external_node_path_default()).delimiter}${env.PATH}` };
    }
    /** What the engine would have been given without that. */
    withoutProbeAnswer(env) {
        if (this.#probeAnswer === undefined)
            return env;
        return { ...env, PATH: env.PATH?.replace(`${this.#probeAnswer}${(external_node_path_default()).delimiter}`, '') };
    }
    engineOf(unit) {
        const { env } = this.context;
        const TG_TF_PATH = env.TG_TF_PATH || env.TERRAGRUNT_TFPATH || this.renderedEngines.get(unit);
        return (0,engine/* findEngine */.GO)({ ...env, TG_TF_PATH }, this.root, unit);
    }
    async siteOf(unit, cwd, env, variables = []) {
        this.#secrets.learnEnvironment(unit, env);
        const engine = this.engineOf(unit);
        const version = await this.engines.version(engine, this.folderOf(unit), this.environmentOf(unit));
        return { engine, version, cwd, env: this.withoutProbeAnswer(env), variables };
    }
    /** Runs init and leaves no trace of it in the checkout once the run has ended. */
    init(unit, site, args, lockFile) {
        const folder = this.folderOf(unit);
        this.borrowed.borrow(external_node_path_default().join(folder, file_kinds/* LOCK_FILE */.FI));
        // Whoever works in this folder by hand must not find it pointing at another environment's backend.
        for (const name of unit.root ? ['terraform.tfstate', 'environment'] : []) {
            this.borrowed.borrow(external_node_path_default().join((0,engine_commands/* dataFolder */.pS)(site), name));
        }
        (0,backend/* forgetBackend */.m)(site);
        if (!lockFile)
            return this.engines.init(site, args);
        replaceFile(external_node_path_default().join(site.cwd, file_kinds/* LOCK_FILE */.FI), lockFile);
        return this.engines.init(site, [...args, '-upgrade=false']);
    }
    /** The file system's clock, which runs behind that of the process. */
    now() {
        const file = external_node_path_default().join(this.scratch, 'clock');
        external_node_fs_default().writeFileSync(file, '.');
        return external_node_fs_default().statSync(file).ctimeMs;
    }
}

;// CONCATENATED MODULE: ./src/shared/runner/workshop.ts








/** Everything that one plan or apply puts on disk, and takes away again. */
class Workshop {
    engines;
    head;
    #context;
    #secrets;
    #scratch = (0,folders/* temporaryFolder */.yy)('run');
    #earlier = new Map();
    #git = (0,scheduler/* limiter */.TA)(1);
    constructor(context, head, secrets) {
        this.#context = {
            ...context,
            env: { ...context.env, ...lazyCollector(context.env, context.parallelism) },
        };
        this.#secrets = secrets;
        this.engines = new engine_commands/* Engines */.qS(this.#context);
        this.head = this.#open(context.git.root, head);
    }
    /** A new private folder. */
    folder() {
        return external_node_fs_default().mkdtempSync(external_node_path_default().join(this.#scratch, 'work-'));
    }
    /** An earlier commit, which still has the configuration of a removed unit. */
    at(commit, catalog) {
        const checkout = this.#earlier.get(commit) ?? this.#git(() => this.#addWorktree(commit, catalog));
        this.#earlier.set(commit, checkout);
        return checkout;
    }
    async close() {
        await this.head.close();
        for (const earlier of await Promise.allSettled(this.#earlier.values())) {
            if (earlier.status === 'rejected')
                continue;
            await earlier.value.close();
            await this.#context.git.tryRun(['worktree', 'remove', '--force', earlier.value.stage.root]);
        }
        external_node_fs_default().rmSync(this.#scratch, { recursive: true, force: true });
    }
    #open(root, catalog) {
        const stage = new Stage(this.#context, this.engines, root, this.folder(), this.#secrets);
        return new Checkout(stage, catalog, (id, outputs) => this.#secrets.learnOutputs(id, outputs));
    }
    async #addWorktree(commit, catalog) {
        const { git } = this.#context;
        // The same name, since a state key can hold `basename(get_repo_root())`.
        const root = external_node_path_default().join(this.folder(), external_node_path_default().basename(git.root));
        await git.run(['-c', 'core.hooksPath=/dev/null', 'worktree', 'add', '--quiet', '--detach', root, commit]);
        // A unit that needs a submodule which cannot be fetched fails with Terragrunt's own words.
        if (external_node_fs_default().existsSync(external_node_path_default().join(root, '.gitmodules'))) {
            await git.tryRun(['-C', root, 'submodule', 'update', '--init', '--recursive']);
        }
        return this.#open(root, catalog);
    }
}


/***/ }),

/***/ 31907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ shellQuote),
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
function shellQuote(text) {
    return `'${text.replaceAll("'", `'\\''`)}'`;
}
/** For a command that a person reads, so it is quoted only where a shell needs that. */
function shellWord(text) {
    return /^[\w./=:-]+$/.test(text) ? text : shellQuote(text);
}


/***/ })

};
