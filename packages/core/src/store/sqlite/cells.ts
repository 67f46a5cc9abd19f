import { badInput, quoted } from "../../errors.ts";
import type { Cell } from "../query.ts";
import type { ColumnType } from "../tables.ts";

export type Bound = string | number | null;

export function bind(cell: Cell | null): Bound {
  if (typeof cell === "boolean") return cell ? 1 : 0;
  // The driver cuts text at a NUL, which would lose data and could make two ids equal.
  if (typeof cell === "string" && cell.includes("\0")) {
    throw badInput(`${quoted(cell)} has a NUL character (U+0000), which cannot be stored. Remove it.`);
  }
  return cell;
}

export function encode(type: ColumnType, value: unknown): Bound {
  return type === "json" ? JSON.stringify(value) : bind(value as Cell | null);
}

export function decode(type: ColumnType, value: Bound): unknown {
  if (type === "json") return JSON.parse(value as string);
  return type === "boolean" ? value === 1 : value;
}
