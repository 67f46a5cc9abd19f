import { ErstwhileError } from "@erstwhile/core";
import {
  type DocumentNode,
  type ExecutableDefinitionNode,
  GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  Lexer,
  type OperationDefinitionNode,
  parse,
  Source,
  TokenKind,
  validate,
  valueFromASTUntyped,
} from "graphql";
import { LRUCache } from "lru-cache";
import { checkNesting, exceeded, type Limits } from "./limits.ts";
import { measure, type Paged } from "./measure.ts";

export interface Params {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Record<string, unknown> | null;
}

export type Admission =
  | { readonly document: DocumentNode; readonly errors?: undefined }
  | { readonly document?: undefined; readonly errors: readonly GraphQLError[] };

interface Known {
  readonly document: DocumentNode;
  readonly pages: ReadonlyMap<ExecutableDefinitionNode, readonly Paged[]>;
}

/** An error finds its line by scanning the text, and locations take most of a document's memory. */
const LOCATED_UP_TO = 10_000;
/** A character of a query takes up to about 100 bytes once parsed. */
const CACHED_CHARACTERS = 400_000;
/** A larger page is refused by its own field, with a better message. */
const LARGEST_PAGE = 500;

/** The one way from a query's text to a document that may run. A text that it knows costs a look-up. */
export class Documents {
  readonly #schema: GraphQLSchema;
  readonly #limits: Limits;
  readonly #known = new LRUCache<string, Known>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_, query) => query.length,
  });

  constructor(schema: GraphQLSchema, limits: Limits) {
    this.#schema = schema;
    this.#limits = limits;
  }

  admit({ query, operationName, variables }: Params): Admission {
    try {
      let known = this.#known.get(query);
      if (!known) {
        checkText(query, this.#limits);
        const document = parse(query, { noLocation: query.length > LOCATED_UP_TO });
        known = { document, pages: measure(document, this.#limits) };
        const errors = validate(this.#schema, document);
        if (errors.length > 0) return { errors };
        this.#known.set(query, known);
      }
      const operation = getOperationAST(known.document, operationName);
      if (operation && costOf(known.pages.get(operation) ?? [], operation, variables) > this.#limits.cost)
        throw exceeded(this.#limits, "cost", 'Nested page sizes can multiply to at most #. Give a smaller "first".');
      return known;
    } catch (error) {
      if (error instanceof ErstwhileError)
        return { errors: [new GraphQLError(error.message, { originalError: error })] };
      if (error instanceof GraphQLError) return { errors: [error] };
      throw error;
    }
  }
}

function checkText(query: string, limits: Limits): void {
  if (query.length > limits["query-length"])
    throw exceeded(limits, "query-length", "A query can have at most # characters. Send data in variables.");
  let [tokens, depth] = [0, 0];
  const count = (): void => {
    if (++tokens > limits.tokens)
      throw exceeded(limits, "tokens", "A query can have at most # tokens. Send data in variables.");
  };
  // The lexer keeps comments, and reads any number of them in one step.
  for (const _ of query.matchAll(/#[^\n\r]*/g)) count();
  const lexer = new Lexer(new Source(query));
  for (let { kind } = lexer.advance(); kind !== TokenKind.EOF; { kind } = lexer.advance()) {
    count();
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) checkNesting(++depth);
    else if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) depth--;
  }
}

/** The rows that a query asks for by the sizes that it gives. Those that it gets are counted as it runs. */
function costOf(pages: readonly Paged[], operation: OperationDefinitionNode, given: Params["variables"]): number {
  if (pages.length === 0) return 0;
  const variables: Record<string, unknown> = {};
  for (const { variable, defaultValue } of operation.variableDefinitions ?? [])
    variables[variable.name.value] =
      given?.[variable.name.value] ?? (defaultValue && valueFromASTUntyped(defaultValue));
  const sum = (level: readonly Paged[]): number =>
    level.reduce((cost, { size, below }) => {
      const rows = valueFromASTUntyped(size, variables);
      return cost + (typeof rows === "number" ? Math.min(Math.max(rows, 0), LARGEST_PAGE) : 1) * (1 + sum(below));
    }, 0);
  return sum(pages);
}
