import { compile } from "watr";

/** Writes how many bits of each code differ from the query's, which is at address 0. JavaScript has no popcount. */
const KERNEL = `(module
  (memory (export "memory") 1)
  (func (export "scan") (param $at i32) (param $width i32) (param $out i32) (param $end i32)
    (local $word i32) (local $bits i64)
    (loop $codes
      (local.set $word (i32.const 0))
      (local.set $bits (i64.const 0))
      (loop $words
        (local.set $bits (i64.add (local.get $bits) (i64.popcnt
          (i64.xor (i64.load (local.get $word)) (i64.load (i32.add (local.get $at) (local.get $word)))))))
        (br_if $words (i32.lt_u (local.tee $word (i32.add (local.get $word) (i32.const 8))) (local.get $width))))
      (i64.store16 (local.get $out) (local.get $bits))
      (local.set $at (i32.add (local.get $at) (local.get $width)))
      (br_if $codes (i32.lt_u (local.tee $out (i32.add (local.get $out) (i32.const 2))) (local.get $end))))))`;
const PAGE = 65_536;

interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  scan(at: number, width: number, out: number, end: number): void;
}

/** Node's types leave it out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Kernel };
};

let compiled: object | undefined;

/** One bit for each dimension of each vector: whether it lies above the mean. Near vectors differ in few bits. */
export class SignCodes {
  readonly #kernel: Kernel;
  readonly #mean: Float32Array;
  readonly #width: number;
  #bytes: Uint8Array;

  /** `mean` is that of some of the vectors, at length 1. Many models put all of theirs on one side of the origin. */
  constructor(mean: Float32Array) {
    compiled ??= new WebAssembly.Module(compile(KERNEL));
    this.#kernel = new WebAssembly.Instance(compiled).exports;
    this.#bytes = new Uint8Array(this.#kernel.memory.buffer);
    this.#mean = mean;
    this.#width = Math.ceil(mean.length / 64) * 8;
  }

  set(doc: number, vector: ArrayLike<number>, scale: number): void {
    const start = (doc + 1) * this.#width;
    this.#reserve(start + this.#width);
    const [bytes, mean] = [this.#bytes, this.#mean];
    for (let at = 0; at < mean.length; at += 8) {
      let byte = 0;
      for (let bit = 0; bit < 8 && at + bit < mean.length; bit++) {
        byte |= Number((vector[at + bit] as number) * scale > (mean[at + bit] as number)) << bit;
      }
      bytes[start + (at >> 3)] = byte;
    }
  }

  clear(doc: number): void {
    this.#bytes.fill(0, (doc + 1) * this.#width, (doc + 2) * this.#width);
  }

  /** The `size` documents of the mask whose codes are nearest the query's. `docs` is how many may have a code. */
  nearest(query: Float32Array, docs: number, mask: Uint8Array, scales: Float32Array, size: number): number[] {
    const out = (docs + 1) * this.#width;
    this.#reserve(out + 2 * docs);
    this.set(-1, query, 1);
    this.#kernel.scan(this.#width, this.#width, out, out + 2 * docs);
    const distances = new Uint16Array(this.#bytes.buffer, out, docs);
    const end = Math.min(docs, mask.length);

    // One pass: the bound falls as soon as enough documents are known to lie within it.
    const counts = new Int32Array(this.#width * 8 + 1);
    const kept: number[] = [];
    let [bound, within] = [counts.length, 0];
    for (let doc = end - 1; doc >= 0; doc--) {
      const distance = distances[doc] as number;
      if (distance >= bound || !mask[doc] || !scales[doc]) continue;
      kept.push(doc);
      (counts[distance] as number)++;
      for (within++; within >= size; ) within -= counts[--bound] as number;
    }
    return kept.filter((doc) => (distances[doc] as number) <= bound);
  }

  #reserve(length: number): void {
    if (length <= this.#bytes.length) return;
    const { memory } = this.#kernel;
    memory.grow(Math.ceil((length * 1.25 - this.#bytes.length) / PAGE));
    this.#bytes = new Uint8Array(memory.buffer);
  }
}
