"use client";

import { Button, Text, TextInput } from "@mantine/core";
import { ExternalLink } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useOperation } from "../api/client.ts";
import { OntologyCountsDocument, OntologyDefinitionDocument } from "../api/generated.ts";
import { useScope } from "../shell/scope.ts";
import { Failure, Loading } from "../ui/notice.tsx";
import { Card, Page } from "../ui/page.tsx";
import { counted } from "../ui/words.ts";
import { RelationDefinition, TypeDefinition } from "./definition.tsx";
import { Diagram } from "./diagram.tsx";
import { modelOf } from "./model.ts";
import classes from "./ontology.module.css";
import { useOntologyView } from "./view.ts";

export function OntologyScreen(): ReactNode {
  const [view, setView] = useOntologyView();
  const { data, error } = useOperation(OntologyDefinitionDocument, {});
  const counts = useOperation(OntologyCountsDocument, { ...useScope() }, { keepWhileSame: ["group"] });
  const model = useMemo(() => data && modelOf(data, counts.data?.groupCounts), [data, counts.data]);
  if (error) return <Failure what="the ontology" error={error} />;
  if (!data || !model) return <Loading what="the ontology" />;

  const { entities, relations, open } = data.ontology;
  const type = model.types.find(({ name }) => name === view.type);
  const relation = model.relations.find(({ name }) => name === view.relation);
  return (
    <Page
      title="Ontology"
      hint={`${counted(entities.length, "type")} and ${counted(relations.length, "relation")}${open ? "; others are admitted too" : ""}`}
      actions={
        <>
          <TextInput
            size="xs"
            type="search"
            aria-label="Filter the relations"
            placeholder="Filter the relations"
            value={view.filter}
            onChange={(event) => setView({ filter: event.currentTarget.value })}
          />
          <Button
            component="a"
            href="/graphql"
            target="_blank"
            variant="default"
            size="xs"
            rightSection={<ExternalLink size={13} />}
          >
            Query it in GraphiQL
          </Button>
        </>
      }
    >
      {counts.error && <Failure what="the counts" error={counts.error} />}
      <div className={classes.columns}>
        <Diagram model={model} />
        <div className={classes.side}>
          {relation ? (
            <RelationDefinition relation={relation} />
          ) : type ? (
            <TypeDefinition type={type} />
          ) : (
            <Card title="How to read it">
              <Text size="sm" c="dimmed">
                A fact reads from left to right. Relations that join the same types share a box. Choose a type to see
                only its relations, or a relation to see its rules.
              </Text>
            </Card>
          )}
        </div>
      </div>
    </Page>
  );
}
