import { Button, SegmentedControl, Title } from "@mantine/core";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type EntityLabelFragment, type FactRowFragment, FactsDocument } from "../api/generated.ts";
import { send } from "../api/send.ts";
import { useView } from "../explore/view.ts";
import type { Scope } from "../shell/scope.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { formatCount, humanise } from "../ui/words.ts";
import { FactRow } from "./fact-row.tsx";
import classes from "./facts.module.css";

interface Props {
  readonly scope: Scope;
  readonly entity: EntityLabelFragment;
  /** How many facts hold on the date, and how many there are at any time. */
  readonly current: number;
  readonly ever: number;
}

export function FactList(props: Props): ReactNode {
  const [{ all }, setView] = useView();
  return (
    <section aria-label="Facts">
      <div className={classes.header}>
        <Title order={2} fz="sm">
          Facts
        </Title>
        <SegmentedControl
          size="xs"
          aria-label="Which facts"
          value={all ? "all" : "current"}
          onChange={(value) => setView({ all: value === "all" })}
          data={[
            { value: "current", label: `On this date · ${formatCount(props.current)}` },
            { value: "all", label: `All times · ${formatCount(props.ever)}` },
          ]}
        />
      </div>
      <Rows {...props} />
    </section>
  );
}

function Rows({ scope, entity, current, ever }: Props): ReactNode {
  const [{ all }, setView] = useView();
  const { isSymmetric } = useVocabulary();
  const variables = { ...scope, entity: entity.id, validity: all ? "ALL" : "VALID" } as const;
  const { data, error, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery({
    queryKey: ["Facts", variables],
    queryFn: ({ pageParam, signal }) => send(FactsDocument, { ...variables, after: pageParam }, signal),
    initialPageParam: null as string | null,
    getNextPageParam: ({ facts: { pageInfo } }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
    placeholderData: keepPreviousData,
  });
  if (error) return <Failure what="the facts" error={error} />;
  if (ever === 0) return <Notice title="No facts">Nothing relates this entity to another, at any date.</Notice>;
  if (current === 0 && !all) {
    return (
      <Notice
        title="No facts on this date"
        action={{ label: "Show all times", run: () => void setView({ all: true }) }}
      >
        None on this date, {formatCount(ever)} at other times.
      </Notice>
    );
  }
  if (!data) return <Loading what="the facts" />;

  const facts = data.pages.flatMap((page) => page.facts.nodes);
  const sections = new Map<string, FactRowFragment[]>();
  for (const fact of facts) {
    const relation = humanise(fact.relation);
    const outgoing = fact.subject.id === entity.id || isSymmetric(fact.relation);
    const heading = outgoing ? `${relation} …` : `… ${relation} ${entity.name}`;
    sections.set(heading, [...(sections.get(heading) ?? []), fact]);
  }
  return (
    <div className={classes.sections}>
      {[...sections]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([heading, members]) => (
          <div key={heading}>
            <h3>{heading}</h3>
            <ul>
              {members.map((fact) => (
                <FactRow key={fact.id} fact={fact} other={fact.subject.id === entity.id ? fact.object : fact.subject} />
              ))}
            </ul>
          </div>
        ))}
      {hasNextPage && (
        <Button variant="default" size="xs" m="md" loading={isFetchingNextPage} onClick={() => fetchNextPage()}>
          Show more ({formatCount(facts.length)} of {formatCount(all ? ever : current)} shown)
        </Button>
      )}
    </div>
  );
}
