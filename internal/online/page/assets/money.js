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

// parse reads "50", "€12,50", "1 000", "1,000" or "1.000,50", and gives 0 for anything
// else: "1.000" is one euro to some and a thousand to others.
export function parse(text) {
  const bare = text.replace(/euros?|eur|€|\s/gi, "");
  const match = /^(\d{1,12})(?:[.,](\d{0,2}))?$/.exec(bare) ??
    /^([1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.(\d{1,2}))?$/.exec(bare) ?? /^(\d{1,3}(?:\.\d{3}){1,3}),(\d{1,2})$/.exec(bare) ??
    /^(\d{1,3}(?:\.\d{3}){2,3})$/.exec(bare);
  return match ? Number(match[1].replace(/\D/g, "")) * 100 + Number((match[2] ?? "").padEnd(2, "0")) : 0;
}

export function amount(text) {
  const cents = parse(text);
  if (!cents) throw new Error("Type an amount such as 25, 12.50 or 1000.");
  return cents;
}
