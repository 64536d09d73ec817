export const id = 2968;
export const ids = [2968];
export const modules = {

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

/***/ 18943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58382);
/* harmony import */ var _shared_plan_plan_report_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47413);
/* harmony import */ var _shared_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28667);
/* harmony import */ var _shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64482);
/* harmony import */ var _left_undone_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43581);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96657);
/* harmony import */ var _running_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24462);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9768);










const EXIT_CODES = { 'no-changes': 0, changes: 2, failed: 1 };
/** Fails now, rather than after every unit is planned. */
function writableFile(out) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(out);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), { recursive: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().accessSync(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file), (node_fs__WEBPACK_IMPORTED_MODULE_0___default().constants).W_OK);
    }
    catch (error) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .TerraceError */ .HR(`Cannot write the bundle ${out}: ${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
    }
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0___default().statSync(file, { throwIfNoEntry: false })?.isDirectory())
        return file;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .TerraceError */ .HR(`${file} is a folder. Give --out the name of a file.`);
}
async function run(options) {
    const git = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_6__/* .openRepository */ .h)();
    const selection = await (0,_selection_js__WEBPACK_IMPORTED_MODULE_6__/* .select */ .L)(git, options);
    const detection = options.refreshOnly ? selection : (0,_left_undone_js__WEBPACK_IMPORTED_MODULE_4__/* .withUndone */ .qd)(git.root, selection);
    const recipient = process.env.TERRACE_PLAN_RECIPIENT;
    const recipients = recipient ? [recipient] : [];
    const bundle = options.out === undefined ? undefined : { file: writableFile(options.out), recipients };
    const mode = options.refreshOnly ? 'refresh-only' : 'normal';
    const report = await (0,_running_js__WEBPACK_IMPORTED_MODULE_5__/* .withRunContext */ .F)(git, options, (context) => (0,_shared_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__.plan)(context, { detection, mode, bundle }));
    (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printResult */ .R)(options, { ...report, problems: detection.problems }, (style) => (0,_shared_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .planText */ .Pt)(report, style));
    return EXIT_CODES[(0,_shared_plan_plan_report_js__WEBPACK_IMPORTED_MODULE_9__/* .planVerdict */ .F)(report.units)];
}


/***/ }),

/***/ 2346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ formerDependencies),
/* harmony export */   e: () => (/* binding */ summarize)
/* harmony export */ });
/** What a live unit used to depend on, and may go on using until it is applied. */
function formerDependencies({ unit, sinceApplied }, base) {
    return [base, sinceApplied?.base].flatMap((catalog) => catalog?.unit(unit.id)?.dependencies ?? []);
}
function summarize({ unit, status, reasons }) {
    const dependsOn = unit.dependencies.map(({ path }) => path);
    return { path: unit.path, environment: unit.environment, status, dependsOn, reasons };
}


/***/ }),

/***/ 47413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ planVerdict),
/* harmony export */   k: () => (/* binding */ hidesNewValues)
/* harmony export */ });
/* harmony import */ var _checks_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72770);
/* harmony import */ var _secrets_redactor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77267);


function hidesNewValues({ changes, outputs }) {
    const isHidden = ({ path, after }) => after?.kind === 'hidden' || path.includes(_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .HIDDEN */ .R);
    return (outputs.some(isHidden) ||
        changes.some(({ action, address, attributes }) => {
            return action !== 'delete' && (address.includes(_secrets_redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .HIDDEN */ .R) || attributes.some(isHidden));
        }));
}
function planVerdict(units) {
    const any = (...results) => units.some(({ result }) => results.includes(result));
    if (any('failed', 'blocked') || units.some(({ findings }) => (0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .hasError */ .J)(findings)))
        return 'failed';
    return any('changes', 'preview', 'deferred') ? 'changes' : 'no-changes';
}


/***/ })

};
