import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { RecentChangesDocument } from "../api/generated.ts";
import { FactPeriod, statement, useOpenFact } from "../facts/fact-link.tsx";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import { formatDate } from "../time/dates.ts";
import { Failure, Loading } from "../ui/notice.tsx";
import { Card, Tag } from "../ui/page.tsx";
import classes from "./overview.module.css";

/** The facts that were last added or revised. */
export function RecentChanges(): ReactNode {
  const { data, error } = useOperation(RecentChangesDocument, { ...useScope() }, { keepWhileSame: ["group"] });
  const openFact = useOpenFact();
  return (
    <Card title="Recent changes" flush actions={<ScreenLink to="changes">Compare two moments</ScreenLink>}>
      {error && <Failure what="the changes" error={error} />}
      {!data && !error && <Loading what="the changes" />}
      {data && (
        <ul className={classes.rows}>
          {data.facts.nodes.length === 0 && <li className={classes.quiet}>No fact had been recorded by then.</li>}
          {data.facts.nodes.map((fact) => (
            <li key={fact.id}>
              <time dateTime={fact.recordedFrom} title={`Recorded ${formatDate(fact.recordedFrom, "INSTANT")}`}>
                {formatDate(fact.recordedFrom, "DAY")}
              </time>
              <span className={classes.verb}>
                {fact.versions.totalCount > 1 ? <Tag tone="warn">revised</Tag> : <Tag tone="good">added</Tag>}
              </span>
              <button type="button" className={classes.subject} onClick={() => openFact(fact.id)}>
                {statement(fact)}
              </button>
              <FactPeriod fact={fact} />
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
