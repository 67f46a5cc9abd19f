import { CloseButton, Group, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { type FactDetailsFragment, FactDocument } from "../api/generated.ts";
import { FactEdits } from "../entity/edits/fact-edits.tsx";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { formatDate } from "../time/dates.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { Properties } from "../ui/properties.tsx";
import { attributePairs } from "../ui/words.ts";
import { FactLink, FactPeriod, statement, useOpenFact } from "./fact-link.tsx";
import { FactMarks } from "./fact-marks.tsx";
import { FactSources } from "./fact-sources.tsx";
import classes from "./facts.module.css";
import { dateRows } from "./period.ts";

const DECIDED = {
  PENDING: "Awaits review",
  APPLIED: "Applied automatically",
  APPROVED: "Approved in review",
  REJECTED: "Rejected in review",
  UNDONE: "Undone",
} as const;

export function FactDetails({ id }: { id: string }): ReactNode {
  const scope = useScope();
  const openFact = useOpenFact();
  const { data, error } = useOperation(FactDocument, { ...scope, id }, { keepWhileSame: ["group", "id"] });
  return (
    <section className={classes.details} aria-label="Selected fact">
      <CloseButton className={classes.close} size="sm" aria-label="Close this fact" onClick={() => openFact(null)} />
      {error ? (
        <Failure what="this fact" error={error} />
      ) : !data ? (
        <Loading what="this fact" />
      ) : data.fact ? (
        <Body fact={data.fact} />
      ) : (
        <Notice title="No such fact">
          {scope.knownAt === null
            ? "It has been withdrawn, or belongs to another group."
            : "At the “As known on” date it had not been recorded yet, or had been withdrawn."}
        </Notice>
      )}
    </section>
  );
}

function Body({ fact }: { fact: FactDetailsFragment }): ReactNode {
  const event = useVocabulary().isEvent(fact.relation);
  const rows: [string, ReactNode][] = [...dateRows(fact, event), ...attributePairs(fact.attributes)];
  const successors = fact.supersededBy.map((cause) => cause.fact).filter((other) => other !== null);
  if (successors.length > 0)
    rows.push([
      "Ended by",
      successors.map((other) => (
        <div key={other.id}>
          <FactLink fact={other} /> <FactPeriod fact={other} />
        </div>
      )),
    ]);
  rows.push(["Recorded", formatDate(fact.recordedFrom, "INSTANT")]);
  const decisions = fact.decisions.nodes.map(({ id, status }) => (
    <div key={id}>
      <ScreenLink to="review" with={{ decision: id }}>
        {DECIDED[status]}
      </ScreenLink>
    </div>
  ));
  if (decisions.length > 0) rows.push(["Decisions", decisions]);
  return (
    <>
      <Group gap={6} pr={24}>
        <Title order={2} fz={14}>
          {statement(fact)}
        </Title>
        <FactMarks fact={fact} />
      </Group>
      {fact.disputed && (
        <Text size="xs" c="var(--mantine-color-error)">
          A rival fact was stated at the same time, with the same start. Both cannot be true.
        </Text>
      )}
      <Properties rows={rows} />
      <FactSources fact={fact} />
      <FactEdits fact={fact} />
    </>
  );
}
