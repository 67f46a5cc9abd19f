import { ActionIcon, SegmentedControl, Title } from "@mantine/core";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api/client.ts";
import { EntityFactsDocument, type FactRowFragment } from "../api/generated.ts";
import { TypeDot } from "../entities/type-dot.tsx";
import { useScope } from "../shell/scope.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { ShowMore } from "../ui/page.tsx";
import { formatCount } from "../ui/words.ts";
import { branchOf, describeBranch, type Summary } from "./branches.ts";
import classes from "./explore.module.css";
import { FactRow } from "./fact-row.tsx";
import { factsOf, validityOf } from "./requests.ts";
import { useView } from "./view.ts";

export function FactTable({ entity }: { entity: Summary }): ReactNode {
  return (
    <section aria-label="Facts">
      <WhichFacts title="Facts" current={entity.current.totalCount} ever={entity.ever.totalCount} />
      <Rows entity={entity} />
    </section>
  );
}

export function WhichFacts({ title, current, ever }: { title: string; current?: number; ever?: number }): ReactNode {
  const [{ all }, setView] = useView();
  const count = (number: number | undefined): string => (number === undefined ? "" : ` · ${formatCount(number)}`);
  return (
    <div className={classes.header}>
      <Title order={2} fz="sm">
        {title}
      </Title>
      <SegmentedControl
        size="xs"
        aria-label="Which facts"
        value={all ? "all" : "current"}
        onChange={(value) => setView({ all: value === "all" })}
        data={[
          { value: "current", label: `On this date${count(current)}` },
          { value: "all", label: `All times${count(ever)}` },
        ]}
      />
    </div>
  );
}

function Rows({ entity }: { entity: Summary }): ReactNode {
  const [view, setView] = useView();
  const { isSymmetric } = useVocabulary();
  const variables = { ...useScope(), where: factsOf(view, entity.id), validity: validityOf(view) };
  const pages = usePages(EntityFactsDocument, variables, ({ facts }) => facts, { keepWhileSame: ["where"] });
  const [current, ever] = [entity.current.totalCount, entity.ever.totalCount];
  if (pages.error) return <Failure what="the facts" error={pages.error} />;
  if (entity.relationCounts.length === 0) {
    return <Notice title="No facts">Nothing relates this entity to another, at any date.</Notice>;
  }
  if (ever === 0) {
    return (
      <Notice
        title="No facts pass the filters"
        action={{ label: "Clear the filters", run: () => void setView({ relation: null, type: null }) }}
      >
        It has facts, but none of the chosen relations and types.
      </Notice>
    );
  }
  if (current === 0 && !view.all) {
    return (
      <Notice
        title="No facts on this date"
        action={{ label: "Show all times", run: () => void setView({ all: true }) }}
      >
        None on this date, {formatCount(ever)} at other times.
      </Notice>
    );
  }
  if (!pages.data) return <Loading what="the facts" />;

  const sections = new Map<string, FactRowFragment[]>();
  for (const fact of pages.nodes) {
    const heading = describeBranch(branchOf(fact, entity.id, isSymmetric), entity.name);
    sections.set(heading, [...(sections.get(heading) ?? []), fact]);
  }
  return (
    <>
      <table className={classes.table}>
        {[...sections]
          .sort(([a], [b]) => (a < b ? -1 : 1))
          .map(([heading, members]) => (
            <tbody key={heading}>
              <tr>
                <th scope="rowgroup" colSpan={3}>
                  {heading}
                </th>
              </tr>
              {members.map((fact) => {
                const other = fact.subject.id === entity.id ? fact.object : fact.subject;
                const label = `Go to ${other.name}`;
                const go = (): void =>
                  void setView({ node: other.id === view.entity ? null : other.id, fact: null }, { history: "push" });
                return (
                  <FactRow
                    key={fact.id}
                    fact={fact}
                    open={fact.id === view.fact}
                    onOpen={(id) => setView({ fact: id })}
                    actions={
                      <ActionIcon variant="subtle" size={24} c="dimmed" aria-label={label} title={label} onClick={go}>
                        <ArrowRight size={14} />
                      </ActionIcon>
                    }
                  >
                    <TypeDot type={other.type} />
                    {other.name}
                  </FactRow>
                );
              })}
            </tbody>
          ))}
      </table>
      <ShowMore pages={pages} total={view.all ? ever : current} />
    </>
  );
}
