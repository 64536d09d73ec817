import { calculate, compareNumbers, type Numeric } from '../numbers.ts';
import { Failure, isComposite, Term, toBoolean, toNumeric, toText, type Value } from '../values.ts';
import { collectionFunctions } from './collections.ts';
import { encodingFunctions } from './encoding.ts';
import { regexFunctions } from './regex.ts';
import { type PureFunction, takes, takesMany } from './signature.ts';
import { stringFunctions } from './strings.ts';

function converting(name: string, convert: (value: Value) => Value | undefined): PureFunction {
  return takes(['any'], (value) => {
    if (value instanceof Term) return undefined;
    return value === null
      ? null
      : (convert(value) ?? new Failure(`${name} cannot convert its argument`, isComposite(value)));
  });
}

function rounding(round: (number: number) => number): PureFunction {
  return takes(['number'], (number) => (typeof number === 'number' ? round(number) || 0 : undefined));
}

function sum(items: Value[]): Numeric | undefined {
  const add = (total: Numeric | undefined, item: Numeric | undefined) =>
    total === undefined || item === undefined ? undefined : calculate('+', total, item);
  return items.length > 0 ? items.map(toNumeric).reduce(add) : undefined;
}

const scalarFunctions: Record<string, PureFunction> = {
  abs: rounding(Math.abs),
  ceil: rounding(Math.ceil),
  floor: rounding(Math.floor),
  max: takesMany('number', (numbers) => numbers.sort(compareNumbers).at(-1)),
  min: takesMany('number', (numbers) => numbers.sort(compareNumbers)[0]),
  nonsensitive: takes(['any'], (value) => value),
  sensitive: takes(['any'], (value) => value),
  signum: rounding(Math.sign),
  sum: takes(['list'], sum),
  tobool: converting('tobool', toBoolean),
  tonumber: converting('tonumber', toNumeric),
  tostring: converting('tostring', toText),
};

/** These read no file and no secret, so a term made of their arguments says all there is to say. */
const SYMBOLIC = `base64gzip base64sha512 bcrypt cidrhost cidrnetmask cidrsubnet cidrsubnets constraint_check
  formatdate log parseint pow rsadecrypt textdecodebase64 textencodebase64 timeadd timecmp
  timestamp urlencode uuid uuidv5`.split(/\s+/);

/** The functions whose result depends on their arguments alone. */
export const pureFunctions: ReadonlyMap<string, PureFunction> = new Map([
  ...SYMBOLIC.map((name): [string, PureFunction] => [name, () => undefined]),
  ...[scalarFunctions, collectionFunctions, stringFunctions, regexFunctions, encodingFunctions].flatMap(
    (group) => Object.entries(group),
  ),
]);
