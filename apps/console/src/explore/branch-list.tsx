import { ActionIcon, Anchor, Button, Title } from "@mantine/core";
import { ListFilter, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Subgraph } from "../graph/picture.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { formatCount } from "../ui/words.ts";
import { branchOf, describeBranch, type Summary } from "./branches.ts";
import { type Branch, expanded } from "./expansion.ts";
import classes from "./explore.module.css";
import { useView } from "./view.ts";

const AT_FIRST = 6;

/** How much of each relation is drawn, so that nobody expands a hub blindly. It shows only when some is not. */
export function BranchList({ entity, shown }: { entity: Summary; shown: Subgraph }): ReactNode {
  const [view, setView] = useView();
  const { isSymmetric } = useVocabulary();
  const [whole, setWhole] = useState(false);

  const own = shown.facts.filter(({ subject, object }) => subject.id === entity.id || object.id === entity.id);
  const total = (view.all ? entity.ever : entity.current).totalCount;
  if (own.length >= total) return null;

  const drawnOn = ({ relation, direction }: Branch): typeof own =>
    own.filter(
      (fact) =>
        relation === null ||
        (fact.relation === relation && branchOf(fact, entity.id, isSymmetric).direction === direction),
    );
  const rows = entity.relationCounts
    .filter(({ relation }) => view.relation.length === 0 || view.relation.includes(relation))
    .map(({ relation, direction, count, countAtAnyTime }) => ({
      branch: { entity: entity.id, relation, direction },
      count: view.all ? countAtAnyTime : count,
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);

  function expander(branch: Branch, done: boolean): { disabled: boolean; onClick: () => void } {
    const neighbours = new Set(
      drawnOn(branch).map(({ subject, object }) => (subject.id === entity.id ? object : subject).id),
    );
    const expand = expanded(view.expand, branch, neighbours.size);
    return { disabled: done || !expand, onClick: () => void setView({ expand }, { history: "push" }) };
  }

  return (
    <section aria-label="Relations">
      <div className={classes.header}>
        <Title order={2} fz="sm">
          {formatCount(own.length)} of {formatCount(total)} drawn
        </Title>
        <Button
          size="compact-xs"
          leftSection={<Plus size={12} />}
          {...expander({ entity: entity.id, relation: null, direction: "BOTH" }, false)}
        >
          Expand
        </Button>
      </div>
      <ul className={classes.branches}>
        {rows.slice(0, whole ? undefined : AT_FIRST).map(({ branch, count }) => {
          const drawn = drawnOn(branch).length;
          const words = describeBranch(branch, entity.name);
          return (
            <li key={`${branch.direction} ${branch.relation}`}>
              <span title={words}>{words}</span>
              <small>
                {formatCount(drawn)} of {formatCount(count)}
              </small>
              <ActionIcon
                variant="subtle"
                size={24}
                aria-label={`Show only “${words}”`}
                title="Show only this relation"
                c="dimmed"
                onClick={() => setView({ relation: [branch.relation] }, { history: "push" })}
              >
                <ListFilter size={13} />
              </ActionIcon>
              <ActionIcon
                variant="default"
                size={24}
                aria-label={`Expand “${words}”`}
                title="Draw more of these"
                {...expander(branch, drawn >= count)}
              >
                <Plus size={13} />
              </ActionIcon>
            </li>
          );
        })}
        {rows.length > AT_FIRST && (
          <li>
            <Anchor component="button" size="xs" onClick={() => setWhole(!whole)}>
              {whole ? "Show fewer" : `Show all ${formatCount(rows.length)} relations`}
            </Anchor>
          </li>
        )}
      </ul>
    </section>
  );
}
