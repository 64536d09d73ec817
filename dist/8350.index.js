export const id = 8350;
export const ids = [8350];
export const modules = {

/***/ 59766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _shared_apply_apply_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12757);
/* harmony import */ var _shared_apply_apply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68868);
/* harmony import */ var _shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64482);
/* harmony import */ var _left_undone_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43581);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96657);
/* harmony import */ var _running_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24462);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9768);
/* harmony import */ var _with_bundle_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13225);








const EXIT_CODES = { done: 0, 'next-round': 3, failed: 1 };
const ELSEWHERE = 'This clone remembers what is left. To plan again in another, use --all, or add --unit for each unit that was not applied.';
async function run(file, options) {
    const git = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_4__/* .openRepository */ .h)();
    const report = await (0,_running_js__WEBPACK_IMPORTED_MODULE_3__/* .withRunContext */ .F)(git, options, (context) => (0,_with_bundle_js__WEBPACK_IMPORTED_MODULE_5__/* .withBundle */ .d)(file, async (bundle) => {
        const applied = await (0,_shared_apply_apply_js__WEBPACK_IMPORTED_MODULE_0__/* .apply */ .B)(context, { bundles: [bundle], environments: options.environment });
        if (bundle.manifest.report.mode !== 'normal')
            return applied;
        (0,_left_undone_js__WEBPACK_IMPORTED_MODULE_2__/* .recordUndone */ .$Q)(git.root, applied.units);
        if ((0,_left_undone_js__WEBPACK_IMPORTED_MODULE_2__/* .mayStrandDependents */ .sW)(applied.units))
            context.progress({ kind: 'note', text: ELSEWHERE });
        return applied;
    }));
    (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .printResult */ .R)(options, report, (style) => (0,_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .applyText */ .iY)(report, style));
    return EXIT_CODES[(0,_shared_apply_apply_report_js__WEBPACK_IMPORTED_MODULE_7__/* .applyVerdict */ .s)(report.units)];
}


/***/ }),

/***/ 43581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ recordUndone),
/* harmony export */   qd: () => (/* binding */ withUndone),
/* harmony export */   sW: () => (/* binding */ mayStrandDependents)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _shared_detect_unit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38207);
/* harmony import */ var _shared_if_present_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24768);
// A failed apply can store a unit's new outputs and never reach its dependents. The next plan sees no output change
// and would skip them. On GitHub the ledger knows better; here a file in the clone's git folder does.




const isDone = ({ result }) => result === 'applied' || result === 'no-changes';
function recordFile(root) {
    const dotGit = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, '.git');
    const isLink = node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(dotGit, { throwIfNoEntry: false })?.isFile();
    const linked = isLink && /^gitdir: (.*)/.exec(node_fs__WEBPACK_IMPORTED_MODULE_0___default().readFileSync(dotGit, 'utf8'))?.[1];
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(root, linked || dotGit, 'terrace-undone');
}
function readUndone(root) {
    return new Set((0,_shared_if_present_js__WEBPACK_IMPORTED_MODULE_2__/* .textIfPresent */ .W)(recordFile(root))?.split('\n').filter(Boolean));
}
/** Keeps the record of this clone up to date with what became of `units`. */
function recordUndone(root, units) {
    const undone = readUndone(root);
    for (const unit of units) {
        if (isDone(unit))
            undone.delete((0,_shared_detect_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .unitId */ .KF)(unit));
        else
            undone.add((0,_shared_detect_unit_js__WEBPACK_IMPORTED_MODULE_3__/* .unitId */ .KF)(unit));
    }
    try {
        if (undone.size === 0)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().rmSync(recordFile(root), { force: true });
        else
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().writeFileSync(recordFile(root), [...undone].join('\n'));
    }
    catch {
        // A git folder that is read-only must not cost the report of an apply, which names the same units.
    }
}
/** Whether the apply changed some units and left others as they were. */
function mayStrandDependents(units) {
    const wasTouched = (unit) => unit.result === 'applied' || unit.changes.length > 0;
    return units.some(wasTouched) && units.some((unit) => !isDone(unit) && !wasTouched(unit));
}
/** Has those dependents planned, not skipped, that an apply in this clone left undone. */
function withUndone(root, detection) {
    const undone = readUndone(root);
    const selected = detection.selected.map((one) => one.status === 'dependent' && undone.has(one.unit.id)
        ? {
            ...one,
            status: 'changed',
            reasons: [...one.reasons, 'an earlier apply left it unfinished'],
        }
        : one);
    return { ...detection, selected };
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
