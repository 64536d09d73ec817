export const id = 7822;
export const ids = [7822];
export const modules = {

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

/***/ 67729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hd: () => (/* binding */ fileDigest),
/* harmony export */   jW: () => (/* binding */ jsonDigest),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


// Each is a SHA-256 in hex. Some are stored in bundles and issues, so they must not change.
function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}
function jsonDigest(value) {
    return sha256(JSON.stringify(value));
}
async function fileDigest(file) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of node_fs__WEBPACK_IMPORTED_MODULE_1___default().createReadStream(file, { highWaterMark: 2 ** 20 }))
        hash.update(chunk);
    return hash.digest('hex');
}


/***/ }),

/***/ 72338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. Keys and items keep their order. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 82919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered)
/* harmony export */ });
/** Works out each key's answer once. */
function remembered(find) {
    const answers = new Map();
    return (key) => {
        if (!answers.has(key))
            answers.set(key, find(key));
        return answers.get(key);
    };
}


/***/ }),

/***/ 79122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Mf: () => (/* binding */ relativeTo),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   e6: () => (/* binding */ follow),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   i1: () => (/* binding */ PathList),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   ts: () => (/* binding */ cleanPath)
/* harmony export */ });
// Paths here are relative to the repository root, which is `.`, and already clean.
function parentOf(path) {
    const end = path.lastIndexOf('/');
    return end < 0 ? '.' : path.slice(0, end);
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function childOf(folder, name) {
    return folder === '.' ? name : `${folder}/${name}`;
}
/** Whether `path` is `folder` or lies below it. */
function isWithin(path, folder) {
    return (folder === '.' ||
        (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/')));
}
/** `path` must be within `folder`. */
function relativeTo(folder, path) {
    return folder === '.' ? path : path.slice(folder.length + 1) || '.';
}
/** The folder and those above it, nearest first. */
function foldersUpFrom(folder) {
    const folders = [folder];
    for (let current = folder; current !== '.';)
        folders.push((current = parentOf(current)));
    return folders;
}
/** A path or a glob as a person wrote it, without a leading `./` or a trailing slash. */
function cleanPath(written) {
    return written.replace(/^(\.\/)+(?=.)|\/+$/g, '');
}
const NOT_PLAIN = /(?:^|\/)\.{0,2}(?:\/|$)/;
/** Follows a relative path. Undefined when it climbs out of the repository. */
function follow(folder, relative) {
    if (relative !== '' && !NOT_PLAIN.test(relative))
        return childOf(folder, relative);
    let path = folder;
    for (const segment of relative.split('/')) {
        if (segment === '..' && path === '.')
            return undefined;
        if (segment === '..')
            path = parentOf(path);
        else if (segment !== '.' && segment !== '')
            path = childOf(path, segment);
    }
    return path;
}
/** Answers questions about folders from a sorted list of files, so no index of folders has to be built. */
class PathList {
    all;
    constructor(paths) {
        this.all = [...paths].sort();
    }
    below(folder) {
        // `0` is the character after `/`.
        return folder === '.'
            ? this.all
            : this.all.slice(this.#firstFrom(`${folder}/`), this.#firstFrom(`${folder}0`));
    }
    /** The files directly in a folder. */
    in(folder) {
        const prefix = childOf(folder, '');
        const files = [];
        for (let at = this.#firstFrom(prefix), path = this.all[at]; path?.startsWith(prefix); path = this.all[at]) {
            const slash = path.indexOf('/', prefix.length);
            if (slash < 0)
                files.push(path);
            at = slash < 0 ? at + 1 : this.#firstFrom(`${path.slice(0, slash)}0`);
        }
        return files;
    }
    hasBelow(folder) {
        return folder === '.' || (this.all[this.#firstFrom(`${folder}/`)]?.startsWith(`${folder}/`) ?? false);
    }
    #firstFrom(text) {
        let [low, high] = [0, this.all.length];
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((this.all[middle] ?? '') < text)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}


/***/ }),

/***/ 56135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Aw: () => (/* binding */ evenly),
/* harmony export */   Jt: () => (/* binding */ SUMMARY_LIMIT),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   Qe: () => (/* binding */ FRAME),
/* harmony export */   Qu: () => (/* binding */ framed),
/* harmony export */   RR: () => (/* binding */ listing),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   W$: () => (/* binding */ COMMENT_LIMIT),
/* harmony export */   dJ: () => (/* binding */ titled),
/* harmony export */   zh: () => (/* binding */ tableListing)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69651);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71473);


// Sizes are bytes of UTF-8. No count of characters is larger, so they hold whichever way GitHub counts.
/** Of a comment or of an issue's body. */
const COMMENT_LIMIT = 65_536;
const SUMMARY_LIMIT = 1024 * 1024;
function sizeOf(text) {
    return Buffer.byteLength(text);
}
/**
 * Every section first gets its shortest form, then its share, then what is left. A string has one form.
 * The heading is always kept, so it holds the counts that must never be lost, and stays under 1,000 bytes.
 */
function fit(heading, sections, limit) {
    const cost = (text) => (text ? sizeOf(text) + 2 : 0);
    const parts = sections.flatMap((section) => {
        if (!section)
            return [];
        return {
            ...(typeof section === 'string' ? { render: () => section, share: 0 } : section),
            text: '',
            room: -Infinity,
        };
    });
    let left = limit - sizeOf(heading) - 1;
    for (const allowance of [() => 0, (share) => share * limit, () => Infinity]) {
        for (const part of parts) {
            const available = left + cost(part.text);
            const room = Math.min(available, allowance(part.share)) - 2;
            if (room <= part.room)
                continue;
            part.room = room;
            const text = part.render(room);
            if (cost(text) > available)
                continue;
            left = available - cost(text);
            part.text = text;
        }
    }
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(heading, ...parts.map(({ text }) => text))}\n`;
}
/** Renders items from the start for as long as they fit, allowing two bytes between them. */
function take(items, render, room) {
    const taken = [];
    for (const item of items) {
        const text = render(item);
        room -= sizeOf(text) + 2;
        if (room < 0)
            break;
        taken.push(text);
    }
    return taken;
}
/** Room for the line that counts what was left out, and for the markup around what was not. */
const FRAME = 120;
function leftOut(total, shown) {
    if (shown === total)
        return '';
    return shown === 0
        ? `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(total)} not shown, for lack of room.`
        : `… and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(total - shown)} more.`;
}
/** More rows than this would push the next section off the screen, so the rest are folded. */
const OPEN_ROWS = 12;
/** Shows the first few items, folds as many more as fit, and counts the rest. */
function listing(items, render, join = (rows) => rows.join('\n'), open = OPEN_ROWS) {
    return (room) => {
        const rows = take(items, render, room - FRAME - 2 * sizeOf(join([])));
        const more = leftOut(items.length, rows.length);
        if (rows.length <= open * 1.5)
            return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(rows.length > 0 && join(rows), more);
        const rest = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(`${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(items.length - open)} more`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(join(rows.slice(open)), more));
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(join(rows.slice(0, open)), rest);
    };
}
/** `row` gives a line from `tableRow`. */
function tableListing(titles, items, row, open) {
    return listing(items, row, (rows) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(titles, rows), open);
}
function fenced(language, lines) {
    return (room) => {
        const shown = take(lines, _markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fenceLine */ .g9, room - FRAME);
        const more = leftOut(lines.length, shown.length);
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU)(language, more ? [...shown, more] : shown);
    };
}
/** Puts text that is always there, such as a heading, around a part that shrinks. */
function framed(frame, body) {
    const size = sizeOf(frame('x'));
    return (room) => frame(body(room - size));
}
function titled(title, share, body) {
    return { share, render: framed((text) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(`### ${title}`, text), body) };
}
/** Shares the room between blocks, so that a huge one shortens no small one. Later blocks go first. */
function evenly(blocks, smallest, open = Infinity) {
    let sized;
    return (room) => {
        if (room < smallest)
            return leftOut(blocks.length, 0);
        sized ??= blocks.map((block) => ({ block, whole: block(Infinity) }));
        const sizes = sized.map(({ whole }) => sizeOf(whole) + 2);
        const most = Math.max(largestShare(sizes, room - FRAME - 8) - 2, smallest);
        const render = ({ block, whole }) => sizeOf(whole) <= most ? whole : block(most);
        return listing(sized, render, (rows) => rows.join('\n\n'), open)(room);
    };
}
/** The size to which the largest must be cut for all to fit. */
function largestShare(sizes, room) {
    for (const [index, size] of sizes.sort((a, b) => a - b).entries()) {
        const share = Math.floor(room / (sizes.length - index));
        if (size > share)
            return share;
        room -= size;
    }
    return Infinity;
}


/***/ }),

/***/ 69651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   g9: () => (/* binding */ fenceLine),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   jD: () => (/* binding */ tableRow),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   xE: () => (/* binding */ alert)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71473);

// GitHub finds mentions, issue numbers, emoji and maths after it has parsed the Markdown, so backslashes and
// entities do not stop them. It leaves code alone. Foreign text is therefore either plain words or code.
const LONGEST_NAME = 400;
const LONGEST_SENTENCE = 1500;
/** With no run of three backticks left, three are enough to delimit anything. */
function literal(text) {
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .tJ)(text).replace(/`{3,}/g, _text_js__WEBPACK_IMPORTED_MODULE_0__/* .unicodeEscapes */ .eA);
}
/** A name, such as a path or an address, as a code span. */
function code(text) {
    const content = literal((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clipMiddle */ .e9)(text, LONGEST_NAME)) || ' ';
    return content.includes('`') ? `\`\`\` ${content} \`\`\`` : `\`${content}\``;
}
const PLAIN_WORD = /^(?!www$|[a-f]{7,}$)[a-z]+(?:['-][a-z]+)*$|^\d{1,3}(?:,\d{3})*$/i;
/** A sentence on one line: its words as they are, and whatever else it holds as code. */
function prose(text) {
    const words = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, LONGEST_SENTENCE).match(/\(?`[^`]+`[).,;:]*(?!\S)|\S+/g) ?? [];
    const shown = words.map((word, index) => {
        const [, open = '', core = word, close = ''] = /^(\(?)([^]+?)([).,;:]{0,2})$/.exec(word) ?? [];
        const startsList = index === 0 && /^\d+[.)]$/.test(word);
        if (PLAIN_WORD.test(core) && !startsList)
            return word;
        return open + code(/^`([^`]+)`$/.exec(core)?.[1] ?? core) + close;
    });
    return shown.join(' ');
}
function fenceLine(line) {
    return literal(line);
}
function fence(language, lines) {
    return ['```' + language, ...lines.map(fenceLine), '```'].join('\n');
}
/** A name inside a `<summary>`, where Markdown is not read. */
function htmlCode(text) {
    const content = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inert */ .tJ)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clipMiddle */ .e9)(text, LONGEST_NAME));
    return `<code>${content.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</code>`;
}
/** `summary` is HTML. */
function folded(summary, body) {
    return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
/** Cells are Markdown. A pipe ends a cell even inside code, and parsers disagree about a backslash before one. */
function tableRow(cells) {
    const escaped = cells.map((cell) => cell.replace(/\\(?=\|)/g, _text_js__WEBPACK_IMPORTED_MODULE_0__/* .unicodeEscapes */ .eA).replaceAll('|', '\\|'));
    return `| ${escaped.join(' | ')} |`;
}
function table(titles, rows) {
    return [tableRow(titles), tableRow(titles.map(() => ':--')), ...rows].join('\n');
}
function alert(kind, text) {
    return `> [!${kind}]\n> ${text}`;
}
/** `text` is Markdown, and `url` is one that Terrace built. */
function link(text, url) {
    return `[${text}](<${new URL(url).href.replace(/[\\`|]/g, encodeURIComponent)}>)`;
}
function paragraphs(...blocks) {
    return blocks.filter(Boolean).join('\n\n');
}


/***/ }),

/***/ 32579:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ mermaidGraph),
/* harmony export */   o: () => (/* binding */ graphSection)
/* harmony export */ });
/* harmony import */ var _detect_unit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38207);
/* harmony import */ var _group_by_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72338);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56135);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69651);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71473);





const TONES = {
    bad: 'fill:#ffebe9,stroke:#cf222e,color:#1f2328',
    good: 'fill:#dafbe1,stroke:#1a7f37,color:#1f2328',
    changed: 'fill:#fff8c5,stroke:#9a6700,color:#1f2328',
    waiting: 'fill:#ddf4ff,stroke:#0969da,color:#1f2328,stroke-dasharray:4',
    quiet: 'fill:#f6f8fa,stroke:#8c959f,color:#59636e',
};
const MARKS = {
    changed: 'changed',
    added: 'good',
    removed: 'bad',
    dependent: 'waiting',
    changes: 'changed',
    destroys: 'bad',
    replaces: 'bad',
    'no-changes': 'quiet',
    skipped: 'quiet',
    preview: 'waiting',
    deferred: 'waiting',
    failed: 'bad',
    blocked: 'waiting',
};
/** Mermaid's defaults, which GitHub keeps, refuse more than 500 edges or 50,000 characters. */
const RENDERABLE = { nodes: 400, edges: 499, size: 49_000 };
/** What can still be read at the width of a comment. */
const READABLE = { nodes: 24, edges: 48, size: 12_000 };
function edgesOf(units) {
    const byId = new Map(units.map((unit) => [(0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .unitId */ .KF)(unit), unit]));
    const byPath = new Map(units.map((unit) => [unit.path, unit]));
    return units.flatMap((unit) => unit.dependsOn.flatMap((path) => {
        const upstream = byId.get((0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .unitId */ .KF)({ path, environment: unit.environment })) ?? byPath.get(path);
        return upstream ? [[upstream, unit]] : [];
    }));
}
/** Labels are read as Markdown and then as HTML, so all but the plainest characters become entity codes. */
function labelText(text) {
    const unsafe = /^[^a-z]|[^a-z\d/.-]|(?<=www)\./giu;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clipMiddle */ .e9)(text, 80)).replace(unsafe, (character) => `#${character.codePointAt(0) ?? 0};`);
}
function nodeLine([first, ...others], index) {
    const folders = first.path.split('/');
    const shared = others.reduce((length, { path }) => Math.min(length, (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .commonPrefixLength */ .Qp)(folders, path.split('/'))), folders.length);
    const title = others.length === 0 ? (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unitLabel */ .xj)(first) : [...folders.slice(0, shared), '*'].join('/');
    const caption = [others.length > 0 && (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(others.length + 1, 'unit'), first.mark?.replace('-', ' ')];
    const label = [labelText(title), caption.filter(Boolean).join(': ')].filter(Boolean).join('<br>');
    return `  n${index}["${label}"]:::${first.mark ? MARKS[first.mark] : 'quiet'}`;
}
function draw(groups, edges, limits) {
    if (groups.length > limits.nodes)
        return undefined;
    const nodes = new Map(groups.flatMap((group, index) => group.map((unit) => [unit, `n${index}`])));
    const arrows = new Set(edges
        .map((edge) => edge.map((unit) => nodes.get(unit)))
        .flatMap(([from, to]) => (from === to ? [] : `  ${[from, to].join(' --> ')}`)));
    if (arrows.size > limits.edges)
        return undefined;
    const styles = Object.entries(TONES).map(([tone, style]) => `  classDef ${tone} ${style}`);
    const text = ['flowchart LR', ...groups.map(nodeLine), ...arrows, ...styles].join('\n');
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeOf */ .$d)(text) <= limits.size ? text : undefined;
}
/** Merges units that are alike, in ever coarser ways, until the graph is within the limits. */
function drawWithin(units, edges, limits) {
    const upstreams = new Set(edges.map(([from]) => from));
    const dependents = new Set(edges.map(([, to]) => to));
    const place = (unit) => [unit.mark, upstreams.has(unit), dependents.has(unit)].join();
    const alike = (unit) => `${place(unit)},${unit.environment}`;
    const groupings = [
        _detect_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .unitId */ .KF,
        (unit) => (unit.mark ? (0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .unitId */ .KF)(unit) : alike(unit)),
        (unit) => (upstreams.has(unit) ? (0,_detect_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .unitId */ .KF)(unit) : alike(unit)),
        alike,
        place,
        ({ mark }) => mark ?? '',
    ];
    for (const keyOf of groupings) {
        const text = draw([...(0,_group_by_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(units, keyOf).values()], edges, limits);
        if (text !== undefined)
            return text;
    }
    return undefined;
}
/** A flowchart with arrows in the order of applying. It has no fence around it. */
function mermaidGraph(units) {
    const text = drawWithin(units, edgesOf(units), RENDERABLE);
    if (text === undefined)
        throw new Error('One node for each mark must be within the limits.');
    return `${text}\n`;
}
/** Only the units that are linked to another, since the table says all there is about the rest. */
function graphSection(all) {
    const edges = edgesOf(all);
    const units = [...new Set(edges.flat())];
    const text = edges.length > 0 ? drawWithin(units, edges, READABLE) : undefined;
    if (text === undefined)
        return undefined;
    const graph = `\`\`\`mermaid\n${text}\n\`\`\``;
    const block = units.length > READABLE.nodes / 2 ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)('Graph of the affected units', graph) : graph;
    return { share: 0.2, render: (room) => ((0,_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeOf */ .$d)(block) <= room ? block : '') };
}


/***/ }),

/***/ 35221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KC: () => (/* binding */ withoutVariables),
/* harmony export */   Qc: () => (/* binding */ childEnvironment),
/* harmony export */   R3: () => (/* binding */ runProcess)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58382);




/** Action inputs, the plan key, the runner's tokens, and the files through which a step commands the runner. */
const PRIVATE_VARIABLE = /^(INPUT_.*|TERRACE_PLAN_IDENTITY|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_.*|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY))$/;
function withoutVariables(env, names) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}
/** Plans, hooks and checks run the repository's code, which has no claim on what Terrace was given. */
function childEnvironment(env) {
    return withoutVariables(env, PRIVATE_VARIABLE);
}
const interrupters = new WeakMap();
/** One listener serves every child, since Node warns about more than ten on a signal. */
function interruptersOf(signal) {
    const known = interrupters.get(signal);
    if (known)
        return known;
    const running = new Set();
    signal.addEventListener('abort', () => running.forEach((interrupt) => interrupt()), { once: true });
    interrupters.set(signal, running);
    return running;
}
/** The one way to run a tool. Any exit code is an outcome; only a program that cannot start is an error. */
async function runProcess(program, args, { cwd, env, signal, input, outputTo }) {
    if (signal?.aborted)
        return { exitCode: null, stdout: '', stderr: '' };
    // Its own group: Terragrunt holds a signal back from the engine for 15 s, longer than GitHub waits,
    // and a second signal, such as the terminal's own, makes the engine quit without saving its state.
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
        cwd,
        env: childEnvironment(env),
        detached: true,
        stdio: [input === undefined ? 'ignore' : 'pipe', outputTo ?? 'pipe', outputTo ?? 'pipe'],
    });
    const exit = new Promise((resolve, reject) => {
        child.on('close', resolve).on('error', (error) => {
            const question = node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(program)
                ? 'does its first line name a missing interpreter, or end in CRLF?'
                : 'is it installed?';
            reject(new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .TerraceError */ .HR(`Cannot run ${program} in ${cwd}: ${question} (${error.message})`));
        });
    });
    // The child may exit before it has read its input; its exit code reports why.
    child.stdin?.on('error', () => undefined).end(input);
    const interrupt = () => {
        try {
            if (child.pid !== undefined)
                process.kill(-child.pid, 'SIGINT');
        }
        catch {
            // The group has just ended.
        }
    };
    const running = signal && interruptersOf(signal).add(interrupt);
    try {
        const [exitCode, stdout, stderr] = await Promise.all([
            exit,
            child.stdout ? (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stdout) : '',
            child.stderr ? (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stderr) : '',
        ]);
        return { exitCode, stdout, stderr };
    }
    finally {
        running?.delete(interrupt);
    }
}


/***/ })

};
