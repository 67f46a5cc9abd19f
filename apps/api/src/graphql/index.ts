export { buildSchema } from "./build-schema.ts";
export { type Context, createContext } from "./context.ts";
export { formatError } from "./format-error.ts";
