import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { RankSignalFragment, SearchAllQuery } from "../api/generated.ts";
import { EntityLink } from "../entities/entity-link.tsx";
import { originOf } from "../episodes/wording.ts";
import { FactLink, FactPeriod } from "../facts/fact-link.tsx";
import { ScreenLink } from "../shell/links.tsx";
import { Highlighted } from "../ui/highlighted.tsx";
import { formatSigned } from "../ui/signed.ts";
import classes from "./search.module.css";
import { describeSignal } from "./signals.ts";
import { useSearchView } from "./view.ts";

type Results = SearchAllQuery["search"];

export function Hits({ kind, results }: { kind: keyof Results; results: Results }): ReactNode {
  const [{ q, near }, setView] = useSearchView();
  const words = [...new Set(q.match(/[\p{L}\p{N}]{4,}/gu))].map((text) => ({ text }));
  return (
    <ol className={classes.hits}>
      {kind === "facts" &&
        results.facts.map(({ fact, ...hit }) => (
          <Hit
            key={fact.id}
            {...hit}
            title={<FactLink fact={fact}>{fact.sentence}</FactLink>}
            aside={<FactPeriod fact={fact} />}
          />
        ))}
      {kind === "entities" &&
        results.entities.map(({ entity, ...hit }) => (
          <Hit
            key={entity.id}
            {...hit}
            title={<EntityLink entity={entity} />}
            aside={
              near !== entity.id && (
                <Anchor
                  component="button"
                  size="xs"
                  aria-label={`Search near ${entity.name}`}
                  onClick={() => setView({ near: entity.id })}
                >
                  Search near
                </Anchor>
              )
            }
          >
            {entity.summary ?? entity.type}
          </Hit>
        ))}
      {kind === "episodes" &&
        results.episodes.map(({ episode, excerpt, ...hit }) => (
          <Hit
            key={episode.id}
            {...hit}
            title={
              <ScreenLink to="episodes" with={{ episode: episode.id }}>
                {episode.name && `${episode.name} · `}
                {originOf(episode)}
              </ScreenLink>
            }
          >
            <Highlighted text={excerpt.replace(/\s+/g, " ")} quotes={words} />
          </Hit>
        ))}
      {kind === "communities" &&
        results.communities.map(({ community, ...hit }) => (
          <Hit
            key={community.id}
            {...hit}
            title={
              <ScreenLink to="communities" with={{ community: community.id }}>
                {community.name}
              </ScreenLink>
            }
          >
            {community.summary}
          </Hit>
        ))}
    </ol>
  );
}

interface HitProps {
  readonly score: number;
  readonly explanation: readonly RankSignalFragment[];
  readonly title: ReactNode;
  readonly aside?: ReactNode;
  readonly children?: ReactNode;
}

function Hit({ score, explanation, title, aside, children }: HitProps): ReactNode {
  // Rank fusion gives scores of a few hundredths, which two digits could not tell apart.
  const digits = Math.abs(score) < 0.1 ? 3 : 2;
  return (
    <li>
      <div className={classes.head}>
        <span>{title}</span>
        {aside}
      </div>
      {children && (
        <Text size="sm" lineClamp={3}>
          {children}
        </Text>
      )}
      <div className={classes.why}>
        <strong>Score {score.toFixed(digits)}</strong>
        {explanation.map((signal) => (
          <span key={signal.kind}>
            {formatSigned(signal.contribution, digits)} {describeSignal(signal)}
          </span>
        ))}
      </div>
    </li>
  );
}
