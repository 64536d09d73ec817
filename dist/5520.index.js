export const id = 5520;
export const ids = [5520];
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

/***/ 24462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ withRunContext)
});

// EXTERNAL MODULE: ./src/shared/runner/cancellation.ts
var cancellation = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/shared/runner/run-context.ts
var run_context = __webpack_require__(29479);
// EXTERNAL MODULE: ./src/shared/report/text.ts
var report_text = __webpack_require__(71473);
;// CONCATENATED MODULE: ./src/cli/progress.ts

const MOST_ROWS = 8;
/** Prints a line as each unit ends. On a terminal, it keeps the running units in view below those lines. */
class ProgressDisplay {
    #screen;
    #verbose;
    #running = new Map();
    #timer;
    #total = 0;
    #done = 0;
    #rowsShown = 0;
    constructor(screen, verbose) {
        this.#screen = screen;
        this.#verbose = verbose;
        this.#timer = screen.isTTY ? setInterval(() => this.#draw(), 200).unref() : undefined;
    }
    handle(event) {
        if (event.kind === 'queued')
            this.#total += event.total;
        else if (event.kind === 'note')
            this.#draw(`note: ${event.text}`);
        else
            this.#handleUnit((0,report_text/* unitLabel */.xj)(event.unit), event);
    }
    close() {
        clearInterval(this.#timer);
        this.#running.clear();
        this.#draw();
    }
    #handleUnit(label, event) {
        const running = this.#running.get(label);
        if (event.kind === 'started') {
            this.#running.set(label, running ?? { since: Date.now(), line: '' });
        }
        else if (event.kind === 'output') {
            if (running && event.line.trim())
                running.line = event.line.trim();
            if (this.#verbose)
                this.#draw(`[${label}] ${event.line}`);
        }
        else {
            this.#running.delete(label);
            const time = running ? ` (${((Date.now() - running.since) / 1000).toFixed(1)} s)` : '';
            this.#draw(`[${++this.#done}/${Math.max(this.#total, this.#done)}] ${label}: ${event.result}${time}`);
        }
    }
    /** Wipes the rows of running units, adds `line` to what stays, and shows the rows again. */
    #draw(line) {
        // Row by row, since tmux keeps a copy of the screen each time that it is erased from the top.
        const wipe = this.#rowsShown > 0 ? `\x1b[2K${'\x1b[F\x1b[2K'.repeat(this.#rowsShown)}` : '';
        const rows = this.#screen.isTTY ? this.#rows() : [];
        this.#rowsShown = rows.length;
        const kept = line === undefined ? '' : `${(0,report_text/* inert */.tJ)(line)}\n`;
        // Wrapping is switched off for the rows, since a wide character would upset the count of them.
        const live = rows.length > 0 ? `\x1b[?7l${rows.join('\n')}\n\x1b[?7h` : '';
        if (wipe || kept || live)
            this.#screen.write(wipe + kept + live);
    }
    #rows() {
        const rows = [...this.#running].slice(0, MOST_ROWS).map(([label, { since, line }]) => {
            const seconds = Math.floor((Date.now() - since) / 1000);
            return (0,report_text/* clip */.$Q)((0,report_text/* inert */.tJ)(`  ${label} ${seconds} s  ${line}`), this.#screen.columns || 80);
        });
        const others = this.#running.size - rows.length;
        return others > 0 ? [...rows, `  and ${others} more`] : rows;
    }
}

;// CONCATENATED MODULE: ./src/cli/running.ts



/** Does work that runs tools, with progress on stderr and a graceful stop on Ctrl-C. */
async function withRunContext(git, { parallelism = (0,run_context/* defaultParallelism */.s)(), verbose = false }, work) {
    const display = new ProgressDisplay(process.stderr, verbose);
    const signal = (0,cancellation/* abortOnSignals */.P)();
    signal.addEventListener('abort', () => {
        display.handle({ kind: 'note', text: 'Stopping. Waiting for running tools to save their state.' });
    });
    try {
        return await work({
            git,
            env: process.env,
            parallelism,
            signal,
            progress: (event) => display.handle(event),
        });
    }
    finally {
        display.close();
    }
}


/***/ }),

/***/ 9768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ select),
/* harmony export */   h: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _shared_detect_detect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65709);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58382);
/* harmony import */ var _shared_repo_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32198);
/* harmony import */ var _shared_runner_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35221);





function openRepository() {
    return _shared_repo_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .T.open(process.cwd(), (0,_shared_runner_process_js__WEBPACK_IMPORTED_MODULE_3__/* .childEnvironment */ .Qc)(process.env));
}
/** Detects what the command line asks for. With `--unit` alone, that is the named units and uncommitted changes. */
async function select(git, options) {
    const ref = options.base ?? (options.unit && !options.all ? 'HEAD' : undefined);
    if (ref === undefined && !options.all) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .TerraceError */ .HR('Say what to compare with: --base <ref>, such as --base main, or --all for every unit.');
    }
    const [base, head] = await Promise.all([
        ref === undefined ? undefined : git.mergeBase(ref, options.head ?? 'HEAD'),
        options.head === undefined ? undefined : git.resolve(options.head),
    ]);
    // Detection ends before V8's inlining pays for itself, which costs most on Node 20. Encryption needs it again.
    node_v8__WEBPACK_IMPORTED_MODULE_0___default().setFlagsFromString('--no-turbo-inlining');
    const detection = await (0,_shared_detect_detect_js__WEBPACK_IMPORTED_MODULE_1__/* .detect */ .o)(git, { base, head, named: options.unit, environments: options.environment });
    node_v8__WEBPACK_IMPORTED_MODULE_0___default().setFlagsFromString('--turbo-inlining');
    return detection;
}


/***/ }),

/***/ 12757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ applyVerdict)
/* harmony export */ });
function applyVerdict(units) {
    const any = (...results) => units.some(({ result }) => results.includes(result));
    if (any('failed', 'blocked', 'cancelled'))
        return 'failed';
    return any('next-round') ? 'next-round' : 'done';
}


/***/ }),

/***/ 43061:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ driftVerdict)
/* harmony export */ });
function driftVerdict(units) {
    if (units.some(({ result }) => result === 'failed'))
        return 'failed';
    return units.every(({ result }) => result === 'clean') ? 'clean' : 'found';
}


/***/ }),

/***/ 34512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ry: () => (/* binding */ applyOutcome),
/* harmony export */   Sx: () => (/* binding */ APPLY_RESULTS),
/* harmony export */   lv: () => (/* binding */ renderApply)
/* harmony export */ });
/* harmony import */ var _apply_apply_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12757);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30625);
/* harmony import */ var _destroys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30237);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25677);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69651);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71473);








const APPLY_RESULTS = {
    failed: 'failed',
    cancelled: 'cancelled',
    blocked: 'blocked',
    'next-round': 'left for the next round',
    applied: 'applied',
    'no-changes': 'with no changes',
};
/** What is true of the unit's resources now. */
function applyOutcome({ result, changes, replanned }) {
    const partly = changes.length > 0 ? `may be partly applied (${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeCounts */ .Zg)(changes)})` : 'nothing was applied';
    const outcomes = {
        applied: ((0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeCounts */ .Zg)(changes, 'done') || 'state updated') +
            (replanned ? '; planned again on real values' : ''),
        'no-changes': 'nothing to do',
        'next-round': 'needs a new plan and a new approval',
        blocked: 'an upstream was not applied',
        failed: partly,
        cancelled: partly,
    };
    return outcomes[result];
}
function title({ units, failures = [], verdict = failures.length > 0 ? 'failed' : (0,_apply_apply_report_js__WEBPACK_IMPORTED_MODULE_3__/* .applyVerdict */ .s)(units), }) {
    const some = units.some(({ result }) => result === 'applied');
    if (verdict === 'failed')
        return some ? '❌ The apply failed part of the way' : '❌ The apply failed';
    if (verdict === 'next-round')
        return some ? '⏳ Partly applied' : '⏳ Not applied yet';
    return some ? '✅ Applied' : '✅ Nothing to apply';
}
/** What was and was not applied: for the job's summary and for the merged pull request. */
function renderApply(input, limit) {
    const { units, environment } = input;
    const order = Object.keys(APPLY_RESULTS);
    const applied = units.filter(({ result }) => result === 'applied');
    const undone = units
        .filter(({ result }) => result !== 'applied' && result !== 'no-changes')
        .sort((a, b) => order.indexOf(a.result) - order.indexOf(b.result));
    const counts = (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeCounts */ .Zg)(applied.flatMap(({ changes }) => changes), 'done');
    const row = (unit) => {
        const why = unit.result !== 'failed' && unit.message ? `<br>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(unit.message)}` : '';
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .tableRow */ .jD)([(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .unitLabel */ .xj)(unit)), unit.result.replace('-', ' '), applyOutcome(unit) + why]);
    };
    const diffs = applied.map((unit) => {
        const summary = `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .htmlCode */ .h8)((0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .unitLabel */ .xj)(unit))} ${applyOutcome(unit)}`;
        if (unit.changes.length === 0)
            return () => `<p>${summary}</p>`;
        return (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .framed */ .Qu)((diff) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)(summary, diff), (0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .diffBlock */ .Ty)({ changes: unit.changes }));
    });
    const sentences = [
        units.length > 0 && `**${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(units.length, 'unit')}:** ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .resultCounts */ .Yj)(units, APPLY_RESULTS)}.`,
        counts && `**Resources:** ${counts}.`,
    ];
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .fit */ .Uj)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`## ${title(input)}${environment === undefined ? '' : ` in ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(environment, 30))}`}`, sentences.filter(Boolean).join('<br>')), [
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .notesSection */ .dY)(input),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .jobFailuresSection */ ._$)(input),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .unitFailuresSection */ .Jz)(units.filter(({ result }) => result === 'failed')),
        undone.length > 0 &&
            (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)('Not applied', 0.25, (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .tableListing */ .zh)(['Unit', 'Result', 'State'], undone, row)),
        (0,_destroys_js__WEBPACK_IMPORTED_MODULE_1__/* .destroysSection */ .R)(applied, 'done'),
        applied.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)('Applied', 1, (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .evenly */ .Aw)(diffs, 1500, 12)),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_7__/* .footer */ .qr)(input),
    ], limit);
}


/***/ }),

/***/ 15687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ checksVerdict),
/* harmony export */   FY: () => (/* binding */ checksRun),
/* harmony export */   gH: () => (/* binding */ renderChecks)
/* harmony export */ });
/* harmony import */ var _checks_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72770);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69651);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71473);





function checksVerdict({ ran, findings }) {
    if ((0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .hasError */ .J)(findings))
        return 'Checks failed';
    return ran.length + findings.length > 0 ? 'Checks passed' : 'Nothing to check';
}
function checksRun({ ran }) {
    const checks = ran.map(({ check, targets }) => `${check} (${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(targets)})`);
    return ran.length > 0 ? `Ran ${checks.join(', ')}.` : '';
}
/** The check job's summary. */
function renderChecks(input, limit) {
    const { findings } = input.checks;
    const counts = (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .findingCounts */ .s_)(findings);
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_3__/* .fit */ .Uj)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`## ${(0,_checks_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .hasError */ .J)(findings) ? '❌' : '✅'} ${checksVerdict(input.checks)}${counts && `: ${counts}`}`), [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(checksRun(input.checks)),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .notesSection */ .dY)(input, input.checks),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsSection */ .WT)(findings),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(input),
    ], limit);
}


/***/ }),

/***/ 72163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ driftTable),
/* harmony export */   Pd: () => (/* binding */ DRIFT_RESULTS),
/* harmony export */   iI: () => (/* binding */ renderDrift)
/* harmony export */ });
/* harmony import */ var _drift_drift_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43061);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30625);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25677);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69651);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71473);







const DRIFT_RESULTS = {
    drifted: 'drifted',
    unapplied: 'unapplied',
    failed: 'failed',
    clean: 'clean',
};
function findings({ drift, ...unit }) {
    const [first, ...others] = drift;
    if (!first)
        return (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .planCounts */ .Ai)([{ ...unit, drift }]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(first.address) + (others.length > 0 ? ` and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(others.length)} more` : '');
}
function driftTable(units, issueOf) {
    const order = Object.keys(DRIFT_RESULTS);
    const sorted = units.toSorted((a, b) => order.indexOf(a.result) - order.indexOf(b.result));
    const row = (unit) => {
        const issue = issueOf?.(unit);
        const issueCell = issueOf ? [issue ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)(`#${issue.number}`, issue.url) : ''] : [];
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .tableRow */ .jD)([(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unitLabel */ .xj)(unit)), unit.result, findings(unit), ...issueCell]);
    };
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .tableListing */ .zh)(['Unit', 'Result', 'Findings', ...(issueOf ? ['Issue'] : [])], sorted, row);
}
/** A drift job's summary. */
function renderDrift(input, limit) {
    const { units, failures = [] } = input;
    const found = units.filter(({ result }) => result !== 'clean');
    const titles = {
        failed: '❌ The drift check failed',
        found: `⚠️ ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(found.length, 'unit differs', 'units differ')} from the code`,
        clean: units.length > 0 ? '✅ No drift' : 'No unit was checked for drift',
    };
    const diffs = found
        .filter(({ drift, changes, outputs }) => drift.length + changes.length + outputs.length > 0)
        .map((unit) => (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .framed */ .Qu)((diff) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .htmlCode */ .h8)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unitLabel */ .xj)(unit))}: ${unit.result}`, diff), (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diffBlock */ .Ty)(unit)));
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .fit */ .Uj)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`## ${titles[failures.length > 0 ? 'failed' : (0,_drift_drift_report_js__WEBPACK_IMPORTED_MODULE_5__/* .driftVerdict */ .Z)(units)]}`, units.length > 0 && `**${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(units.length, 'unit')}:** ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .resultCounts */ .Yj)(units, DRIFT_RESULTS)}.`), [
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .notesSection */ .dY)(input),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .jobFailuresSection */ ._$)(input),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .unitFailuresSection */ .Jz)(units.filter(({ result }) => result === 'failed')),
        found.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .titled */ .dJ)('Units', 0.35, driftTable(found, input.issueOf)),
        diffs.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .titled */ .dJ)('Changes', 1, (0,_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .evenly */ .Aw)(diffs, 1500, 8)),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_6__/* .footer */ .qr)(input),
    ], limit);
}


/***/ }),

/***/ 64482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ driftText),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   iY: () => (/* binding */ applyText),
/* harmony export */   pR: () => (/* binding */ detectionText),
/* harmony export */   qW: () => (/* binding */ checkText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _apply_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34512);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30625);
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(15687);
/* harmony import */ var _detection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95055);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25677);
/* harmony import */ var _drift_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72163);
/* harmony import */ var _explanations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1730);
/* harmony import */ var _plan_units_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50443);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71473);











const COLORS = {
    '+': 'green',
    '-': 'red',
    '!': 'yellow',
    '#': 'dim',
    added: 'green',
    applied: 'green',
    removed: 'red',
    failed: 'red',
    cancelled: 'red',
    error: 'red',
    changed: 'yellow',
    changes: 'yellow',
    drifted: 'yellow',
    warning: 'yellow',
    problem: 'yellow',
    'no-changes': 'dim',
    skipped: 'dim',
};
const INDENT = ' '.repeat(4);
function print(lines, style) {
    const piece = ([text, color]) => color && style.color ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(color, (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .tJ)(text), { validateStream: false }) : (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .inert */ .tJ)(text);
    return lines.map((line) => `${line.map(piece).join('')}\n`).join('');
}
function row(word, name, detail = '') {
    return [[word.padEnd(11), COLORS[word] ?? 'cyan'], [name, 'bold'], [detail && `  ${detail}`]];
}
const unitRow = (word, unit, detail) => row(word, (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .unitLabel */ .xj)(unit), detail);
const noteLine = (note) => [['note'.padEnd(11), 'dim'], [note]];
function quoted(text) {
    return text ? (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .linesOf */ .Dx)(text).map((line) => [[`${INDENT}│ `, 'dim'], [line]]) : [];
}
const diff = (lines) => lines.map((line) => [[INDENT + line, COLORS[line.charAt(0)]]]);
function findingLines(findings) {
    return (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .errorsFirst */ .wz)(findings).flatMap((finding) => [
        row(finding.severity, (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .findingPlace */ .ps)(finding), `(${finding.check})`),
        ...quoted(finding.message),
    ]);
}
function withVerdict(lines, sentences, style) {
    const verdict = [[sentences.filter(Boolean).join(' '), 'bold']];
    return print([...lines, ...(lines.length > 0 ? [[]] : []), verdict], style);
}
function detectionText(units, problems, style) {
    const lines = [
        ...units.flatMap((unit) => [unitRow(unit.status, unit), ...unit.reasons.flatMap(quoted)]),
        ...problems.flatMap(({ path, message }) => [row('problem', path), ...quoted(message)]),
    ];
    const verdict = `${(0,_detection_js__WEBPACK_IMPORTED_MODULE_3__/* .affectedCount */ .yK)(units)}${units.length > 0 ? `: ${(0,_detection_js__WEBPACK_IMPORTED_MODULE_3__/* .statusCounts */ .rc)(units)}` : ''}.`;
    return withVerdict(lines, [verdict, problems.length > 0 && `${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(problems.length, 'problem')}.`], style);
}
function planText({ units }, style) {
    const findings = units.flatMap((unit) => unit.findings);
    const destroyed = units.flatMap((unit) => unit.changes.filter(_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .destroys */ .o8).map((change) => `${(0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .changeLine */ .vK)(change)}  # ${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .unitLabel */ .xj)(unit)}`));
    const advice = (0,_explanations_js__WEBPACK_IMPORTED_MODULE_6__/* .hidingAdvice */ .y)(units);
    const lines = [
        ...units.flatMap((unit) => [
            unitRow(unit.result, unit, (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .planCounts */ .Ai)([unit])),
            ...quoted(unit.message),
            ...diff((0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .diffLines */ .Pp)(unit)),
        ]),
        ...findingLines(findings),
        ...(advice ? [noteLine(advice)] : []),
        ...(destroyed.length > 0 ? [[], [['Destroys and replacements', 'bold']]] : []),
        ...diff(destroyed),
    ];
    const [counts, cost] = [(0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .planCounts */ .Ai)(units), (0,_plan_units_js__WEBPACK_IMPORTED_MODULE_7__/* .costText */ .rs)(units)];
    const sentences = [
        units.length === 0
            ? 'No unit is affected.'
            : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(units.length, 'unit')}: ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .resultCounts */ .Yj)(units, _plan_units_js__WEBPACK_IMPORTED_MODULE_7__/* .PLAN_RESULTS */ .FH)}.`,
        counts && `Plan: ${counts}.`,
        findings.length > 0 && `Checks: ${(0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .findingCounts */ .s_)(findings)}.`,
        cost && `Cost: ${cost} a month.`,
    ];
    return withVerdict(lines, sentences, style);
}
function applyText({ units }, style) {
    const lines = units.flatMap((unit) => [
        unitRow(unit.result, unit, (0,_apply_js__WEBPACK_IMPORTED_MODULE_1__/* .applyOutcome */ .Ry)(unit)),
        ...quoted(unit.message),
    ]);
    const counts = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .changeCounts */ .Zg)(units.flatMap(({ result, changes }) => (result === 'applied' ? changes : [])), 'done');
    const sentences = [
        units.length === 0
            ? 'Nothing to apply.'
            : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(units.length, 'unit')}: ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .resultCounts */ .Yj)(units, _apply_js__WEBPACK_IMPORTED_MODULE_1__/* .APPLY_RESULTS */ .Sx)}.`,
        counts && `Resources: ${counts}.`,
        units.some(({ result }) => result === 'next-round') && 'Plan again to go on.',
    ];
    return withVerdict(lines, sentences, style);
}
function driftText({ units }, style) {
    const lines = units
        .filter(({ result }) => result !== 'clean')
        .flatMap((unit) => [unitRow(unit.result, unit), ...quoted(unit.message), ...diff((0,_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .diffLines */ .Pp)(unit))]);
    const counts = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .resultCounts */ .Yj)(units, _drift_js__WEBPACK_IMPORTED_MODULE_5__/* .DRIFT_RESULTS */ .Pd);
    return withVerdict(lines, [units.length === 0 ? 'No unit to check.' : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(units.length, 'unit')}: ${counts}.`], style);
}
function checkText(report, style) {
    const counts = (0,_sections_js__WEBPACK_IMPORTED_MODULE_9__/* .findingCounts */ .s_)(report.findings);
    const verdict = `${(0,_checks_js__WEBPACK_IMPORTED_MODULE_10__/* .checksVerdict */ .DN)(report)}${counts && `: ${counts}`}.`;
    return withVerdict([...findingLines(report.findings), ...(report.notes ?? []).map(noteLine)], [verdict, (0,_checks_js__WEBPACK_IMPORTED_MODULE_10__/* .checksRun */ .FY)(report)], style);
}


/***/ }),

/***/ 8653:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ abortOnSignals)
/* harmony export */ });
/** Turns INT and TERM into an abort, so that the process lives until its children have saved their state. */
function abortOnSignals() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, () => controller.abort());
    return controller.signal;
}


/***/ }),

/***/ 29479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ defaultParallelism)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

function defaultParallelism() {
    return node_os__WEBPACK_IMPORTED_MODULE_0___default().availableParallelism();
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


/***/ })

};
