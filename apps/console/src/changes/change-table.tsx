import type { ReactNode } from "react";
import type { DifferenceFragment } from "../api/generated.ts";
import { FactLink } from "../facts/fact-link.tsx";
import { ScreenLink } from "../shell/links.tsx";
import { useVocabulary } from "../shell/vocabulary.ts";
import { formatDate } from "../time/dates.ts";
import { Tag } from "../ui/page.tsx";
import classes from "./changes.module.css";
import { useChangesView } from "./view.ts";
import { KINDS, wordingOf } from "./words.ts";

export function ChangeTable({ changes }: { changes: readonly DifferenceFragment[] }): ReactNode {
  return (
    <table className={classes.table}>
      <thead>
        <tr>
          <th>Change</th>
          <th>Fact</th>
          <th>Believed before</th>
          <th>Believed after</th>
          <th>Recorded</th>
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => {
          const entry = change.after ?? change.before;
          return <Row key={(entry?.fact ?? entry?.attributeValue)?.id} change={change} />;
        })}
      </tbody>
    </table>
  );
}

function Row({ change }: { change: DifferenceFragment }): ReactNode {
  const [{ fromKnownAt }] = useChangesView();
  const { effect, statement, before, after, recorded } = wordingOf(change, useVocabulary().isEvent);
  const { fact, attributeValue: value } = change.after ?? change.before ?? {};
  // What has been withdrawn can be opened only as it was known before.
  const then = change.after ? null : { knownAt: fromKnownAt };
  return (
    <tr>
      <td>
        <Tag tone={KINDS[change.kind].tone}>{effect}</Tag>
      </td>
      <td>
        {fact && !then ? (
          <FactLink fact={fact} />
        ) : (
          <ScreenLink
            to="entity"
            with={{ entity: (fact?.subject ?? value?.entity)?.id ?? null, fact: fact?.id ?? null, ...then }}
          >
            {statement}
          </ScreenLink>
        )}
      </td>
      <td>{before ?? <i>Not known</i>}</td>
      <td>{after === null ? <i>No longer believed</i> : after === before ? <i>The same</i> : after}</td>
      <td>{recorded && formatDate(recorded, "DAY")}</td>
    </tr>
  );
}
