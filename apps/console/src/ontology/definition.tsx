import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import {
  type DeclaredAttributeFragment,
  type OntologyCardinality,
  RelationExamplesDocument,
  TypeExamplesDocument,
} from "../api/generated.ts";
import { EntityLink } from "../entities/entity-link.tsx";
import { FactLink } from "../facts/fact-link.tsx";
import { useScope } from "../shell/scope.ts";
import { Failure } from "../ui/notice.tsx";
import { Card, Tag } from "../ui/page.tsx";
import { Properties } from "../ui/properties.tsx";
import { counted, formatCount, humanise } from "../ui/words.ts";
import { type RelationNode, type TypeNode, typeLabel } from "./model.ts";
import classes from "./ontology.module.css";

const CARDINALITIES: Readonly<Record<OntologyCardinality, string>> = {
  MANY: "Any number",
  ONE_PER_SUBJECT: "One for each subject",
  ONE_PER_OBJECT: "One for each object",
  ONE_TO_ONE: "One for each end",
};
const UNDECLARED = "This group uses it, but the ontology does not declare it.";

export function TypeDefinition({ type: { name, count, declared } }: { type: TypeNode }): ReactNode {
  const { data, error } = useOperation(TypeExamplesDocument, { ...useScope(), type: name });
  return (
    <Card title={name} hint={count !== undefined && counted(count, "entity", "entities")}>
      <div className={classes.definition}>
        <Text size="sm">{declared ? declared.description : UNDECLARED}</Text>
        {declared && <Properties rows={[["In GraphQL", <code key="field">{declared.listField}</code>]]} />}
        {declared && <Attributes {...declared} />}
        {error && <Failure what="examples" error={error} />}
        <List
          title="Examples"
          items={data?.entities.nodes.map((entity) => (
            <li key={entity.id}>
              <EntityLink entity={entity} />
            </li>
          ))}
        />
      </div>
    </Card>
  );
}

export function RelationDefinition({
  relation: { name, count, ever, from, to, declared },
}: {
  relation: RelationNode;
}): ReactNode {
  const { data, error } = useOperation(RelationExamplesDocument, { ...useScope(), relation: name });
  const rows: [string, ReactNode][] = [
    ["Subject", from.map(typeLabel).join(", ")],
    ["Object", to.map(typeLabel).join(", ")],
  ];
  if (count !== undefined && ever !== undefined)
    rows.push(["Facts", `${formatCount(count)} on this date, ${formatCount(ever - count)} at other times`]);
  if (declared) {
    rows.push(
      declared.event ? ["Kind", "An event, which ends nothing"] : ["At one time", CARDINALITIES[declared.cardinality]],
    );
    if (declared.symmetric) rows.push(["Direction", "Holds both ways"]);
    if (declared.excludes.length > 0) rows.push(["Excludes", declared.excludes.map(humanise).join(", ")]);
    rows.push(
      ["Written as", <code key="name">{name}</code>],
      ["In GraphQL", <code key="field">{declared.listField}</code>],
    );
  }
  return (
    <Card title={humanise(name)}>
      <div className={classes.definition}>
        <Text size="sm">{declared ? declared.description : UNDECLARED}</Text>
        <Properties rows={rows} />
        {declared && <Attributes {...declared} />}
        {error && <Failure what="examples" error={error} />}
        <List
          title="Examples"
          items={data?.facts.nodes.map((fact) => (
            <li key={fact.id}>
              <FactLink fact={fact} />
            </li>
          ))}
        />
      </div>
    </Card>
  );
}

interface Attributed {
  readonly attributes: readonly DeclaredAttributeFragment[];
  readonly keys?: readonly string[];
  readonly stable?: readonly string[];
}

function Attributes({ attributes, keys, stable }: Attributed): ReactNode {
  const items = attributes.map(({ name, description, kind, values }) => (
    <li key={name}>
      {humanise(name)} <small>{values?.join(", ") ?? humanise(kind)}</small>{" "}
      {keys?.includes(name) && <Tag tone="accent">identifies it</Tag>}{" "}
      {stable?.includes(name) && <Tag>never changes</Tag>}
      <Text size="xs" c="dimmed">
        {description}
      </Text>
    </li>
  ));
  return <List title="Attributes" items={items} />;
}

function List({ title, items = [] }: { title: string; items: readonly ReactNode[] | undefined }): ReactNode {
  if (items.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul>{items}</ul>
    </div>
  );
}
