type Cells = Float64Array | Int32Array | Uint16Array | Int8Array | Float32Array;

/** `cells`, or a longer copy with room for `length`. */
export function grown<Kind extends Cells>(cells: Kind, length: number, most = Number.POSITIVE_INFINITY): Kind {
  if (length <= cells.length) return cells;
  const size = Math.min(most, Math.max(length, Math.ceil(cells.length * 1.5), 16));
  const longer = new (cells.constructor as new (length: number) => Kind)(size);
  longer.set(cells);
  return longer;
}

/** A number for each document, outside the JavaScript heap. */
export class Column<Kind extends Cells = Float64Array> {
  cells: Kind;
  /** No value that it has ever held is outside these. */
  least = Number.POSITIVE_INFINITY;
  most = Number.NEGATIVE_INFINITY;

  constructor(cells: Kind) {
    this.cells = cells;
  }

  get(doc: number): number {
    return this.cells[doc] ?? 0;
  }

  set(doc: number, value: number): void {
    if (doc >= this.cells.length) this.cells = grown(this.cells, doc + 1);
    this.cells[doc] = value;
    if (value < this.least) this.least = value;
    if (value > this.most) this.most = value;
  }
}
