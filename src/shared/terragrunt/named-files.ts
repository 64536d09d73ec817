import { optionsOf, spellingsOf, WILDCARD } from '../hcl/partial.ts';
import { argsOf, isComposite, type Mapping, partsOf, remembering, Term, type Value } from '../hcl/values.ts';
import { modes } from '../repo/file-tree.ts';
import { childOf, follow, foldersUpFrom, isWithin, nameOf, parentOf } from '../repo/paths.ts';
import { isInert } from './file-kinds.ts';
import { importsOf, loadedBy } from './imports.ts';
import type { Found, Reader } from './reader.ts';
import { folderOfPattern, isWhollyUnknown, matcherOf, patternFrom } from './unknown-paths.ts';

export interface Place {
  unit: string;
  /** The folders that a relative path may start from. */
  bases: string[];
  /** Whether data that is named can name files in turn, as it can for a module, which we do not run. */
  followsData?: boolean;
}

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
export const EVERY_MATCH = '/.';

const instances = new WeakMap<Reader, NamedFiles>();

/** Finds the changed files that strings name: a hook's script, a var file, a folder handed to a module. */
export class NamedFiles {
  readonly #reader: Reader;
  /** Every name along a changed path or a link. A string that ends in no such name can be passed over. */
  readonly #names: Set<string>;

  static of(reader: Reader): NamedFiles {
    let instance = instances.get(reader);
    if (!instance) instances.set(reader, (instance = new NamedFiles(reader)));
    return instance;
  }

  private constructor(reader: Reader) {
    this.#reader = reader;
    this.#names = new Set(
      [...reader.changed.all, ...reader.tree.pointers.all].flatMap((path) => path.split('/')),
    );
  }

  /** The strings in a value that may be paths. */
  spellingsIn(value: Value): readonly string[] {
    if (typeof value === 'string') return this.#spellingsInText(value);
    return isComposite(value) ? this.#spellingsInComposite(value) : [];
  }

  readonly #spellingsInComposite = remembering((value): readonly string[] => {
    if (value instanceof Term && EVALUATED.includes(value.op)) return [];
    let parts = partsOf(value);
    if (value instanceof Map && hasPathAsKey(value)) parts = [...value].flat();
    if (value instanceof Term && value.op === 'choice') parts = value.args.slice(1);
    if (value instanceof Term && value.op === 'template') {
      parts = [
        ...spellingsOf(value),
        ...value.args.flatMap(optionsOf).filter((part) => part instanceof Term),
      ];
    }
    const found: string[] = [];
    for (const part of parts) for (const spelling of this.spellingsIn(part)) found.push(spelling);
    return found.length > 1 ? [...new Set(found)] : found;
  });

  #spellingsInText(text: string): string[] {
    const { root } = this.#reader;
    if (!text.includes('/'))
      return this.#names.has(text) || (text.includes('.') && SCRIPT.test(text.slice(-9)))
        ? this.#wordsOf(text)
        : [];
    if (text.length > LONGEST_PATH && !text.includes(root) && !text.includes('../')) return [];
    const find = () => this.#wordsOf(text).filter((word) => this.#mayName(word));
    // A long text is likely to be one that every unit generates.
    return text.length > 200 ? this.#reader.memo('words', text, find) : find();
  }

  #mayName(word: string): boolean {
    const name = nameOf(word);
    if (word.startsWith(this.#reader.root) || this.#names.has(name) || SCRIPT.test(name)) return true;
    return /^\.*$/.test(name) || word.includes(WILDCARD) || word.startsWith('.');
  }

  /** The text itself, and the paths that a command line or a piece of code would hold. */
  #wordsOf(text: string): string[] {
    const { root } = this.#reader;
    // Shell variables and substitutions are unknown parts. The root is hidden, since it may hold spaces.
    const open = text
      .replaceAll(root, '\x01')
      .replace(/\$\{[^{}]*\}|\$\w+|\*+/g, WILDCARD)
      .replace(/(?<=[^\s"'=(,[])["'](?=\/)/g, '');
    const plain = open.replace(/\$\([^()]*\)/g, WILDCARD);
    // A substitution holds a command of its own, and a path may go on where it ends.
    const inner = /\$\(|`/.test(open) ? open.replace(/[)`](?=\/)/g, ` ${WILDCARD}`) : '';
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
    return [...new Set([text, ...paths])].filter(
      (word) => word !== '' && word.length <= LONGEST_PATH && !word.includes('\n'),
    );
  }

  /** A command may also start from the repository's root, or from a folder that it names. */
  inCommand(words: Value, place: Place, workingFolder: Value = null): string[] {
    if (this.#reader.changed.all.length === 0) return [];
    const texts = stringsOf(words);
    const spellings = texts.flatMap((text) => this.#wordsOf(text));
    spellings.push(...loadedBy(texts.join(' ')));
    const started = this.#foldersAmong(spellingsOf(workingFolder), [place.unit]);
    const bases = [...place.bases, ...started, '.'];
    const targets = texts.flatMap((text) =>
      Array.from(text.matchAll(/\bcd +["']?([^\s"';&|]+)/g), ([, target = '']) => target),
    );
    const read = spellings.filter((word) => !targets.includes(word));
    const entered = [...started, ...this.#foldersAmong(targets, bases)];
    const folders = [...new Set([...bases, ...this.#foldersAmong(spellings, bases)])];
    return [
      ...this.changedBy(read, { unit: place.unit, bases: folders }),
      ...entered.flatMap((folder) => this.#usedFrom(folder, read, place.unit)),
    ];
  }

  #foldersAmong(words: string[], bases: string[]): string[] {
    return words.flatMap((word) =>
      bases.flatMap((base) => {
        const path = this.#reader.pathFrom(base, word.replace(/^\0\//, ''));
        return path !== undefined && this.#reader.tree.list.hasBelow(path) ? [path] : [];
      }),
    );
  }

  /**
   * A command that runs in a folder may build all of it, though a shell script there runs only by name.
   * Of a folder above the unit, it takes the subfolders that it names.
   */
  #usedFrom(folder: string, words: string[], unit: string): string[] {
    const names = words.filter((word) => /^\w[\w.-]*$/.test(word));
    const folders = isWithin(unit, folder) ? this.#foldersAmong(names, [folder]) : [folder];
    return folders
      .flatMap((used) => (isWithin(unit, used) ? [] : this.#reader.changesAt(used)))
      .filter(({ relative }) => !isInert(nameOf(relative)) && !SHELL_SCRIPT.test(relative))
      .map(({ path }) => path);
  }

  changedBy(spellings: readonly string[], place: Place, scripts = new Set<string>()): string[] {
    const changed: string[] = [];
    for (const spelling of spellings) {
      if (/^[./]*$/.test(spelling) && !spelling.startsWith('./.')) continue;
      const isAbsolute = spelling.startsWith('/');
      // An unknown start stands for one of the bases.
      const written = spelling.replace(/^\0+\//, './');
      if (
        !isAbsolute &&
        written.includes(WILDCARD) &&
        !/(^|\/)[^/\0]*\w[^/\0]*(\/|$)|\0\.\w+(\/\.)?$/.test(written)
      )
        continue;
      for (const base of isAbsolute ? ['.'] : place.bases) {
        const path = this.#reader.pathFrom(base, written);
        if (path === undefined) continue;
        const found = path.includes(WILDCARD)
          ? this.#matching(path, place, spelling.endsWith(EVERY_MATCH))
          : this.#at(path, place, spelling.includes('/'), scripts);
        for (const file of found) changed.push(file);
      }
    }
    return changed;
  }

  /** For a value that is certainly the path of a file, however little of it is known. */
  asFile(path: Value, place: Place): string[] {
    return spellingsOf(path).flatMap((spelling) =>
      place.bases.flatMap((base) => {
        const pattern = patternFrom(this.#reader, base, spelling);
        if (pattern === undefined) return [];
        if (!pattern.includes(WILDCARD)) return this.#at(pattern, place, true, new Set());
        return this.#matching(isWhollyUnknown(pattern) ? `${WILDCARD}vars${WILDCARD}` : pattern, place);
      }),
    );
  }

  #at(path: string, place: Place, mayBeFolder: boolean, scripts: Set<string>): string[] {
    const reader = this.#reader;
    // The unit's own folder is looked at more closely elsewhere, and one above it holds far more than is meant.
    if (isWithin(place.unit, path)) return [];
    // A bare word is taken for a folder only beside the unit, and for what would not count there otherwise.
    const isPassedOver = (relative: string) =>
      parentOf(path) === place.unit && isInert(childOf(nameOf(path), relative));
    const changes = reader
      .changesAt(path)
      .filter(({ relative }) => mayBeFolder || relative === '.' || isPassedOver(relative));
    return [...changes.map((change) => change.path), ...this.#namedInTurn(path, place, scripts, mayBeFolder)];
  }

  /** A script may run or read other files, and data may name some outside its folder. */
  #namedInTurn(path: string, place: Place, scripts: Set<string>, mayBeFolder: boolean): string[] {
    const reader = this.#reader;
    const file = reader.track(() => reader.locate(path)).result;
    if (file.kind === 'folder' && mayBeFolder) {
      const inside = { unit: place.unit, bases: [], followsData: true };
      return MANIFESTS.flatMap((name) => this.#namedInTurn(childOf(path, name), inside, scripts, false));
    }
    if (file.kind !== 'file' || scripts.has(file.path)) return [];
    const mayBeScript = SCRIPT.test(file.path) || !nameOf(file.path).includes('.');
    if (!mayBeScript && !(place.followsData && DATA.test(file.path))) return [];
    const words = reader.memo('script', file.path, () =>
      mayBeScript ? this.#pathsInScript(file) : this.#pathsInData(file),
    );
    const bases = [...new Set([parentOf(file.path), ...place.bases, '.'])];
    return this.changedBy(words, { unit: place.unit, bases }, scripts.add(file.path));
  }

  #pathsInScript(file: Found & { kind: 'file' }): string[] {
    const text = this.#reader.text(file);
    const isScript = SCRIPT.test(file.path) || file.entry.mode === modes.executable || text.startsWith('#!');
    if (!isScript || text.includes('\0')) return [];
    return [...this.#wordsOf(withoutComments(text)), ...importsOf(file.path, text)].filter(
      (word) => PATH_IN_SCRIPT.test(word) && this.#mayName(word),
    );
  }

  #pathsInData(file: Found & { kind: 'file' }): string[] {
    const lines = withoutComments(this.#reader.text(file))
      .split('\n')
      .filter((line) => line.includes('../'));
    return lines.flatMap((line) => this.#wordsOf(line)).filter((word) => /^(\0\/)?\.\.\//.test(word));
  }

  #matching(pattern: string, { unit, bases }: Place, readsAll = false): string[] {
    const folder = folderOfPattern(pattern);
    const matches = matcherOf(pattern);
    // `${path.module}/${name}` could be the README, but the name would then be written somewhere.
    const isLoose = !readsAll && pattern.endsWith(WILDCARD) && bases.some((base) => isWithin(base, folder));
    return this.#reader.changesAt(folder).flatMap(({ path, relative }) => {
      const [file = '', ...above] = foldersUpFrom(follow(folder, relative) ?? childOf(folder, relative));
      if (isLoose && (isInert(nameOf(relative)) || /\.(hcl|tf|tofu)$/.test(relative))) return [];
      return matches(file) || above.some((name) => matches(name) && !isWithin(unit, name)) ? [path] : [];
    });
  }
}

function withoutComments(text: string): string {
  return text.replace(/^[ \t]*#.*$/gm, '');
}

function hasPathAsKey(map: Mapping): boolean {
  for (const key of map.keys()) if (key.includes('/')) return true;
  return false;
}

function stringsOf(value: Value): string[] {
  return isComposite(value) ? stringsOfComposite(value) : typeof value === 'string' ? [value] : [];
}

const stringsOfComposite = remembering((value) => {
  if (value instanceof Term && EVALUATED.includes(value.op)) return [];
  if (value instanceof Term && value.op === 'template') return spellingsOf(value);
  const parts = argsOf(value, 'choice')?.slice(1) ?? [...partsOf(value)];
  return [...new Set(parts.flatMap(stringsOf))];
});
