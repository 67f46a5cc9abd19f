import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { DecisionInFullFragment, MergeSideFragment } from "../api/generated.ts";
import { EntityLink } from "../entities/entity-link.tsx";
import { ScreenLink } from "../shell/links.tsx";
import { Card, Tag } from "../ui/page.tsx";
import { Columns } from "../ui/split.tsx";
import { counted } from "../ui/words.ts";
import { alignedRows, neighboursOf, sharedNeighbours } from "./align.ts";
import { Quote } from "./quote.tsx";
import classes from "./review.module.css";
import { Score } from "./score.tsx";
import { WhatIf } from "./what-if.tsx";

const MOST_NEIGHBOURS = 5;
const MOST_QUOTES = 3;

export function Merge({ decision, live }: { decision: DecisionInFullFragment; live: boolean }): ReactNode {
  const { left, right } = decision;
  if (!left || !right) return null;
  const shared = sharedNeighbours(left, right);
  const sharedIds = new Set(shared.map(({ entity }) => entity.id));
  const partial = [left, right].some(({ entity }) => entity && entity.facts.totalCount > entity.facts.nodes.length);
  const both = (cell: (side: MergeSideFragment) => ReactNode): ReactNode => (
    <>
      <td>{cell(left)}</td>
      <td>{cell(right)}</td>
    </>
  );

  return (
    <>
      <table className={classes.sides} aria-label="The two sides">
        <tbody>
          <tr className={classes.names}>
            <th scope="row">Name</th>
            {both((side) => (
              <SideName side={side} />
            ))}
          </tr>
          {alignedRows(left, right).map(({ label, values, fit }) => (
            <tr key={label} data-fit={fit}>
              <th scope="row">
                <span>{label}</span> {fit && <Tag tone={fit === "same" ? "good" : "warn"}>{fit}</Tag>}
              </th>
              <td>{values[0] ?? "–"}</td>
              <td>{values[1] ?? "–"}</td>
            </tr>
          ))}
          <tr>
            <th scope="row">Shared links</th>
            <td colSpan={2}>
              <Links
                links={shared}
                none={left.entity && right.entity ? "None" : "Not compared: one side was merged on arrival"}
              />
              {partial && <small>Among the latest facts of each side.</small>}
            </td>
          </tr>
          <tr>
            <th scope="row">Other links</th>
            {both((side) => (
              <Links links={neighboursOf(side).filter(({ entity }) => !sharedIds.has(entity.id))} none="–" />
            ))}
          </tr>
          <tr>
            <th scope="row">Quotes</th>
            {both((side) => (
              <Quotes side={side} />
            ))}
          </tr>
        </tbody>
      </table>
      <Columns>
        {decision.signals.length > 0 && (
          <Card title="Score">
            <Score decision={decision} />
          </Card>
        )}
        {live && <WhatIf decision={decision} />}
      </Columns>
    </>
  );
}

function SideName({ side: { entity, latest } }: { side: MergeSideFragment }): ReactNode {
  const [mention] = latest.nodes;
  const facts = entity && counted(entity.facts.totalCount, "fact");
  return (
    <>
      <strong>{entity ? <EntityLink entity={entity} /> : (mention?.name ?? "Withdrawn")}</strong>
      <small>
        {[entity?.type ?? mention?.type, counted(latest.totalCount, "mention"), facts].filter(Boolean).join(" · ")}
      </small>
    </>
  );
}

function Links({ links, none }: { links: ReturnType<typeof neighboursOf>; none: string }): ReactNode {
  if (links.length === 0) return none;
  return (
    <ul>
      {links.slice(0, MOST_NEIGHBOURS).map(({ entity, relations }) => (
        <li key={entity.id}>
          <EntityLink entity={entity} />{" "}
          <Text span inherit c="dimmed">
            ({relations.slice(0, 3).join(", ")}
            {relations.length > 3 && "…"})
          </Text>
        </li>
      ))}
      {links.length > MOST_NEIGHBOURS && (
        <li>
          <small>and {links.length - MOST_NEIGHBOURS} more</small>
        </li>
      )}
    </ul>
  );
}

function Quotes({ side: { claims, latest } }: { side: MergeSideFragment }): ReactNode {
  // An attribute with no words of its own would only repeat a row above.
  const spoken = claims.filter(({ quote, sentence, objectName }) => (quote ?? sentence ?? objectName) !== null);
  const quotes = (spoken.length > 0 ? spoken : claims.slice(0, 1)).slice(0, MOST_QUOTES);
  if (quotes.length > 0) return quotes.map((claim) => <Quote key={claim.id} claim={claim} />);
  const [mention] = latest.nodes;
  if (!mention) return "–";
  return (
    <ScreenLink to="episodes" with={{ episode: mention.episode.id }}>
      Named in an episode, with no claim
    </ScreenLink>
  );
}
