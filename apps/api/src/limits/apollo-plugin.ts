import { type ApolloServerPlugin, type BaseContext, type GraphQLResponse, HeaderMap } from "@apollo/server";
import { type DocumentNode, Kind } from "graphql";
import { formatRefusal, refusalOfAnswer } from "../graphql/format-error.ts";
import type { Admission, Documents } from "./documents.ts";
import type { Meter } from "./meter.ts";

const NOTHING: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };

/** Apollo parses and validates only when it has no document, so it runs nothing that was not admitted here. */
export function limitsPlugin<Context extends BaseContext>(
  documents: Documents,
  meterOf: (context: Context) => Meter,
): ApolloServerPlugin<Context> {
  return {
    requestDidStart: async () => {
      let admission: Admission | undefined;
      return {
        didResolveSource: async (context): Promise<void> => {
          admission = documents.admit({ ...context.request, query: context.source });
          Object.assign(context, { document: admission.document ?? NOTHING });
        },
        responseForOperation: async (): Promise<GraphQLResponse | null> => {
          if (!admission?.errors) return null;
          const singleResult = { errors: admission.errors.map(formatRefusal) };
          return { http: { status: 400, headers: new HeaderMap() }, body: { kind: "single", singleResult } };
        },
        willSendResponse: async ({ contextValue, operation, response: { body } }): Promise<void> => {
          if (body.kind !== "single") return;
          const refusal = meterOf(contextValue).finish(body.singleResult.data);
          if (refusal) body.singleResult = { data: null, errors: [refusalOfAnswer(refusal, operation?.operation)] };
        },
      };
    },
  };
}
