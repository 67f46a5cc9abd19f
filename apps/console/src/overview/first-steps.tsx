import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { ExampleOntologyDocument, type ExampleOntologyQuery } from "../api/generated.ts";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import { Card, Page } from "../ui/page.tsx";
import { Snippet } from "../ui/snippet.tsx";
import classes from "./overview.module.css";

export function FirstSteps({ demo }: { demo: boolean }): ReactNode {
  const { group } = useScope();
  const { data } = useOperation(ExampleOntologyDocument, {});
  return (
    <Page title={`The group “${group}” is empty`} hint="This page fills in as soon as something arrives">
      <div className={classes.steps}>
        <Card title="Send typed facts" hint="No model needed">
          <p>
            Run this in{" "}
            <a href="/graphql" target="_blank" rel="noopener">
              GraphiQL
            </a>
            , or post it to <code>/graphql</code> from your code. Or <ScreenLink to="import">import a file</ScreenLink>.
          </p>
          {data && <Snippet name="Mutation" text={exampleOf(group, data.ontology)} />}
        </Card>
        <Card title="Send text" hint="Needs a language model">
          <p>
            <ScreenLink to="episodes" with={{ add: "true" }}>
              Add an episode
            </ScreenLink>
            : a document, a message or a JSON record. The model reads its facts, and each keeps its source sentence.
          </p>
        </Card>
        <Card title="Look around first">
          <p>
            The <ScreenLink to="ontology">ontology</ScreenLink> lists the types and relations that this server accepts.{" "}
            {demo && (
              <>
                The{" "}
                <ScreenLink to="overview" with={{ group: "demo" }}>
                  demo
                </ScreenLink>{" "}
                is a small story with late news, corrections and a review queue.
              </>
            )}
          </p>
        </Card>
      </div>
    </Page>
  );
}

/** A first write that fits the server's ontology. */
function exampleOf(group: string, { entities, relations: [relation] }: ExampleOntologyQuery["ontology"]): string {
  const entity = (name: string, type = entities[0]?.name ?? "Thing"): string =>
    `{ type: "${type}", name: "${name} ${type}" }`;
  const content = relation
    ? `facts: [{
      subject: ${entity("First", relation.from[0])}
      relation: "${relation.name}"
      object: ${entity("Second", relation.to[0])}
      validFrom: "2024-03"
    }]`
    : `entities: [${entity("First")}]`;
  return `mutation {
  addFacts(input: {
    group: ${JSON.stringify(group)}
    ${content}
  }) { recordedAt }
}`;
}
