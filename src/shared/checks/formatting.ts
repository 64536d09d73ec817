import fs from 'node:fs';
import path from 'node:path';
import { HclSyntaxError, tryParse } from '../hcl/parser.ts';
import { findEngine, requireProgram } from '../runner/engine.ts';
import { formatWithEngine, formatWithTerragrunt } from '../runner/formatters.ts';
import { isTerragruntFile } from '../terragrunt/file-kinds.ts';
import { type CheckResult, type CheckRun, forEachTarget, type Observation } from './check-run.ts';
import { readAsTemplate } from './files-read.ts';

interface Formatter {
  files: string[];
  /** The ending that the copies get, since the engines format all their kinds of file alike. */
  extension: string;
  /** Rewrites the files in a folder, and returns the command by which a user does the same. */
  format: (folder: string) => Promise<string>;
}

const ENGINE_FILE = /\.(tf|tofu|tfvars|(tftest|tofutest|tfmock)\.hcl)$/;
/** Hidden files are other tools' settings, and these endings are other programs' languages. */
const OTHER_HCL = /(^|\/)\.[^/]*$|\.(pkr|pkrvars|nomad)\.hcl$/;

/** One process for each formatter, however many files there are. */
export async function checkFormatting(run: CheckRun, files: readonly string[]): Promise<CheckResult> {
  const { index, options } = run;
  const { env, cwd } = options;
  // A link is formatted where it leads.
  const isFile = (file: string) => fs.lstatSync(path.join(cwd, file), { throwIfNoEntry: false })?.isFile();
  const hclFiles = files.filter(
    (one) => one.endsWith('.hcl') && !ENGINE_FILE.test(one) && !OTHER_HCL.test(one),
  );
  const usesTerragrunt = () => [...index.paths].some(isTerragruntFile);
  const formatters: Formatter[] = [
    {
      files: files.filter((file) => ENGINE_FILE.test(file) && isFile(file)),
      extension: '.tf',
      async format(folder: string) {
        const engine = findEngine(env, cwd);
        await formatWithEngine(engine, folder, options);
        return `${path.basename(engine)} fmt`;
      },
    },
    {
      files: hclFiles.length > 0 && usesTerragrunt() ? hclFiles.filter(isFile) : [],
      extension: '.hcl',
      async format(folder: string) {
        await formatWithTerragrunt(requireProgram('terragrunt', env, cwd), folder, options);
        return 'terragrunt hcl fmt';
      },
    },
  ].filter((formatter) => formatter.files.length > 0);
  const observations = await forEachTarget(
    run,
    formatters,
    () => '.',
    (formatter) => compareWithFormatted(run, formatter),
  );
  // A template need not parse, and formatting would turn its "${name}" into a bare name.
  const isTemplate = observations.length > 0 ? readAsTemplate(index) : undefined;
  return {
    targets: formatters.reduce((sum, one) => sum + one.files.length, 0),
    observations: observations.filter((one) => !isTemplate?.(one.path)),
  };
}

/** Formats copies and compares, as the tools' own reports differ between versions and give no line. */
async function compareWithFormatted(
  { scratch, options }: CheckRun,
  { files, extension, format }: Formatter,
): Promise<Observation[]> {
  const folder = scratch.emptyFolder();
  const observations: Observation[] = [];
  const copies = files.flatMap((file, number) => {
    const text = fs.readFileSync(path.join(options.cwd, file), 'utf8');
    const body = tryParse(text, file);
    // A formatter stops at the first file that does not parse.
    if (body instanceof HclSyntaxError) {
      observations.push({
        severity: 'error',
        message: `Syntax error: ${body.reason}`,
        path: file,
        line: body.line,
      });
      return [];
    }
    const copy = path.join(folder, `${number}${extension}`);
    fs.writeFileSync(copy, text);
    return [{ file, text, copy }];
  });
  const command = await format(folder);
  for (const { file, text, copy } of copies) {
    const formatted = fs.readFileSync(copy, 'utf8');
    if (formatted === text) continue;
    const wanted = formatted.split('\n');
    const lines = text.split('\n');
    const differing = lines.findIndex((line, at) => line !== wanted[at]);
    const cause = text.startsWith('\uFEFF') ? 'starts with a byte-order mark' : 'is not formatted';
    const message = `The file ${cause}. Run \`${command}\`.`;
    observations.push({ severity: 'error', message, path: file, line: differing + 1 || lines.length });
  }
  return observations;
}
