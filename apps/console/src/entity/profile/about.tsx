import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { DatedValueFragment, ProfileFragment } from "../../api/generated.ts";
import { describePeriod } from "../../facts/period.ts";
import { ScreenLink } from "../../shell/links.tsx";
import { Card } from "../../ui/page.tsx";
import { formatCount, formatValue, humanise } from "../../ui/words.ts";
import classes from "../entity.module.css";
import { historiesOf } from "./histories.ts";

export function About({ entity }: { entity: ProfileFragment }): ReactNode {
  const aliases = entity.aliases.filter((alias) => alias !== entity.name);
  const attributes = entity.attributes as Record<string, unknown>;
  const { nodes, totalCount } = entity.attributeHistory;
  const [community] = entity.communities;
  return (
    <Card title="About">
      <dl className={classes.about}>
        {historiesOf(entity).map(([attribute, values]) => (
          <Row key={attribute} name={humanise(attribute)}>
            {attributes[attribute] == null ? <small>None on this date</small> : formatValue(attributes[attribute])}
            <History values={values} />
          </Row>
        ))}
        <Row name="Also called">{aliases.join(" · ") || <small>No other name</small>}</Row>
        <Row name="Keys">{entity.entityKeys.join(" · ") || <small>None</small>}</Row>
        {community && (
          <Row name="Community">
            <ScreenLink to="communities" with={{ community: community.id }}>
              {community.name}
            </ScreenLink>
          </Row>
        )}
      </dl>
      {totalCount > nodes.length && (
        <Text size="xs" c="dimmed" mt="xs">
          These are the latest {nodes.length} of {formatCount(totalCount)} values.
        </Text>
      )}
    </Card>
  );
}

function Row({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function History({ values }: { values: readonly DatedValueFragment[] }): ReactNode {
  const [only] = values;
  // A first value that was never dated stands for all time.
  if (only && values.length === 1 && only.validFromInferred && only.validTo === null) return null;
  if (only && values.length === 1) return <small> · {describePeriod(only, false)}</small>;
  return (
    <details open={values.length <= 4}>
      <summary>{values.length} values over time</summary>
      <ul>
        {values.map((each) => (
          <li key={each.id}>
            {formatValue(each.value)} <small>{describePeriod(each, false)}</small>
          </li>
        ))}
      </ul>
    </details>
  );
}
