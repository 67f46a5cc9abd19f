import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { EntityLink } from "../entities/entity-link.tsx";
import { describePeriod } from "../facts/period.ts";
import { describeClaim } from "../review/wording.ts";
import { useVocabulary } from "../shell/vocabulary.ts";
import { Highlighted } from "../ui/highlighted.tsx";
import { Card, Tag } from "../ui/page.tsx";
import type { Quote } from "../ui/segments.ts";
import { Columns } from "../ui/split.tsx";
import { counted, formatCount } from "../ui/words.ts";
import type { Episode } from "./episode-pane.tsx";
import classes from "./episodes.module.css";
import { useEpisodesView } from "./view.ts";

/** An episode may hold a million characters, which take seconds to mark and lay out. */
const AT_A_TIME = 20_000;

export function EpisodeText({ episode }: { episode: Episode }): ReactNode {
  const { content, mentions, status } = episode;
  const { colourOf, isEvent } = useVocabulary();
  const [{ claim: active }, setView] = useEpisodesView();
  const [asked, setAsked] = useState(AT_A_TIME);
  const text = useRef<HTMLDivElement>(null);
  // Those of a retracted episode are all retracted. In any other, they were replaced by a later reading.
  const claims = episode.claims.nodes.filter(({ retractedAt }) => retractedAt === null || status === "RETRACTED");
  const quotes = claims.map(
    (claim): Quote => ({
      text: claim.quote ?? claim.sentence ?? "",
      title: describeClaim(claim),
      active: claim.id === active,
    }),
  );
  const names = [...new Map(mentions.nodes.map(({ name, entity }) => [name, entity]))].map(
    ([name, entity]): Quote => ({
      text: name,
      kind: "mention",
      colour: colourOf(entity.type),
      title: `${entity.name} (${entity.type})`,
    }),
  );
  const entities = [...new Map(mentions.nodes.map(({ entity }) => [entity.id, entity])).values()];
  const chosen = quotes.find((quote) => quote.active);
  const shown = Math.max(asked, chosen ? content.indexOf(chosen.text) + chosen.text.length : 0);

  useEffect(() => {
    if (active !== null) text.current?.querySelector("[data-active]")?.scrollIntoView({ block: "nearest" });
  }, [active]);

  return (
    <Columns wide>
      <Card title="Text" hint={claims.length > 0 && "Claims are marked, and mentions underlined"} flush>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach. */}
        <div ref={text} className={classes.text} tabIndex={0} data-json={episode.source === "JSON" || undefined}>
          {content === "" ? (
            "It has no text."
          ) : (
            <Highlighted text={content.slice(0, shown)} quotes={[...quotes, ...names]} />
          )}
          {shown < content.length && (
            <Button display="block" variant="default" size="xs" mt="xs" onClick={() => setAsked(2 * shown)}>
              Show more ({formatCount(shown)} of {formatCount(content.length)} characters shown)
            </Button>
          )}
        </div>
        {entities.length > 0 && (
          <Group component="section" aria-label="Mentions" className={classes.mentions} gap="4px 14px">
            {entities.map((entity) => (
              <EntityLink key={entity.id} entity={entity} />
            ))}
            {mentions.totalCount > mentions.nodes.length &&
              `and ${counted(mentions.totalCount - mentions.nodes.length, "more mention")}`}
          </Group>
        )}
      </Card>
      <Card title="Claims" hint={claims.length > 0 && countOf(claims.length, episode)} flush>
        {claims.length === 0 ? (
          <Text size="sm" c="dimmed" px="md" py="sm">
            {status === "DONE" || status === "RETRACTED"
              ? "It makes no claims."
              : "None yet. They appear once a model has read it."}
          </Text>
        ) : (
          <ul className={classes.claims}>
            {claims.map((claim) => (
              <li key={claim.id}>
                <button
                  type="button"
                  aria-pressed={claim.id === active}
                  onClick={() => setView({ claim: claim.id === active ? null : claim.id })}
                >
                  <span>{describeClaim(claim)}</span>
                  {claim.retractedAt !== null && <Tag>Retracted</Tag>}
                  <small>{describePeriod(claim, isEvent(claim.relation))}</small>
                </button>
              </li>
            ))}
          </ul>
        )}
      </Card>
    </Columns>
  );
}

function countOf(shown: number, { claims: { nodes, totalCount } }: Episode): string {
  return totalCount > nodes.length ? `${formatCount(shown)} of ${formatCount(totalCount)}` : formatCount(shown);
}
