const LONGEST = 64;
let [older, previous, current] = [0, 1, 2].map(() => new Uint8Array(LONGEST + 1)) as [
  Uint8Array,
  Uint8Array,
  Uint8Array,
];

/** How many letters must be added, dropped, changed or swapped to make one text the other, or `most + 1` if more. */
export function slips(a: string, b: string, most: number): number {
  if (a === b) return 0;
  if (Math.abs(a.length - b.length) > most || Math.max(a.length, b.length) > LONGEST) return most + 1;
  for (let j = 0; j <= b.length; j++) previous[j] = j;
  for (let i = 1; i <= a.length; i++) {
    current[0] = i;
    let least = i;
    for (let j = 1; j <= b.length; j++) {
      const kept = (previous[j - 1] as number) + Number(a[i - 1] !== b[j - 1]);
      let cost = Math.min(kept, (previous[j] as number) + 1, (current[j - 1] as number) + 1);
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        cost = Math.min(cost, (older[j - 2] as number) + 1);
      }
      current[j] = cost;
      least = Math.min(least, cost);
    }
    if (least > most) return most + 1;
    [older, previous, current] = [previous, current, older];
  }
  return Math.min(previous[b.length] as number, most + 1);
}

/** Whether `short` is `long` without its vowels and perhaps more, as "mktg" is of "marketing". */
export function contracts(short: string, long: string): boolean {
  if (short.length < 3 || short[0] !== long[0] || /[aeiouy]|[^a-z]/.test(short.slice(1))) return false;
  let found = 0;
  for (const letter of long) if (letter === short[found]) found++;
  return found === short.length;
}
