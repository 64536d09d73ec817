export const id = 8809;
export const ids = [8809];
export const modules = {

/***/ 72770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ hasError)
/* harmony export */ });
function hasError(findings) {
    return findings.some(({ severity }) => severity === 'error');
}


/***/ }),

/***/ 64092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ firstFew)
/* harmony export */ });
/** Such as `a, b and 5 more`, so that one sentence can stand for a thousand names. */
function firstFew(names, most) {
    const rest = names.length > most ? ` and ${names.length - most} more` : '';
    return names.slice(0, most).join(', ') + rest;
}


/***/ }),

/***/ 30625:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ planCounts),
/* harmony export */   Yj: () => (/* binding */ resultCounts),
/* harmony export */   Zg: () => (/* binding */ changeCounts),
/* harmony export */   o8: () => (/* binding */ destroys)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71473);

const WORDS = {
    delete: { planned: 'to destroy', done: 'destroyed' },
    replace: { planned: 'to replace', done: 'replaced' },
    create: { planned: 'to add', done: 'added' },
    update: { planned: 'to change', done: 'changed' },
    import: { planned: 'to import', done: 'imported' },
    move: { planned: 'to move', done: 'moved' },
    forget: { planned: 'to forget', done: 'forgotten' },
};
function destroys({ action }) {
    return action === 'delete' || action === 'replace';
}
/** Such as `1 to destroy, 2 to add`, the gravest first. Empty for no changes. */
function changeCounts(changes, tense = 'planned') {
    const counts = new Map();
    for (const { action } of changes)
        counts.set(action, (counts.get(action) ?? 0) + 1);
    return Object.entries(WORDS)
        .filter(([action]) => counts.has(action))
        .map(([action, words]) => `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(counts.get(action) ?? 0)} ${words[tense]}`)
        .join(', ');
}
/** As `changeCounts`, but it also has words for plans that touch no resource. */
function planCounts(plans) {
    const accepted = plans.reduce((sum, { drift }) => sum + drift.length, 0);
    const outputs = plans.reduce((sum, plan) => sum + plan.outputs.length, 0);
    return (changeCounts(plans.flatMap(({ changes }) => changes)) ||
        (accepted > 0 ? `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(accepted, 'outside change')} to accept` : '') ||
        (outputs > 0 ? `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(outputs, 'output')} to change` : ''));
}
/** Such as `2 failed, 1 blocked`, in the order of `words`. */
function resultCounts(units, words) {
    return Object.entries(words)
        .map(([result, word]) => ({ word, count: units.filter((unit) => unit.result === result).length }))
        .flatMap(({ word, count }) => (word && count > 0 ? `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(count)} ${word}` : []))
        .join(', ');
}


/***/ }),

/***/ 30237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ destroysSection)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72338);
/* harmony import */ var _secrets_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71775);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30625);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25677);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69651);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71473);







const kindOf = ({ action, address }) => `${action === 'delete' ? 'destroy' : 'replace'} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_secrets_address_js__WEBPACK_IMPORTED_MODULE_0__/* .blockOf */ .VN)(address).type, 100)}`;
const heading = (unit) => `# ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clipMiddle */ .e9)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unitLabel */ .xj)(unit), 300)}`;
function withCause(change) {
    const causes = change.attributes.filter((attribute) => attribute.forcesReplacement).map(({ path }) => path);
    return (0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .changeLine */ .vK)(change) + (causes.length > 0 ? `, because of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(causes.join(', '), 100)}` : '');
}
/** Many of one type become a count, and the rarest come first: one database among ten thousand objects. */
function acrossUnits(units) {
    const all = units.flatMap((unit) => unit.changes.map((change) => ({ unit, change })));
    return [...(0,_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(all, ({ unit, change }) => `${kindOf(change)} ${unit.environment}`).values()]
        .sort((a, b) => a.length - b.length)
        .flatMap((group) => {
        if (group.length <= 3)
            return group.map(({ unit, change }) => `${(0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .changeLine */ .vK)(change)}  ${heading(unit)}`);
        const [{ unit, change }] = group;
        const count = new Set(group.map((each) => each.unit)).size;
        const where = count === 1 ? heading(unit) : `# ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(count, 'unit')} in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(unit.environment, 60)}`;
        return `- ${kindOf(change)} × ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(group.length)}  ${where}`;
    });
}
/** Every destroy and replacement. Many are counted by type, and named in a fold if there is room. */
function destroysSection(all, tense) {
    const units = all
        .map((unit) => ({ ...unit, changes: unit.changes.filter(_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .destroys */ .o8) }))
        .filter(({ changes }) => changes.length > 0);
    const changes = units.flatMap((unit) => unit.changes);
    if (changes.length === 0)
        return undefined;
    const perUnit = (describe) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .fence */ .EU)('diff', units.flatMap((unit) => [heading(unit), ...unit.changes.map(describe)]));
    const overview = (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .listing */ .RR)(acrossUnits(units), _markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .fenceLine */ .g9, (lines) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .fence */ .EU)('diff', lines));
    const forms = [perUnit(withCause), perUnit(_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .changeLine */ .vK)].map((list) => changes.length <= 12
        ? list
        : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraphs */ .qN)(overview(2000), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .folded */ .TM)(`All ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(changes.length)} by name`, list)));
    const body = (room) => forms.find((form) => (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .sizeOf */ .$d)(form) <= room) ?? overview(room);
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_6__/* .titled */ .dJ)(`💥 ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .changeCounts */ .Zg)(changes, tense)}`, 1, body);
}


/***/ }),

/***/ 95055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ selectionTable),
/* harmony export */   rc: () => (/* binding */ statusCounts),
/* harmony export */   wb: () => (/* binding */ renderDetection),
/* harmony export */   yK: () => (/* binding */ affectedCount)
/* harmony export */ });
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30625);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69651);
/* harmony import */ var _mermaid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32579);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71473);






const STATUSES = {
    removed: 'removed',
    added: 'added',
    changed: 'changed',
    dependent: 'dependent',
};
const ORDER = Object.keys(STATUSES);
function statusCounts(units) {
    return (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .resultCounts */ .Yj)(units.map(({ status }) => ({ result: status })), STATUSES);
}
function affectedCount(units) {
    return units.length === 0
        ? 'No unit is affected'
        : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(units.length, 'unit is', 'units are')} affected`;
}
function selectionTable(units) {
    const sorted = units.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
    const row = (unit) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .tableRow */ .jD)([
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .unitLabel */ .xj)(unit)),
        unit.status === 'removed' ? '**removed**' : unit.status,
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonsCell */ .Ii)(unit.reasons),
    ]);
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .tableListing */ .zh)(['Unit', 'Status', 'Why'], sorted, row);
}
/** Which units were chosen, and why. */
function renderDetection(input, limit) {
    const { units, base } = input;
    const since = base === undefined ? '' : ` since ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(base.slice(0, 7))}`;
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .fit */ .Uj)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`## ${affectedCount(units)}`, units.length > 0 && `${statusCounts(units)}${since}.`), [
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notesSection */ .dY)(input),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .problemsSection */ .Ad)(input.problems),
        units.length > 0 && { share: 0.7, render: selectionTable(units) },
        (0,_mermaid_js__WEBPACK_IMPORTED_MODULE_1__/* .graphSection */ .o)(units.map((unit) => ({ ...unit, mark: unit.status }))),
        (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .footer */ .qr)(input),
    ], limit);
}


/***/ }),

/***/ 25677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pp: () => (/* binding */ diffLines),
/* harmony export */   Ty: () => (/* binding */ diffBlock),
/* harmony export */   vK: () => (/* binding */ changeLine)
/* harmony export */ });
/* harmony import */ var diff_lib_diff_array_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77551);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69651);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71473);




// Each line starts with the sign by which a `diff` block, and our terminal text, colours it.
const LONGEST_VALUE = 300;
const LONGEST_PAIR = 80;
const MOST_LINES = 20;
const CONTEXT = 30;
const ACTIONS = {
    create: { sign: '+', verb: 'add' },
    update: { sign: '!', verb: 'change' },
    replace: { sign: '-', verb: 'replace' },
    delete: { sign: '-', verb: 'destroy' },
    import: { sign: '+', verb: 'import' },
    move: { sign: '!', verb: 'move' },
    forget: { sign: '!', verb: 'forget' },
};
const CAUSES = {
    tainted: 'it is tainted',
    triggered: 'by replace_triggered_by',
    requested: 'by a -replace argument',
};
const name = (text) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clipMiddle */ .e9)(text, LONGEST_VALUE);
function changeLine(change) {
    const { sign, verb } = ACTIONS[change.action];
    const remarks = [
        change.previousAddress !== undefined && `from ${name(change.previousAddress)}`,
        change.imported && change.action !== 'import' && 'imported',
        change.cause && CAUSES[change.cause],
        change.possible && 'possibly: it depends on a value that is not known yet',
        change.action === 'forget' && 'it leaves the state and is not destroyed',
    ].filter(Boolean);
    return `${sign} ${verb} ${name(change.address)}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`;
}
function driftLine({ action, address }) {
    return action === 'delete' ? `- ${name(address)} was deleted` : `! ${name(address)} was changed`;
}
function valueText(value) {
    if (value.kind === 'value')
        return value.text;
    return value.kind === 'unknown' ? '(known after apply)' : '(hidden)';
}
/** Two texts without most of the start and the end that they share. */
function aroundDifference(before, after) {
    const [old, next] = [Array.from(before), Array.from(after)];
    const start = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .commonPrefixLength */ .Qp)(old, next);
    const end = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .commonPrefixLength */ .Qp)(old.slice(start).reverse(), next.slice(start).reverse());
    const [from, spare] = [Math.max(0, start - CONTEXT), Math.max(0, end - CONTEXT)];
    const cut = (characters) => `${from > 0 ? '…' : ''}${characters.slice(from, characters.length - spare).join('')}${spare > 0 ? '…' : ''}`;
    return [cut(old), cut(next)];
}
/** The lines of a JSON string, still escaped. */
function stringLines(json) {
    if (!json.startsWith('"'))
        return [json];
    const unescaped = (escape, character) => character === 'n' ? '\n' : character === '"' ? '"' : escape;
    return json.slice(1, -1).replace(/\\(.)/g, unescaped).split('\n');
}
function signed(sign, lines) {
    const more = lines.length > MOST_LINES ? [`… ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(lines.length - MOST_LINES, 'more line')}`] : [];
    return [...lines.slice(0, MOST_LINES), ...more].map((line) => `${sign}       ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(line, LONGEST_VALUE)}`);
}
/** Shows where two long values differ, since their starts are often the same. */
function longChange(before, after) {
    if (before.length === 1 && after.length === 1) {
        const [old, next] = aroundDifference(before.join(), after.join());
        const atCommas = (text) => text.split(/(?<=,)/);
        const scattered = Math.max(old.length, next.length) > LONGEST_VALUE && `${old}${next}`.includes(',');
        return scattered
            ? pieceChanges(atCommas(old), atCommas(next))
            : [...signed('-', [old]), ...signed('+', [next])];
    }
    return pieceChanges(before, after);
}
function pieceChanges(before, after) {
    // The bound keeps the time linear. Past it, the value is as good as new.
    const parts = (0,diff_lib_diff_array_js__WEBPACK_IMPORTED_MODULE_1__/* .diffArrays */ .E)(before, after, { maxEditLength: 100 });
    if (!parts)
        return [...signed('-', before), ...signed('+', after)];
    return parts.flatMap(({ added, removed, value }) => added || removed ? signed(added ? '+' : '-', value) : []);
}
function attributeLines({ path, before, after, forcesReplacement }) {
    const remark = forcesReplacement ? '  # forces replacement' : '';
    const changed = forcesReplacement ? '!' : '~';
    if (!before || !after) {
        const value = before ?? after;
        const sign = before ? '-' : after ? '+' : changed;
        const lines = value?.kind === 'value' ? stringLines(value.text) : [];
        if (lines.length > 2)
            return [`${sign}     ${name(path)}:${remark}`, ...signed(sign, lines)];
        const text = value ? ` = ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(valueText(value), LONGEST_VALUE)}` : '';
        return [`${sign}     ${name(path)}${text}${remark}`];
    }
    const [old, next] = [valueText(before), valueText(after)];
    if (old.length + next.length > LONGEST_PAIR && before.kind === 'value' && after.kind === 'value') {
        return [`${changed}     ${name(path)}:${remark}`, ...longChange(stringLines(old), stringLines(next))];
    }
    return [
        `${changed}     ${name(path)} = ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(old, LONGEST_VALUE)} → ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(next, LONGEST_VALUE)}${remark}`,
    ];
}
/** A whole resource has dozens of attributes with no value to show, which would bury the rest. */
function withBlanksJoined({ action, attributes }) {
    const isBlank = ({ before, after, forcesReplacement }) => action === 'delete' ? before?.kind === 'hidden' : after?.kind === 'unknown' && !forcesReplacement;
    const blanks = attributes.filter(isBlank);
    const [first] = blanks;
    if (action === 'update' || !first || blanks.length < 3)
        return attributes;
    const value = action === 'delete' ? { before: first.before } : { after: first.after };
    const joined = { path: `${first.path} and ${blanks.length - 1} more`, ...value };
    return [...attributes.filter((attribute) => !isBlank(attribute)), joined];
}
/** `most` is how many attributes of each resource are shown. */
function diffLines({ changes, outputs, drift }, most = Infinity) {
    const block = (heading, attributes) => {
        const more = attributes.length - most;
        const rest = more > 0 && most > 0 ? [`      … ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(more, 'more attribute')}`] : [];
        return [heading, ...attributes.slice(0, most).flatMap(attributeLines), ...rest];
    };
    const outside = (drift ?? []).flatMap((change) => block(driftLine(change), change.attributes));
    const planned = (changes ?? []).flatMap((change) => block(changeLine(change), withBlanksJoined(change)));
    return [
        ...(changes && outside.length > 0 ? ['# Changed outside the code'] : []),
        ...outside,
        ...(outside.length > 0 && planned.length > 0 ? ['# Planned'] : []),
        ...planned,
        ...(outputs?.length ? block('! change outputs', outputs) : []),
    ];
}
/** Gives up attributes before it gives up resources. */
function diffBlock(description) {
    const forms = new Map();
    return (room) => {
        for (const most of room > 0 ? [Infinity, 5] : []) {
            const form = forms.get(most) ?? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)('diff', diffLines(description, most));
            forms.set(most, form);
            if ((0,_fit_js__WEBPACK_IMPORTED_MODULE_3__/* .sizeOf */ .$d)(form) <= room)
                return form;
        }
        return (0,_fit_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)('diff', diffLines(description, 0))(room);
    };
}


/***/ }),

/***/ 1730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ explanations),
/* harmony export */   y: () => (/* binding */ hidingAdvice)
/* harmony export */ });
/* harmony import */ var _first_few_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64092);
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72338);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56135);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71473);





const MEANINGS = {
    Preview: 'A preview is planned again once its upstream is applied, and applied only if it stays within what is shown here.',
    Deferred: 'A deferred unit gets a plan and an approval of its own once its upstream is applied.',
};
function termOf({ result, status }) {
    if (status === 'removed')
        return 'Removed';
    return result === 'preview' ? 'Preview' : result === 'deferred' ? 'Deferred' : '';
}
/** A failure has a section of its own, which also accounts for what it blocks. */
function remarkOf({ result, removal, message }) {
    if (result === 'failed')
        return '';
    if (result === 'blocked')
        return 'Not planned, because an upstream failed.';
    const destroyed = removal === 'destroy' && result === 'changes';
    return (message ??
        (destroyed ? 'Listed under `destroy` in .terrace.yml, so its resources will be destroyed.' : ''));
}
/** Passes on what single units have to say, and tells what becomes of those that have no final plan. */
function explanations(units) {
    const groups = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(units.filter(remarkOf), (unit) => `${termOf(unit)} ${remarkOf(unit)}`);
    const item = (group) => {
        const term = termOf(group[0]);
        return (0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .messageItem */ .rW)(`${term && `**${term}** `}${(0,_sections_js__WEBPACK_IMPORTED_MODULE_1__/* .unitNames */ .PH)(group)}`, remarkOf(group[0]));
    };
    const terms = new Set(units.map(termOf));
    const meanings = Object.entries(MEANINGS).flatMap(([term, meaning]) => (terms.has(term) ? meaning : []));
    return [{ share: 0.08, render: (0,_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .listing */ .RR)([...groups.values()], item, undefined, 6) }, meanings.join(' ')];
}
/** How to see values that are hidden only for want of a declaration. Backticks mark code. Empty when there are none. */
function hidingAdvice(units) {
    const lists = ['variables', 'commands'].flatMap((kind) => {
        const names = new Set(units.flatMap(({ undeclared }) => undeclared?.[kind] ?? []));
        const quoted = [...names].sort().map((name) => `\`${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(name, 60)}\``);
        return names.size > 0 ? `${(0,_first_few_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .D)(quoted, 5)} under \`public_${kind}\`` : [];
    });
    if (lists.length === 0)
        return '';
    return `Values from variables and commands are hidden. If these give no secret, list them in .terrace.yml: ${lists.join('; ')}.`;
}


/***/ }),

/***/ 50443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FH: () => (/* binding */ PLAN_RESULTS),
/* harmony export */   Im: () => (/* binding */ diffsSection),
/* harmony export */   WH: () => (/* binding */ quietUnits),
/* harmony export */   _p: () => (/* binding */ byAttention),
/* harmony export */   eQ: () => (/* binding */ unitsTable),
/* harmony export */   rM: () => (/* binding */ isQuiet),
/* harmony export */   rs: () => (/* binding */ costText)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72338);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30625);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25677);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69651);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34970);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71473);







/** In the order in which they need a reader's attention. */
const PLAN_RESULTS = {
    failed: 'failed',
    blocked: 'blocked',
    changes: 'with changes',
    preview: 'previewed',
    deferred: 'deferred',
    'no-changes': 'with no changes',
    skipped: 'skipped',
};
const ORDER = Object.keys(PLAN_RESULTS);
const isQuiet = ({ result, status }) => (result === 'no-changes' || result === 'skipped') && status !== 'removed';
function byAttention(units) {
    return units
        .map((unit) => {
        const rank = unit.result === 'failed' ? -2 : unit.changes.some(_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .destroys */ .o8) ? -1 : ORDER.indexOf(unit.result);
        // One failure can block hundreds of units, which must not bury the ones that have a plan.
        return { unit, rank: unit.result === 'blocked' ? ORDER.length : rank };
    })
        .sort((a, b) => a.rank - b.rank)
        .map(({ unit }) => unit);
}
/** Such as `+12.50 USD`; one figure for each currency. Empty when no unit has a cost. */
function costText(units) {
    const costs = units.flatMap(({ cost }) => cost ?? []);
    const sums = [...(0,_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(costs, ({ currency }) => currency)].map(([currency, group]) => {
        const cents = Math.round(group.reduce((sum, cost) => sum + cost.monthlyDifference, 0) * 100);
        const amount = `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(Math.floor(Math.abs(cents) / 100))}.${String(Math.abs(cents) % 100).padStart(2, '0')}`;
        return `${cents < 0 ? '−' : '+'}${amount} ${/^[A-Z]{3}$/.test(currency) ? currency : '¤'}`;
    });
    return sums.slice(0, 5).join(', ');
}
function planCell(unit) {
    const counts = (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .planCounts */ .Ai)([unit])
        .split(', ')
        .map((count) => (/destroy|replace/.test(count) ? `**${count}**` : count).replaceAll(' ', '\u00a0'))
        .join('<br>');
    const cells = {
        failed: '❌\u00a0**failed**',
        blocked: 'blocked',
        changes: counts || 'changes',
        preview: counts ? `*preview*<br>${counts}` : '*preview*',
        deferred: 'deferred',
        'no-changes': 'no changes',
        skipped: 'skipped',
    };
    return cells[unit.result];
}
/** Among many units, those that read the same share a row, so that the odd one out shows. */
function unitsTable(units) {
    if (units.length === 0)
        return [];
    const priced = units.some(({ cost }) => cost);
    const titles = ['Unit', 'Plan', ...(priced ? ['Monthly cost'] : []), 'Why'];
    const rows = units.map((unit) => {
        const cost = unit.cost?.monthlyDifference ? costText([unit]).replace(' ', '\u00a0') : '';
        return { unit, cells: [planCell(unit), ...(priced ? [cost] : []), (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonsCell */ .Ii)(unit.reasons)] };
    });
    const each = (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .tableListing */ .zh)(titles, rows, ({ unit, cells }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .tableRow */ .jD)([(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unitLabel */ .xj)(unit)), ...cells]), Infinity);
    const groups = [...(0,_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(rows, ({ unit, cells }) => [unit.environment, ...cells].join('|')).values()];
    const merged = (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .tableListing */ .zh)(titles, groups, ([{ unit, cells }, ...others]) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .tableRow */ .jD)([
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unitLabel */ .xj)(unit)) + (others.length > 0 ? `<br>and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(others.length)} more alike` : ''),
        ...cells,
    ]));
    if (units.length <= 18)
        return [(0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .titled */ .dJ)('Units', 0.35, each)];
    const all = (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .framed */ .Qu)((table) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)(`All ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(units.length, 'unit')}`, table), each);
    return [
        (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .titled */ .dJ)('Units', 0.35, merged),
        ...(groups.length < units.length ? [{ share: 0, render: all }] : []),
    ];
}
const SKIPPED = 'A dependent is skipped when no output that it reads changes.';
function quietUnits(units) {
    const row = (unit) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .tableRow */ .jD)([(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unitLabel */ .xj)(unit)), planCell(unit), (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonsCell */ .Ii)(unit.reasons)]);
    const skipped = units.some(({ result, message }) => result === 'skipped' && !message)
        ? `\n\n${SKIPPED}`
        : '';
    const frame = (rows) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)(`${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(units.length, 'unit')} with nothing to do`, rows + skipped);
    return (units.length > 0 && {
        share: 0.03,
        render: (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .framed */ .Qu)(frame, (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .tableListing */ .zh)(['Unit', 'Plan', 'Why'], units, row)),
    });
}
/** One edit to a module gives hundreds of units the same diff, which is then shown once. */
function diffsSection(units) {
    const changed = units.filter(({ changes, outputs, drift }) => changes.length + outputs.length + drift.length > 0);
    const groups = (0,_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(changed, ({ result, changes, outputs, drift }) => JSON.stringify([result, changes, outputs, drift]));
    const blocks = [...groups.values()].map(([unit, ...others]) => {
        const who = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .htmlCode */ .h8)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unitLabel */ .xj)(unit)) + (others.length > 0 ? ` and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(others.length)} more, each` : '');
        const summary = `${who}: ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .planCounts */ .Ai)([unit])}${unit.result === 'preview' ? ' (preview)' : ''}`;
        const diff = (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diffBlock */ .Ty)(unit);
        if (others.length === 0)
            return (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .framed */ .Qu)((body) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)(summary, body), diff);
        const names = (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .listing */ .RR)(others, (other) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unitLabel */ .xj)(other)), (rows) => `Also in ${rows.join(', ')}`, Infinity);
        const both = (room) => {
            const shown = diff(room - _fit_js__WEBPACK_IMPORTED_MODULE_5__/* .FRAME */ .Qe);
            return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)(shown, names(room - (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .sizeOf */ .$d)(shown)));
        };
        return (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .framed */ .Qu)((body) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .folded */ .TM)(summary, body), both);
    });
    return blocks.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .titled */ .dJ)('Changes', 1, (0,_fit_js__WEBPACK_IMPORTED_MODULE_5__/* .evenly */ .Aw)(blocks, 1500, 8));
}


/***/ }),

/***/ 34970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ problemsSection),
/* harmony export */   Ii: () => (/* binding */ reasonsCell),
/* harmony export */   Jz: () => (/* binding */ unitFailuresSection),
/* harmony export */   PH: () => (/* binding */ unitNames),
/* harmony export */   Pv: () => (/* binding */ messageBlock),
/* harmony export */   WT: () => (/* binding */ findingsSection),
/* harmony export */   _$: () => (/* binding */ jobFailuresSection),
/* harmony export */   dY: () => (/* binding */ notesSection),
/* harmony export */   ps: () => (/* binding */ findingPlace),
/* harmony export */   qr: () => (/* binding */ footer),
/* harmony export */   rW: () => (/* binding */ messageItem),
/* harmony export */   s_: () => (/* binding */ findingCounts),
/* harmony export */   wz: () => (/* binding */ errorsFirst)
/* harmony export */ });
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72338);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69651);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71473);




function footer({ commit, runUrl }) {
    const run = runUrl === undefined ? '' : ` · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .link */ .nf)('Run and logs', runUrl)}`;
    return `<sub>Terrace · commit ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(commit.slice(0, 7))}${run}</sub>`;
}
function notesSection(...sources) {
    const notes = sources.flatMap((source) => source?.notes ?? []);
    return notes.length > 0 && { share: 0.05, render: (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .listing */ .RR)(notes, _markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS, (rows) => rows.join('\n\n')) };
}
function jobFailuresSection({ failures = [] }) {
    const list = (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .listing */ .RR)(failures, (failure) => `- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(failure)}`);
    return failures.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .titled */ .dJ)('❌ What went wrong', 0.05, list);
}
/** The first few units by name, and a count of the rest. */
function unitNames(units) {
    const names = units.slice(0, 3).map((unit) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .unitLabel */ .xj)(unit)));
    return names.join(', ') + (units.length > 3 ? ` and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .figure */ .vP)(units.length - 3)} more` : '');
}
function messageBlock(message) {
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)('text', (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(message ?? 'It gave no message.').map((line) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(line, 300)));
}
/** Units that fail in the same words share one block: an expired credential fails hundreds. */
function unitFailuresSection(units) {
    const blocks = [...(0,_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(units, ({ message }) => message ?? '').values()].map((group) => (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .framed */ .Qu)((message) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(unitNames(group), message), messageBlock(group[0].message)));
    return (units.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .titled */ .dJ)(`❌ ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(units.length, 'unit')} failed`, 0.25, (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .evenly */ .Aw)(blocks, 800, 3)));
}
function findingCounts(findings) {
    const errors = findings.filter(({ severity }) => severity === 'error').length;
    const warnings = findings.length - errors;
    return [errors > 0 && (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(errors, 'error'), warnings > 0 && (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(warnings, 'warning')]
        .filter(Boolean)
        .join(', ');
}
function errorsFirst(findings) {
    return findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
}
function findingPlace({ path, line }) {
    return line === undefined ? path : `${path}:${line}`;
}
/** A list item that ends in a message: its first line as a sentence, and any others as they are. */
function messageItem(start, message) {
    const [first = '', ...rest] = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(message.trimStart());
    const item = `- ${start}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(first)}`;
    return rest.length === 0 ? item : `${item}\n${messageBlock(rest.join('\n'))(1200).replace(/^/gm, '  ')}`;
}
function findingItem(finding) {
    const sign = finding.severity === 'error' ? '❌' : '⚠️';
    return messageItem(`${sign} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(findingPlace(finding))} (${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(finding.check)})`, finding.message);
}
function findingsSection(findings) {
    const list = (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .listing */ .RR)(errorsFirst(findings), findingItem, undefined, 8);
    return findings.length > 0 && (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .titled */ .dJ)(`Checks: ${findingCounts(findings)}`, 0.15, list);
}
function problemsSection(problems = []) {
    const list = (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .listing */ .RR)(problems, ({ path, message }) => messageItem((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path), message), undefined, 4);
    return (problems.length > 0 &&
        (0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .titled */ .dJ)(`⚠️ ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(problems.length, 'problem')} in reading the configuration`, 0.05, list));
}
function reasonsCell(reasons) {
    const more = reasons.length > 3 ? [`and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .figure */ .vP)(reasons.length - 2)} more`] : [];
    return [...reasons.slice(0, 3 - more.length).map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS), ...more].join('<br>');
}


/***/ }),

/***/ 71775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pe: () => (/* binding */ withoutKeys),
/* harmony export */   S1: () => (/* binding */ INSTANCE_KEY),
/* harmony export */   VN: () => (/* binding */ blockOf),
/* harmony export */   or: () => (/* binding */ parseAddress)
/* harmony export */ });
/* harmony import */ var _redactor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77267);

const KEY = String.raw `\d+|"(?:[^"\\]|\\.)*"`;
/** Such as `[0]` or `["a"]`, as the source of a pattern. */
const INSTANCE_KEY = String.raw `\[(?:${KEY})\]`;
const SHOWN_KEY = new RegExp(String.raw `${INSTANCE_KEY}|\[${_redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .HIDDEN */ .R.replace(/[()]/g, '\\$&')}\]`, 'g');
const STEP = new RegExp(String.raw `((?:data\.|ephemeral\.)?[^.[]+\.[^.[]+)(\[(${KEY})\])?(?:\.|$)`, 'gsy');
/** The module calls on the way to a resource, then the resource. Undefined for text that is no address. */
function parseAddress(address) {
    const matches = [...address.matchAll(STEP)];
    if (matches.reduce((length, [text]) => length + text.length, 0) !== address.length)
        return undefined;
    return matches.map(([, name = '', suffix = '', key]) => ({ name, suffix, key: key && parseKey(key) }));
}
/** A key is quoted as in HCL, which is JSON's way but for `$${`, `%%{` and `\U`. */
function parseKey(text) {
    const json = text
        .replace(/([$%])\1\{/g, '$1{')
        .replace(/\\(?:U([\da-f]{8})|.)/g, (escape, code) => code ? String.fromCodePoint(parseInt(code, 16)) : escape);
    return JSON.parse(json);
}
/** The address of the block that an instance comes from. A key may have been hidden. */
function withoutKeys(address) {
    return address.replace(SHOWN_KEY, '');
}
/** Takes `module.a["x"].aws_vpc.main[0]` apart into `module.a`, `aws_vpc` and `main`. */
function blockOf(address) {
    const names = withoutKeys(address).split('.');
    let depth = 0;
    while (names[depth] === 'module' && depth + 2 < names.length)
        depth += 2;
    const [type = '', name = ''] = names.slice(depth);
    return { module: names.slice(0, depth).join('.'), type, name };
}


/***/ }),

/***/ 77267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ HIDDEN)
/* harmony export */ });
const HIDDEN = '(hidden)';


/***/ })

};
