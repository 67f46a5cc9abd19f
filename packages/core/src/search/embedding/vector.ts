// Vectors are kept as a signed byte for each dimension. Only their direction matters.

export function encodeVector(vector: ArrayLike<number>): string {
  let largest = 0;
  for (let at = 0; at < vector.length; at++) largest = Math.max(largest, Math.abs(vector[at] as number));
  const bytes = new Int8Array(vector.length);
  const scale = 127 / largest;
  // Math.round branches on each value, which takes several times as long.
  for (let at = 0; at < bytes.length; at++) bytes[at] = Math.floor((vector[at] as number) * scale + 0.5);
  return Buffer.from(bytes.buffer).toString("base64");
}

export function decodeVector(text: string): Int8Array {
  const { buffer, byteOffset, length } = Buffer.from(text, "base64");
  return new Int8Array(buffer, byteOffset, length);
}

/** What brings it to length 1. Never 0. */
export function scaleOf(vector: ArrayLike<number>): number {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += (vector[at] as number) ** 2;
  return 1 / (Math.sqrt(squares) || 1);
}

export function unit(vector: ArrayLike<number>): Float32Array {
  const scale = scaleOf(vector);
  const scaled = new Float32Array(vector.length);
  for (let at = 0; at < scaled.length; at++) scaled[at] = (vector[at] as number) * scale;
  return scaled;
}

/** `query` has length 1, and the vector begins at `start`. */
export function cosine(query: Float32Array, vector: Int8Array, scale: number, start = 0): number {
  // Separate sums let the processor work on several at once.
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let at = 0;
  for (const end = query.length - 3; at < end; at += 4) {
    a += (query[at] as number) * (vector[start + at] as number);
    b += (query[at + 1] as number) * (vector[start + at + 1] as number);
    c += (query[at + 2] as number) * (vector[start + at + 2] as number);
    d += (query[at + 3] as number) * (vector[start + at + 3] as number);
  }
  for (; at < query.length; at++) a += (query[at] as number) * (vector[start + at] as number);
  return (a + b + c + d) * scale;
}
