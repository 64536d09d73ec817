/** A number with more digits than a double keeps: `digits` times ten to the `exponent`. */
class Decimal {
  readonly digits: bigint;
  readonly exponent: number;

  constructor(digits: bigint, exponent: number) {
    this.digits = digits;
    this.exponent = exponent;
  }

  toString(): string {
    const sign = this.digits < 0n ? '-' : '';
    const digits = String(sign ? -this.digits : this.digits);
    if (this.exponent >= 0) return sign + digits + '0'.repeat(this.exponent);
    const padded = digits.padStart(1 - this.exponent, '0');
    return `${sign}${padded.slice(0, this.exponent)}.${padded.slice(this.exponent)}`;
  }
}

/** Each number has one form: a double when the double prints as exactly that number, else a `Decimal`. */
export type Numeric = number | Decimal;

const MAX_DIGITS = 2000;
const NUMBER = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?$/;

export function isNumeric(value: unknown): value is Numeric {
  return typeof value === 'number' || value instanceof Decimal;
}

/** Undefined when the text is not a decimal number, or is too long to write out. */
export function parseNumber(text: string): Numeric | undefined {
  if (/^-?\d{1,15}$/.test(text)) return Number(text) || 0;
  const decimal = parseDecimal(text);
  return decimal && normalize(decimal.digits, decimal.exponent);
}

function parseDecimal(text: string): Decimal | undefined {
  const match = text.length > MAX_DIGITS ? null : NUMBER.exec(text);
  if (!match) return undefined;
  const [, sign = '', whole = '', fraction = '', exponent = '0'] = match;
  if (Math.abs(Number(exponent)) > MAX_DIGITS) return undefined;
  return new Decimal(BigInt(sign + whole + fraction), Number(exponent) - fraction.length);
}

function normalize(digits: bigint, exponent: number): Numeric | undefined {
  if (digits === 0n) return 0;
  for (; digits % 10n === 0n; exponent++) digits /= 10n;
  if (Math.abs(exponent) > MAX_DIGITS) return undefined;
  const decimal = new Decimal(digits, exponent);
  const text = decimal.toString();
  if (text.length > 2 * MAX_DIGITS) return undefined;
  return String(Number(text)) === text ? Number(text) : decimal;
}

/** Both numbers as integers over one power of ten. */
function align(left: Numeric, right: Numeric): [left: bigint, right: bigint, exponent: number] {
  const [a, b] = [toDecimal(left), toDecimal(right)];
  const exponent = Math.min(a.exponent, b.exponent);
  const scale = (decimal: Decimal) => decimal.digits * 10n ** BigInt(decimal.exponent - exponent);
  return [scale(a), scale(b), exponent];
}

function toDecimal(value: Numeric): Decimal {
  return value instanceof Decimal ? value : (parseDecimal(String(value)) ?? new Decimal(0n, 0));
}

export function compareNumbers(left: Numeric, right: Numeric): number {
  if (typeof left === 'number' && typeof right === 'number') return Math.sign(left - right);
  const [a, b] = align(left, right);
  return a === b ? 0 : a < b ? -1 : 1;
}

const QUOTIENT_DIGITS = 60;

/** Undefined when the result cannot be written exactly, as with a third. */
export function calculate(
  operator: '+' | '-' | '*' | '/' | '%',
  left: Numeric,
  right: Numeric,
): Numeric | undefined {
  const [a, b, exponent] = align(left, right);
  if (operator === '+') return normalize(a + b, exponent);
  if (operator === '-') return normalize(a - b, exponent);
  if (operator === '*') return normalize(a * b, 2 * exponent);
  if (b === 0n) return undefined;
  if (operator === '%') return normalize(a % b, exponent);
  const scaled = a * 10n ** BigInt(QUOTIENT_DIGITS);
  return scaled % b === 0n ? normalize(scaled / b, -QUOTIENT_DIGITS) : undefined;
}
