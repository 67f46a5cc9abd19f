import { Button, Text, Title } from "@mantine/core";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import type { PathsQuery } from "../api/generated.ts";
import { statement } from "../facts/fact-link.tsx";
import { Loading, Notice } from "../ui/notice.tsx";
import { counted } from "../ui/words.ts";
import classes from "./explore.module.css";
import { FactRow } from "./fact-row.tsx";
import { WhichFacts } from "./fact-table.tsx";
import { useView } from "./view.ts";

export function PathsPanel({ dated, ever }: { dated?: PathsQuery; ever?: PathsQuery }): ReactNode {
  const [{ fact: chosen, all, relation, type }, setView] = useView();
  if (!dated || !ever) return <Loading what="the paths" />;
  const { paths, truncated } = dated.paths;
  const others = ever.paths.paths.length;
  return (
    <>
      <div className={classes.heading}>
        <Title order={1} fz={17}>
          {dated.start?.name} to {dated.end?.name}
        </Title>
        <Text size="sm" c="dimmed">
          The shortest paths whose facts all held at one moment.
          {truncated && " The search was cut short, so some may be missing."}
        </Text>
        <div>
          <Button
            variant="default"
            size="compact-xs"
            leftSection={<ArrowLeft size={12} />}
            onClick={() => setView({ to: null, fact: null }, { history: "push" })}
          >
            Back to the neighborhood
          </Button>
        </div>
      </div>
      <section aria-label="Facts">
        <WhichFacts title="Paths" />
        {paths.length > 0 ? (
          <table className={classes.table}>
            {paths.map(({ facts }, index) => (
              <tbody key={facts.map(({ id }) => id).join()}>
                <tr>
                  <th scope="rowgroup" colSpan={2}>
                    Path {index + 1} · {counted(facts.length, "step")}
                  </th>
                </tr>
                {facts.map((fact) => (
                  <FactRow key={fact.id} fact={fact} open={fact.id === chosen} onOpen={(id) => setView({ fact: id })}>
                    {statement(fact)}
                  </FactRow>
                ))}
              </tbody>
            ))}
          </table>
        ) : others > 0 && !all ? (
          <Notice
            title="No path on this date"
            action={{ label: "Show all times", run: () => void setView({ all: true }) }}
          >
            None on this date, but there {others === 1 ? "is one" : "are some"} at other times.
          </Notice>
        ) : (
          <Notice title="No path">
            Nothing joins them in four steps or fewer, at any date
            {relation.length + type.length > 0 && ", with these filters"}.
          </Notice>
        )}
      </section>
    </>
  );
}
