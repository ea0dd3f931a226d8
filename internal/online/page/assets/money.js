// Amounts are whole cents.

export function euros(cents) {
  const size = Math.abs(cents);
  const rest = size % 100;
  return `${cents < 0 ? "−" : ""}€${((size - rest) / 100).toLocaleString("en")}${rest ? "." + String(rest).padStart(2, "0") : ""}`;
}

export const signed = (cents) => (cents > 0 ? "+" : "") + euros(cents);

export const tone = (cents) => (cents > 0 ? "won" : cents < 0 ? "lost" : "even");

// typed is an amount as a field holds it.
export const typed = (cents) => (cents ? euros(cents).replace(/[€,]/g, "") : "");

// The reader below is a copy of money.Parse, and is tested against it.

const maxTyped = 64;
const maxAmount = 1_000_000_000_00;
const zerosOf = { k: 3, m: 6 };
const howToWrite = "Type an amount such as 25, 12.50 or 1.5k.";

// trim takes off what Go counts as space, which is not quite what JavaScript does.
export const trim = (text) => text.replace(/^\p{White_Space}+|\p{White_Space}+$/gu, "");

function cutSign(text) {
  return /^[-+]/.test(text) ? [trim(text.slice(1)), text[0]] : [text, ""];
}

function cutCurrency(text) {
  for (const name of ["€", "euros", "euro", "eur"]) {
    if (text.startsWith(name)) return trim(text.slice(name.length));
    if (text.endsWith(name)) return trim(text.slice(0, -name.length));
  }
  return text;
}

// bareNumber gives the number without its currency, and the sign, which comes before or after that.
function bareNumber(text) {
  const plain = text.replace(/[\p{White_Space}'’]/gu, " ").replaceAll("−", "-").replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  const [unsigned, sign] = cutSign(plain.toLowerCase());
  const number = cutCurrency(unsigned);
  return sign ? [number, sign] : cutSign(number);
}

// splitDecimal cuts at the last point or comma, unless that mark is repeated or is a lone comma that groups thousands.
function splitDecimal(number) {
  const at = Math.max(number.lastIndexOf("."), number.lastIndexOf(","));
  if (at < 0 || number.indexOf(number[at]) !== at || /^[1-9]\d{0,2},\d{3}$/.test(number)) return [number, ""];
  return [number.slice(0, at), number.slice(at + 1)];
}

function parseNumber(scaled, quoted) {
  const zeros = zerosOf[scaled.at(-1)] ?? 0;
  const number = zeros ? trim(scaled.slice(0, -1)) : scaled;
  const [whole, fraction] = splitDecimal(number);
  if (!/^(\d*|[1-9]\d{0,2}([., ])\d{3}(\2\d{3})*)$/.test(whole) || !/^\d*$/.test(fraction) || whole + fraction === "") {
    throw new Error(`${quoted} is not an amount. ${howToWrite}`);
  }
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(number) && (zeros || fraction)) {
    throw new Error(`${quoted} is ambiguous: its “${number.at(-4)}” could mark decimals or thousands. Type it in full, without that mark.`);
  }
  if (fraction.length > 2 + zeros) throw new Error(`${quoted} has too many decimals: money is whole cents.`);
  const cents = Number(whole.replace(/\D/g, "") + fraction.padEnd(2 + zeros, "0"));
  if (cents > maxAmount) throw new Error(`${quoted} is too much: an amount is at most ${euros(maxAmount)}.`);
  return cents;
}

// amount reads "50", "€12,50", "1 000", "1.000,50" or "1.5k" as cents, or throws the reason why not.
export function amount(text) {
  if (new TextEncoder().encode(text).length > maxTyped) throw new Error(`An amount has at most ${maxTyped} characters.`);
  const quoted = `“${trim(text)}”`;
  const [number, sign] = bareNumber(trim(text));
  if (!trim(text)) throw new Error(`There is no amount. ${howToWrite}`);
  if (/(?!€)\p{Sc}/u.test(number)) throw new Error(`${quoted} is in another currency: this table plays in euros.`);
  const cents = parseNumber(number, quoted);
  if (sign === "-" || cents === 0) throw new Error(`The amount must be above zero, not ${quoted}.`);
  return cents;
}

// parse is amount for a field that is still being typed in: it gives 0 for what is refused.
export function parse(text) {
  try {
    return amount(text);
  } catch {
    return 0;
  }
}
